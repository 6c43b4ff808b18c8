package dev.hazumi.tools;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntSupplier;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;
import org.teavm.jso.typedarrays.Float64Array;

/** A program that leans on everything that the bundler rewrites. */
public final class Sample {
    private static final int[] PRIMES = {2, 3, 5};

    private Sample() {}

    interface Shape {
        int corners();

        default String name() {
            return "shape";
        }
    }

    interface Regular extends Shape {}

    record Polygon(int corners) implements Regular {}

    static class Blob implements Shape {
        int dents;

        @Override
        public int corners() {
            return dents;
        }
    }

    static final class Square extends Blob implements Regular {
        private int side;

        @Override
        public String name() {
            dents += 4;
            side += 7;
            return "square" + side;
        }
    }

    enum Side {
        LEFT,
        RIGHT
    }

    static final class Refusal extends IllegalArgumentException {
        Refusal(String message) {
            super(message);
        }
    }

    /** Each term changes in its last bit, for some inputs, if its operations are regrouped. */
    @JSExport
    public static double arithmetic(int term, double a, double b, double c) {
        return switch (term) {
            case 0 -> a * (b * c);
            case 1 -> a * (b / c);
            case 2 -> a + (b + c);
            case 3 -> a + (b - c);
            case 4 -> a * 0.3 * 3.3;
            case 5 -> a - b + 0.1 + 0.2;
            default -> a / (b * c) - (a + b) * -(b * c);
        };
    }

    @JSExport
    public static String describe(int two) {
        return objects(two) + "|" + arrays(two) + "|" + text(two) + "|" + collections(two);
    }

    private static String objects(int two) {
        String result = "";
        for (Object item : new Object[] {new Polygon(two), new Blob(), new Square(), "text", PRIMES, null}) {
            result += item instanceof Shape shape ? shape.name() + shape.corners() : "-";
            result += item instanceof Regular;
        }
        IntSupplier captured = () -> two + 1;
        return result + captured.getAsInt() + new Polygon(2).equals(new Polygon(two)) + Side.values()[two - 1];
    }

    private static String arrays(int two) {
        int[] shifted = Arrays.copyOf(PRIMES, 4);
        System.arraycopy(shifted, 0, shifted, 1, 3);
        int[] copy = shifted.clone();
        copy[0] = 9;
        Arrays.sort(copy);
        String[] words = Arrays.copyOf(new String[] {"a", "b"}, two + 1).clone();
        System.arraycopy(words, 0, words, 1, 1);
        double[][] grid = new double[two][3];
        Arrays.fill(grid[1], 7);
        return Arrays.toString(shifted)
                + Arrays.toString(copy)
                + Arrays.toString(words)
                + (int) (grid[0][2] + grid[1][2]);
    }

    private static String text(int two) {
        String missing = two == 2 ? null : "";
        String kind = switch ("k" + two) {
            case "k2" -> "弾み";
            default -> "";
        };
        try {
            refuse(-two);
            return "";
        } catch (IllegalArgumentException e) {
            return e.getMessage() + missing + (char) ('a' + two) + two / 8.0 + kind.substring(1) + "\1";
        }
    }

    private static String collections(int two) {
        List<String> list = new ArrayList<>();
        Map<String, Integer> lengths = new HashMap<>();
        for (int i = 0; i < 20 * two; i++) {
            list.add(0, "n" + i);
            lengths.put(list.get(0), i);
        }
        return list.get(3) + lengths.get("n7") + lengths.size();
    }

    @JSExport
    public static void refuse(int count) {
        if (count != 0) {
            throw new Refusal("count " + count + " is out of range");
        }
    }

    interface Message extends JSObject {
        @JSProperty
        Float64Array getData();

        @JSProperty
        void setListener(Listener listener);
    }

    @JSFunctor
    interface Listener extends JSObject {
        double hear(int index);
    }

    /** Passes arrays and callbacks both ways, by names that the minifier must leave alone. */
    @JSExport
    public static double[] answer(Message message, double[] offsets, String[] names) {
        double[] values = message.getData().toJavaArray();
        message.setListener(index -> values[index] + offsets[index] + names[index].length());
        return offsets.clone();
    }

    /** Asks for what the lean runtime does not have. */
    public static final class Reflective {
        private Reflective() {}

        @JSExport
        public static boolean isText(int index) {
            Class<?>[] types = {CharSequence.class, Shape.class};
            return types[index].isInstance("text");
        }
    }
}
