package dev.hazumi.desktop.paint;

import com.drew.imaging.ImageMetadataReader;
import com.drew.imaging.ImageProcessingException;
import com.drew.metadata.exif.ExifIFD0Directory;
import java.awt.Graphics2D;
import java.awt.color.ColorSpace;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.awt.image.Raster;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import javax.imageio.ImageIO;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;

/** A PNG, JPEG or GIF, kept at every half of its size so that a photograph on a small ball does not sparkle. */
final class BitmapPicture extends Picture {
    /** A larger image is thinned out while it is read, which bounds the memory that it takes. */
    private static final int LONGEST_SIDE = 2048;
    /** For each EXIF orientation from 1, where the unit square goes: m00, m10, m01, m11, m02, m12. */
    private static final double[][] UPRIGHT = {
        {1, 0, 0, 1, 0, 0}, {-1, 0, 0, 1, 1, 0}, {-1, 0, 0, -1, 1, 1}, {1, 0, 0, -1, 0, 1},
        {0, 1, 1, 0, 0, 0}, {0, 1, -1, 0, 1, 0}, {0, -1, -1, 0, 1, 1}, {0, -1, 1, 0, 0, 1},
    };

    private final List<Pixels> halves = new ArrayList<>();

    BitmapPicture(byte[] file) throws IOException {
        BufferedImage stored = withGreyAsStored(read(file));
        double[] turn = UPRIGHT[orientation(file) - 1];
        boolean sideways = turn[0] == 0;
        Pixels level = new Pixels(
                sideways ? stored.getHeight() : stored.getWidth(), sideways ? stored.getWidth() : stored.getHeight());
        fill(level, stored, new AffineTransform(turn));
        halves.add(level);
        while (level.width > 1 || level.height > 1) {
            Pixels half = new Pixels((level.width + 1) / 2, (level.height + 1) / 2);
            fill(half, level.image(), new AffineTransform());
            halves.add(half);
            level = half;
        }
    }

    @Override
    public double width() {
        return halves.get(0).width;
    }

    @Override
    public double height() {
        return halves.get(0).height;
    }

    @Override
    void draw(Graphics2D graphics, Rectangle2D box) {
        double shrink = width() / (box.getWidth() * zoom(graphics));
        Pixels level = halves.get(Math.max(0, Math.min(halves.size() - 1, Math.getExponent(shrink))));
        AffineTransform toBox = new AffineTransform(
                box.getWidth() / level.width, 0, 0, box.getHeight() / level.height, box.getX(), box.getY());
        graphics.drawImage(level.image(), toBox, null);
    }

    private static void fill(Pixels target, BufferedImage source, AffineTransform turn) {
        Graphics2D graphics = target.graphics();
        graphics.scale(target.width, target.height);
        graphics.transform(turn);
        graphics.drawImage(source, 0, 0, 1, 1, null);
        graphics.dispose();
    }

    private static BufferedImage read(byte[] file) throws IOException {
        try (ImageInputStream in = new MemoryCacheImageInputStream(new ByteArrayInputStream(file))) {
            Iterator<ImageReader> readers = ImageIO.getImageReaders(in);
            if (!readers.hasNext()) {
                throw new IOException("it is not a PNG, JPEG, GIF or SVG");
            }
            ImageReader reader = readers.next();
            try {
                reader.setInput(in, true, true);
                int every = (Math.max(reader.getWidth(0), reader.getHeight(0)) - 1) / LONGEST_SIDE + 1;
                ImageReadParam thinned = reader.getDefaultReadParam();
                thinned.setSourceSubsampling(every, every, 0, 0);
                return reader.read(0, thinned);
            } finally {
                reader.dispose();
            }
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

    private static int orientation(byte[] file) {
        try {
            ExifIFD0Directory exif = ImageMetadataReader.readMetadata(new ByteArrayInputStream(file))
                    .getFirstDirectoryOfType(ExifIFD0Directory.class);
            Integer tag = exif == null ? null : exif.getInteger(ExifIFD0Directory.TAG_ORIENTATION);
            return tag != null && tag >= 1 && tag <= UPRIGHT.length ? tag : 1;
        } catch (ImageProcessingException | IOException e) {
            // Browsers too show a picture whose metadata is damaged.
            return 1;
        }
    }
}
