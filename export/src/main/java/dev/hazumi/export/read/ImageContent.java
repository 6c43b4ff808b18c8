package dev.hazumi.export.read;

import dev.hazumi.core.scene.InvalidScene;
import dev.hazumi.desktop.paint.Picture;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Base64;
import java.util.Iterator;
import java.util.List;
import javax.imageio.IIOException;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;

/** Tells an image's type from its bytes, whatever its name says, and checks that it can be shown. */
final class ImageContent {
    private static final List<String> BITMAP_TYPES = List.of("image/png", "image/jpeg", "image/gif");
    private static final String NO_IMAGE = "it is not a PNG, JPEG, GIF or SVG image";

    private ImageContent() {}

    /** Throws an exception whose message says what is wrong with the image. */
    static String dataUrl(byte[] bytes) throws IOException {
        try (ImageInputStream in = new MemoryCacheImageInputStream(new ByteArrayInputStream(bytes))) {
            Iterator<ImageReader> readers = ImageIO.getImageReaders(in);
            if (readers.hasNext()) {
                return bitmap(readers.next(), in, bytes);
            }
        }
        if (!SvgCheck.isSvg(bytes)) {
            throw new IOException(NO_IMAGE);
        }
        return encoded("image/svg+xml", bytes);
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
            Picture.decode(url).check();
            return url;
        } catch (InvalidScene damaged) {
            throw new IOException(damaged.problems()[0].message(), damaged);
        } catch (IIOException | IllegalArgumentException | IndexOutOfBoundsException damaged) {
            throw new IOException("the image is damaged: " + damaged.getMessage(), damaged);
        } finally {
            reader.dispose();
        }
    }

    private static String encoded(String type, byte[] bytes) {
        return "data:" + type + ";base64," + Base64.getEncoder().encodeToString(bytes);
    }
}
