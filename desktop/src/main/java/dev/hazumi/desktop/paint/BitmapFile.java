package dev.hazumi.desktop.paint;

import com.drew.imaging.ImageMetadataReader;
import com.drew.imaging.ImageProcessingException;
import com.drew.metadata.exif.ExifIFD0Directory;
import java.awt.Dimension;
import java.awt.color.ColorSpace;
import java.awt.geom.AffineTransform;
import java.awt.image.BufferedImage;
import java.awt.image.Raster;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Iterator;
import javax.imageio.ImageIO;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;

/** Reads a PNG, JPEG or GIF, anew each time. Every method refuses a file that is damaged in the part that it reads. */
final class BitmapFile {
    /** For each EXIF orientation from 1, where the unit square goes: m00, m10, m01, m11, m02, m12. */
    private static final double[][] UPRIGHT = {
        {1, 0, 0, 1, 0, 0}, {-1, 0, 0, 1, 1, 0}, {-1, 0, 0, -1, 1, 1}, {1, 0, 0, -1, 0, 1},
        {0, 1, 1, 0, 0, 0}, {0, 1, -1, 0, 1, 0}, {0, -1, -1, 0, 1, 1}, {0, -1, 1, 0, 0, 1},
    };

    private final byte[] file;
    private final String type;

    /** The media type only names the file in a refusal. */
    BitmapFile(byte[] file, String type) {
        this.file = file;
        this.type = type;
    }

    /** The size as it is stored, from the header alone. */
    Dimension size() {
        return read(reader -> new Dimension(reader.getWidth(0), reader.getHeight(0)));
    }

    /** One in so many of the stored rows and columns. */
    BufferedImage pixels(int every) {
        return withGreyAsStored(read(reader -> {
            ImageReadParam thinned = reader.getDefaultReadParam();
            thinned.setSourceSubsampling(every, every, 0, 0);
            return reader.read(0, thinned);
        }));
    }

    /** What stands the stored picture upright, within the unit square. */
    AffineTransform turn() {
        return new AffineTransform(UPRIGHT[orientation() - 1]);
    }

    private <T> T read(Reading<T> reading) {
        try (ImageInputStream in = new MemoryCacheImageInputStream(new ByteArrayInputStream(file))) {
            Iterator<ImageReader> readers = ImageIO.getImageReaders(in);
            if (!readers.hasNext()) {
                throw new IOException("it is not a PNG, JPEG, GIF or SVG");
            }
            ImageReader reader = readers.next();
            try {
                reader.setInput(in, true, true);
                return reading.from(reader);
            } finally {
                reader.dispose();
            }
        } catch (IOException | IllegalArgumentException | IndexOutOfBoundsException | NegativeArraySizeException e) {
            // ImageIO's readers also throw the unchecked ones for damaged files.
            throw Picture.undrawable(type, e);
        }
    }

    /** Java2D takes grey for linear light and would brighten it; browsers take it for sRGB. */
    private static BufferedImage withGreyAsStored(BufferedImage image) {
        if (image.getColorModel().getColorSpace().getType() != ColorSpace.TYPE_GRAY) {
            return image;
        }
        Raster raster = image.getRaster();
        int most = (1 << raster.getSampleModel().getSampleSize(0)) - 1;
        Pixels pixels = new Pixels(image.getWidth(), image.getHeight());
        for (int i = 0; i < pixels.data.length; i++) {
            int x = i % pixels.width;
            int y = i / pixels.width;
            int alpha = raster.getNumBands() > 1 ? raster.getSample(x, y, 1) * 255 / most : 255;
            pixels.data[i] = Pixels.premultiply((alpha << 24) | (raster.getSample(x, y, 0) * 255 / most * 0x010101));
        }
        return pixels.image();
    }

    private int orientation() {
        try {
            ExifIFD0Directory exif = ImageMetadataReader.readMetadata(new ByteArrayInputStream(file))
                    .getFirstDirectoryOfType(ExifIFD0Directory.class);
            Integer tag = exif == null ? null : exif.getInteger(ExifIFD0Directory.TAG_ORIENTATION);
            return tag != null && tag >= 1 && tag <= UPRIGHT.length ? tag : 1;
        } catch (ImageProcessingException | IOException _) {
            // Browsers too show a picture whose metadata is damaged.
            return 1;
        }
    }

    private interface Reading<T> {
        T from(ImageReader reader) throws IOException;
    }
}
