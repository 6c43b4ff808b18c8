package dev.hazumi.export.read;

import dev.hazumi.core.scene.InvalidScene;
import dev.hazumi.desktop.paint.Picture;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Base64;
import java.util.Iterator;
import java.util.List;
import javax.imageio.IIOException;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/** Tells an image's type from its bytes, whatever its name says, and checks that it can be shown. */
final class ImageContent {
    private static final List<String> BITMAP_TYPES = List.of("image/png", "image/jpeg", "image/gif");
    private static final String SVG_NAMESPACE = "http://www.w3.org/2000/svg";
    private static final String NO_IMAGE = "it is not a PNG, JPEG, GIF or SVG image";
    private static final int DEEPEST_SVG = 256;

    private ImageContent() {}

    /** Throws an exception whose message says what is wrong with the image. */
    static String dataUrl(byte[] bytes) throws IOException {
        try (ImageInputStream in = new MemoryCacheImageInputStream(new ByteArrayInputStream(bytes))) {
            Iterator<ImageReader> readers = ImageIO.getImageReaders(in);
            if (!readers.hasNext()) {
                checkSvg(bytes);
                return encoded("image/svg+xml", bytes);
            }
            return bitmap(readers.next(), in, bytes);
        }
    }

    private static String bitmap(ImageReader reader, ImageInputStream in, byte[] bytes) throws IOException {
        String type = reader.getOriginatingProvider().getMIMETypes()[0];
        if (!BITMAP_TYPES.contains(type)) {
            throw new IOException(NO_IMAGE);
        }
        try {
            reader.setInput(in);
            long width = reader.getWidth(0);
            long height = reader.getHeight(0);
            if (width * height > FileLimits.IMAGE_MEGAPIXELS * 1_000_000L) {
                throw new IOException(width + " × " + height + " px is over the limit of " + FileLimits.IMAGE_MEGAPIXELS
                        + " million pixels; scale it down");
            }
            String url = encoded(type, bytes);
            Picture.decode(url);
            return url;
        } catch (InvalidScene damaged) {
            throw new IOException(damaged.problems()[0].message(), damaged);
        } catch (IIOException | IllegalArgumentException | IndexOutOfBoundsException damaged) {
            throw new IOException("the image is damaged: " + damaged.getMessage(), damaged);
        } finally {
            reader.dispose();
        }
    }

    /** A browser shows nothing of an SVG that is not well-formed, or lacks its namespace. */
    private static void checkSvg(byte[] bytes) throws IOException {
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        // Editors write a DOCTYPE with an address, and entities of their own. Nothing outside the file is read.
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        factory.setXMLResolver((publicId, systemId, base, namespace) -> InputStream.nullInputStream());
        boolean isSvg = false;
        try {
            if (!startsAsXml(bytes)) {
                throw new IOException(NO_IMAGE);
            }
            XMLStreamReader xml = factory.createXMLStreamReader(new ByteArrayInputStream(bytes));
            for (int depth = 0; xml.hasNext(); ) {
                int event = xml.next();
                depth += event == XMLStreamConstants.START_ELEMENT ? 1 : event == XMLStreamConstants.END_ELEMENT ? -1 : 0;
                if (depth == 1 && !isSvg) {
                    checkRoot(xml);
                    isSvg = true;
                }
                if (depth > DEEPEST_SVG) {
                    throw new IOException("the SVG is nested more than " + DEEPEST_SVG + " levels deep");
                }
            }
        } catch (XMLStreamException error) {
            String cause = String.valueOf(error.getMessage()).replaceAll("(?s).*Message: ", "");
            throw new IOException((isSvg ? "the SVG is damaged: " : NO_IMAGE + ": ") + cause, error);
        }
    }

    /** The XML parser prints to standard error when it meets other binary data. */
    private static boolean startsAsXml(byte[] bytes) {
        for (byte unit : bytes) {
            if (unit > ' ') {
                return unit == '<';
            }
        }
        return false;
    }

    private static void checkRoot(XMLStreamReader xml) throws IOException {
        if (!xml.getLocalName().equals("svg")) {
            throw new IOException(NO_IMAGE);
        }
        if (!SVG_NAMESPACE.equals(xml.getNamespaceURI())) {
            throw new IOException("browsers show an SVG only with xmlns=\"" + SVG_NAMESPACE + "\" in its <svg> tag");
        }
    }

    private static String encoded(String type, byte[] bytes) {
        return "data:" + type + ";base64," + Base64.getEncoder().encodeToString(bytes);
    }
}
