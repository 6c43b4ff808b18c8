package dev.hazumi.desktop.paint;

import java.awt.Dimension;
import java.awt.Graphics2D;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.NavigableMap;
import java.util.TreeMap;

/**
 * A PNG, JPEG or GIF, drawn from the nearest half of its size so that a photograph on a small ball does not sparkle.
 * Only halves as coarse as those drawn are kept, and a finer one is read from the file again.
 */
final class BitmapPicture extends Picture {
    /** A larger image is thinned out while it is read, which bounds the memory that it takes. */
    private static final int LONGEST_SIDE = 2048;
    /** Halves up to this side are kept from the first reading, so that most balls need no second. */
    private static final int SMALL_SIDE = 256;

    private final BitmapFile file;
    private final AffineTransform turn;
    private final int every;
    private final int width;
    private final int height;
    /** By how often the picture was halved. */
    private final NavigableMap<Integer, Pixels> halves = new TreeMap<>();

    BitmapPicture(BitmapFile file) {
        this.file = file;
        Dimension stored = file.size();
        turn = file.turn();
        boolean sideways = turn.getScaleX() == 0;
        every = Math.ceilDiv(Math.max(stored.width, stored.height), LONGEST_SIDE);
        width = Math.ceilDiv(sideways ? stored.height : stored.width, every);
        height = Math.ceilDiv(sideways ? stored.width : stored.height, every);
    }

    @Override
    public double width() {
        return width;
    }

    @Override
    public double height() {
        return height;
    }

    @Override
    public void check() {
        // The readers decode the rows that they drop too. An odd step meets every pass of an interlaced file.
        file.pixels(Math.ceilDiv(every * Math.max(width, height), SMALL_SIDE) | 1);
    }

    @Override
    void prepare() {
        halved(Integer.MAX_VALUE);
    }

    @Override
    void draw(Graphics2D graphics, Rectangle2D box) {
        double shrink = width / (box.getWidth() * zoom(graphics));
        Pixels half = halved(Math.max(0, Math.getExponent(shrink)));
        AffineTransform toBox = new AffineTransform(
                box.getWidth() / half.width, 0, 0, box.getHeight() / half.height, box.getX(), box.getY());
        graphics.drawImage(half.image(), toBox, null);
    }

    /** How many pixels it holds on to. */
    synchronized int keptPixels() {
        return halves.values().stream().mapToInt(half -> half.data.length).sum();
    }

    /** The picture halved so many times, or down to one pixel. */
    private synchronized Pixels halved(int times) {
        if (halves.floorKey(times) == null) {
            read(times);
        }
        return halves.floorEntry(times).getValue();
    }

    /** Each half is always made in the same way, so what is drawn does not depend on what was drawn before. */
    private void read(int finest) {
        BufferedImage stored = file.pixels(every);
        if (finest == 0 || Math.max(width, height) <= SMALL_SIDE) {
            halves.put(0, scaled(stored, turn, 0));
        }
        Pixels half = scaled(stored, turn, 1);
        for (int times = 1; ; times++) {
            if (times >= finest || Math.max(half.width, half.height) <= SMALL_SIDE) {
                halves.put(times, half);
            }
            if (half.data.length == 1) {
                return;
            }
            half = scaled(half.image(), new AffineTransform(), times + 1);
        }
    }

    private Pixels scaled(BufferedImage source, AffineTransform upright, int halvings) {
        Pixels target = new Pixels(Math.ceilDiv(width, 1 << halvings), Math.ceilDiv(height, 1 << halvings));
        Graphics2D graphics = target.graphics();
        graphics.scale(target.width, target.height);
        graphics.transform(upright);
        graphics.drawImage(source, 0, 0, 1, 1, null);
        graphics.dispose();
        return target;
    }
}
