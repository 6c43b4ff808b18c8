package dev.hazumi.desktop.paint;

import dev.hazumi.core.look.Art;
import java.awt.geom.AffineTransform;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** The sprites of each art, at sizes that are √2 apart along either of its axes, within a fixed budget of memory. */
final class Sprites {
    /**
     * A sprite is between this and this / √2 times as fine as it is shown. Bilinear samples of one that is √3 times as
     * fine blur an edge as much as antialiasing does, and a much finer one would shimmer.
     */
    private static final double FINENESS = 1.9;

    /** A sprite's pixel takes 8 bytes. */
    private static final long BUDGET_PIXELS = 8 << 20;

    private static final long LARGEST_PIXELS = 1 << 20;
    /** Sprite positions have 15 bits. */
    private static final int LONGEST_SIDE = 8192;
    /** What an entry costs besides its pixels, in pixels. */
    private static final int OVERHEAD = 64;
    /** When the budget is spent, sprites that no frame has used for this long make room. */
    private static final int STALE_FRAMES = 32;

    private final ArtPainter painter;
    private final Map<Size, Entry> entries = new ConcurrentHashMap<>();
    private final AtomicLong spent = new AtomicLong();
    private final AtomicLong frames = new AtomicLong();

    private volatile Map<Heirloom, Sprite> heirlooms = Map.of();
    private volatile long handedOver;

    Sprites(ArtPainter painter) {
        this.painter = painter;
    }

    /** For when the arts are replaced. Most of the new ones look the same, and take over their sprites. */
    void handOver() {
        if (!entries.isEmpty()) {
            Map<Heirloom, Sprite> left = new HashMap<>();
            entries.forEach((size, entry) -> left.put(new Heirloom(size), entry.sprite));
            heirlooms = left;
            handedOver = frames.get();
        }
        entries.clear();
        spent.set(0);
    }

    void beginFrame() {
        long now = frames.incrementAndGet();
        if (now == handedOver + STALE_FRAMES) {
            heirlooms = Map.of();
        }
        if (now % STALE_FRAMES == 0 && spent.get() > BUDGET_PIXELS) {
            entries.forEach((size, entry) -> {
                if (entry.used < now - STALE_FRAMES && entries.remove(size, entry)) {
                    spent.addAndGet(-(long) size.pixels());
                }
            });
        }
    }

    /** The sprite to stamp with this transform, or null where it would be too large or the budget is spent. */
    @Nullable
    Sprite of(Art art, AffineTransform placed) {
        Size size = new Size(
                art, step(placed.getScaleX(), placed.getShearY()), step(placed.getShearX(), placed.getScaleY()));
        Entry entry = entries.get(size);
        if (entry == null) {
            if (!size.fits() || spent.get() > BUDGET_PIXELS) {
                return null;
            }
            entry = entries.computeIfAbsent(size, this::draw);
        }
        entry.used = frames.get();
        return entry.sprite;
    }

    private Entry draw(Size size) {
        Sprite old = heirlooms.isEmpty() ? null : heirlooms.get(new Heirloom(size));
        Entry entry =
                new Entry(old != null ? old : new Sprite(size.art, scale(size.stepX), scale(size.stepY), painter));
        spent.addAndGet((long) size.pixels());
        return entry;
    }

    /** The length of (x, y) as a power of √2, rounded down. */
    private static int step(double x, double y) {
        return Math.getExponent(x * x + y * y);
    }

    private static double scale(int step) {
        return FINENESS * Math.pow(2, step / 2.0);
    }

    private record Size(Art art, int stepX, int stepY) {
        double width() {
            return Sprite.side(art.halfWidth, scale(stepX));
        }

        double height() {
            return Sprite.side(art.halfHeight, scale(stepY));
        }

        double pixels() {
            return width() * height() + OVERHEAD;
        }

        boolean fits() {
            return pixels() <= LARGEST_PIXELS && Math.max(width(), height()) <= LONGEST_SIDE;
        }

        // Written out because the generated ones take some 50 ms to link, which every export would pay.
        @Override
        public boolean equals(Object other) {
            return other instanceof Size size && art.equals(size.art) && stepX == size.stepX && stepY == size.stepY;
        }

        @Override
        public int hashCode() {
            return art.hashCode() + 31 * stepX + 961 * stepY;
        }
    }

    private record Heirloom(Likeness likeness, int stepX, int stepY) {
        Heirloom(Size size) {
            this(Likeness.of(size.art), size.stepX, size.stepY);
        }
    }

    private static final class Entry {
        final Sprite sprite;
        /** The frame that last used it. A stale value read by another thread only costs drawing it again. */
        long used;

        Entry(Sprite sprite) {
            this.sprite = sprite;
        }
    }
}
