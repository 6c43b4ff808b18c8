package dev.hazumi.tools;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.teavm.jso.JSExport;

/** A program in the subset of a compact module, whose results change if anything is moved too far. */
public final class CompactSample {
    private static final int[] STARTS = {Tally.FIRST, Tally.FIRST + 1};

    private static final String HUNDRED =
            "0123456789 abcdefghijklmnopqrstuvwxyz \"quoted\" 0123456789 abcdefghijklmnopqrstuvwxyz 0123456789 abcd\n";
    private static final String FIVE_HUNDRED = HUNDRED + HUNDRED + HUNDRED + HUNDRED + HUNDRED;
    private static final String LONG_TEXT =
            FIVE_HUNDRED + FIVE_HUNDRED + FIVE_HUNDRED + FIVE_HUNDRED + FIVE_HUNDRED + FIVE_HUNDRED;

    private CompactSample() {}

    static final class Tally {
        static final int FIRST = new Tally(3).next();

        private int count;
        private int[] seen = {};

        Tally(int start) {
            count += start;
        }

        int next() {
            seen = Arrays.copyOf(seen, seen.length + 1);
            seen[seen.length - 1] = count;
            return count++;
        }
    }

    static final class Refusal extends RuntimeException {
        private static final long serialVersionUID = 1L;

        Refusal(String message) {
            super(message);
        }
    }

    @JSExport
    public static String describe(int n) {
        return order(n) + "|" + swaps(n) + "|" + conditions(n, n == 2 ? Double.NaN : n) + "|" + wraps(n) + "|"
                + lists(n) + "|" + numbers(n) + "|" + new Only(n).describe() + "|" + fractions(n);
    }

    private static String order(int n) {
        Tally tally = new Tally(STARTS[n % 2]);
        int before = tally.count;
        int[] old = tally.seen;
        int first = tally.next();
        int second = tally.next();
        int[] listed = {second, tally.next(), before};
        int maybe = tally.next();
        return (n > 1 ? maybe : 0) + "," + (second - first) + listed[0] + listed[1] + listed[2] + old.length
                + tally.count;
    }

    private static String fractions(int n) {
        double[] none = {};
        double[] grown = Arrays.copyOf(none, n + 1);
        grown[n] += 0.5;
        double[] cut = Arrays.copyOf(new double[] {1, 2.5, 3}, n);
        double last = n > 0 ? cut[n - 1] : 1 / grown[0];
        return none.length + "," + grown.length + cut.length + (int) (4 * grown[n] + 10 * last + 100 * grown[0]);
    }

    private static int swaps(int n) {
        int a = 1;
        int b = 2;
        int[] cells = {5, 6};
        for (int i = 0; i < n; i++) {
            int kept = cells[0];
            cells[0] = cells[1] + a;
            cells[1] = kept;
            int sum = a + b;
            a = b;
            b = sum;
        }
        return 1000 * cells[0] + 100 * cells[1] + b - a;
    }

    private static String conditions(int n, double x) {
        boolean less = x < 2;
        boolean either = (n > 0 && !(x >= 1)) || n == 7 || (n == 1 && "a1".equals("a" + n));
        return (less ? "<" : x > 2 ? ">" : "?") + (x <= 2 ? "a" : "b") + (either ? "yes" : "no").substring(0, 2);
    }

    private static int wraps(int n) {
        int state = n;
        for (int i = 0; i < 9; i++) {
            state += 0x7e3779b9;
        }
        return state;
    }

    /** A class that the bundler merges into its only child. */
    abstract static class Base {
        int untouched;
        int start = 3;

        int step() {
            return 1;
        }

        final String describe() {
            return untouched + "," + start + "," + step();
        }
    }

    static final class Only extends Base {
        private int taken;

        Only(int n) {
            start += n;
            untouched += n / 3;
        }

        @Override
        int step() {
            return ++taken + super.step();
        }
    }

    interface Listener {
        default void hear(Tally tally) {}
    }

    static final class Deaf implements Listener {}

    private static String lists(int n) {
        List<Listener> listeners = new ArrayList<>();
        int before = listeners.size();
        for (int i = 0; i < n; i++) {
            listeners.add(i % 2 == 0 ? new Deaf() : new Counting());
        }
        Tally tally = new Tally(0);
        for (Listener listener : listeners) {
            listener.hear(tally);
        }
        return before + "," + listeners.size() + "," + tally.count
                + (n > 0 && listeners.get(0) instanceof Deaf ? "d" : "");
    }

    static final class Counting implements Listener {
        @Override
        public void hear(Tally tally) {
            tally.next();
        }
    }

    /** The last bits of long constants, which the bundler spells in other ways. */
    private static String numbers(int n) {
        double[] exact = {2 * Math.PI, Math.PI / 2, 1 - 0.8, 1.0 / 24, 0.47 - 0.42, Double.MAX_VALUE / 0x1p1022};
        String bits = "";
        for (double value : exact) {
            double scaled = (value + n) * 0x1p40;
            bits += (int) ((scaled - Math.floor(scaled)) * 0x1p24) + ",";
        }
        return bits;
    }

    public static final class Meter {
        private int total;

        @JSExport
        public int add(int amount) {
            total += amount;
            return total;
        }
    }

    @JSExport
    public static Meter meter() {
        return new Meter();
    }

    @JSExport
    public static String longText(int from) {
        return LONG_TEXT.substring(from, LONG_TEXT.length());
    }

    @JSExport
    public static void refuse(int count) {
        if (count > 0) {
            throw new Refusal(count + " is too many");
        }
    }
}
