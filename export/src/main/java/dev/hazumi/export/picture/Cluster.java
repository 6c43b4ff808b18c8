package dev.hazumi.export.picture;

import java.util.Arrays;
import java.util.PriorityQueue;

/** Colours that one palette entry stands for. The worst cluster is split until the palette is full. */
final class Cluster implements Comparable<Cluster> {
    /** Rounds in which each entry moves to the mean of the colours nearest to it. */
    private static final int REFINEMENTS = 3;

    /** A sum of colours. */
    static final class Cell {
        private long weight;
        private long red;
        private long green;
        private long blue;

        void add(int color, long times) {
            weight += times;
            red += times * (color >> 16 & 255);
            green += times * (color >> 8 & 255);
            blue += times * (color & 255);
        }

        int mean() {
            return level(red) << 16 | level(green) << 8 | level(blue);
        }

        private int level(long sum) {
            return (int) ((sum + weight / 2) / weight);
        }
    }

    // The cluster is [from, to) of these, which all clusters share.
    private final int[] colors;
    private final long[] weights;
    private final int from;
    private final int to;

    private final int mean;
    /** The channel that varies most, as its shift; its squared error; and its mean. */
    private int shift;

    private double error;
    private double middle;

    private Cluster(int[] colors, long[] weights, int from, int to) {
        this.colors = colors;
        this.weights = weights;
        this.from = from;
        this.to = to;
        int rounded = 0;
        for (int channel = 0; channel <= 16; channel += 8) {
            double weight = 0;
            double sum = 0;
            double squares = 0;
            for (int i = from; i < to; i++) {
                double level = colors[i] >> channel & 255;
                weight += (double) weights[i];
                sum += (double) weights[i] * level;
                squares += (double) weights[i] * level * level;
            }
            rounded |= (int) Math.round(sum / weight) << channel;
            if (squares - sum * sum / weight > error) {
                error = squares - sum * sum / weight;
                shift = channel;
                middle = sum / weight;
            }
        }
        mean = rounded;
    }

    /** A palette for these cells, which begins with the exact colours. */
    static Palette palette(Cell[] cells, int[] exact) {
        int[] colors = new int[cells.length];
        long[] weights = new long[cells.length];
        for (int i = 0; i < cells.length; i++) {
            colors[i] = cells[i].mean();
            weights[i] = cells[i].weight;
        }
        PriorityQueue<Cluster> clusters = new PriorityQueue<>();
        clusters.add(new Cluster(colors, weights, 0, colors.length));
        while (exact.length + clusters.size() < Palette.CLEAR && clusters.element().error >= 0.5) {
            Cluster worst = clusters.remove();
            int cut = worst.partition();
            clusters.add(new Cluster(colors, weights, worst.from, cut));
            clusters.add(new Cluster(colors, weights, cut, worst.to));
        }
        int[] entries = Arrays.copyOf(exact, exact.length + clusters.size());
        for (int i = exact.length; i < entries.length; i++) {
            entries[i] = clusters.remove().mean;
        }
        for (int round = 0; round < REFINEMENTS; round++) {
            refine(entries, exact.length, colors, weights);
        }
        return new Palette(entries);
    }

    private static void refine(int[] entries, int fixed, int[] colors, long[] weights) {
        Palette palette = new Palette(entries);
        Cell[] sums = new Cell[entries.length];
        for (int i = 0; i < sums.length; i++) {
            sums[i] = new Cell();
        }
        for (int i = 0; i < colors.length; i++) {
            sums[palette.nearest(colors[i])].add(colors[i], weights[i]);
        }
        for (int i = fixed; i < entries.length; i++) {
            entries[i] = sums[i].weight > 0 ? sums[i].mean() : entries[i];
        }
    }

    @Override
    public int compareTo(Cluster other) {
        return Double.compare(other.error, error);
    }

    /** Moves the colours below the middle to the front, and returns where the others begin. */
    private int partition() {
        int cut = from;
        for (int i = from; i < to; i++) {
            int color = colors[i];
            long weight = weights[i];
            if ((color >> shift & 255) < middle) {
                colors[i] = colors[cut];
                weights[i] = weights[cut];
                colors[cut] = color;
                weights[cut++] = weight;
            }
        }
        return cut;
    }
}
