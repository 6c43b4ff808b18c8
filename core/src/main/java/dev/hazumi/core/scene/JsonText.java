package dev.hazumi.core.scene;

import java.math.BigDecimal;
import java.util.function.DoubleFunction;
import org.jspecify.annotations.Nullable;

/** Writes strict JSON. It is here, without a library, because exporting a page must start quickly. */
public final class JsonText {
    /** A list or object that fits in this many columns stays on one line. */
    private static final int WIDTH = 100;

    private final StringBuilder out = new StringBuilder();
    private final String space;
    private final int width;

    /** Null for {@link #number}; a method reference would cost the page's export its quick start. */
    private final @Nullable DoubleFunction<String> numbers;

    private JsonText(String space, int width, @Nullable DoubleFunction<String> numbers) {
        this.space = space;
        this.width = width;
        this.numbers = numbers;
    }

    /** Without white space. With {@code <} escaped, it is also safe inside an HTML script element. */
    public static String compact(Node value) {
        JsonText json = new JsonText("", WIDTH, null);
        json.inline(value, Integer.MAX_VALUE);
        return json.out.toString().replace("<", "\\u003c");
    }

    /** On one line, with spaces. */
    public static String line(Node value) {
        return line(value, null);
    }

    /** The same, for a host that writes numbers itself. */
    public static String line(Node value, @Nullable DoubleFunction<String> numbers) {
        JsonText json = new JsonText(" ", WIDTH, numbers);
        json.inline(value, Integer.MAX_VALUE);
        return json.out.toString();
    }

    /** Whether {@link #line} would have at most this many characters; a long value is not written to its end. */
    static boolean fits(Node value, int columns) {
        return new JsonText(" ", WIDTH, null).inline(value, columns);
    }

    /** Indented for people to edit, with a final line break. */
    public static String pretty(Node value) {
        return pretty(value, WIDTH, null);
    }

    /** The same within another width, for a host that writes numbers itself. */
    public static String pretty(Node value, int width, @Nullable DoubleFunction<String> numbers) {
        JsonText json = new JsonText(" ", width, numbers);
        json.block(value, "\n");
        return json.out.append('\n').toString();
    }

    /** Without an exponent where JavaScript would use none, and with digits enough to restore it. */
    public static String number(double number) {
        // −0 keeps its sign, which a trace shows.
        if (Double.compare(number, (int) number) == 0) {
            return Integer.toString((int) number);
        }
        String text = Double.toString(number);
        boolean plain = text.indexOf('E') > 0 && Math.abs(number) >= 1e-6 && Math.abs(number) < 1e21;
        return plain
                ? new BigDecimal(text).stripTrailingZeros().toPlainString()
                : text.replace(".0E", "E").replace('E', 'e');
    }

    private void block(Node value, String margin) {
        String inner = margin.concat("  ");
        boolean isObject = value.kind() == Node.OBJECT;
        out.append(isObject ? '{' : '[');
        for (int i = 0; i < value.size(); i++) {
            int lineStart = out.append(i > 0 ? "," : "").length() + 1;
            out.append(inner);
            name(value, i);
            int start = out.length();
            if (!inline(value.at(i), lineStart + width) && value.at(i).size() > 0) {
                out.setLength(start);
                block(value.at(i), inner);
            }
        }
        out.append(value.size() > 0 ? margin : "").append(isObject ? '}' : ']');
    }

    /** Gives up, and returns false, once the text is longer than {@code end}. */
    private boolean inline(Node value, int end) {
        switch (value.kind()) {
            case Node.NULL -> out.append("null");
            case Node.BOOLEAN -> out.append(value.isOn());
            case Node.NUMBER -> out.append(numbers == null ? number(value.number()) : numbers.apply(value.number()));
            case Node.TEXT -> quote(value.text());
            default -> {
                boolean isObject = value.kind() == Node.OBJECT;
                String padding = isObject && value.size() > 0 ? space : "";
                out.append(isObject ? '{' : '[').append(padding);
                for (int i = 0; i < value.size(); i++) {
                    if (i > 0) {
                        out.append(',').append(space);
                    }
                    name(value, i);
                    if (!inline(value.at(i), end)) {
                        return false;
                    }
                }
                out.append(padding).append(isObject ? '}' : ']');
            }
        }
        return out.length() <= end;
    }

    private void name(Node parent, int index) {
        if (parent.kind() == Node.OBJECT) {
            quote(parent.nameAt(index));
            out.append(':').append(space);
        }
    }

    private void quote(String text) {
        out.append('"');
        for (int i = 0; i < text.length(); i++) {
            char unit = text.charAt(i);
            if (unit == '"' || unit == '\\') {
                out.append('\\').append(unit);
            } else if (Character.isSupplementaryCodePoint(text.codePointAt(i))) {
                out.append(unit).append(text.charAt(++i));
            } else if (unit == '\n') {
                out.append("\\n");
            } else if (Character.isISOControl(unit) || Character.isSurrogate(unit) || unit >> 1 == 0x2028 >> 1) {
                // The last are U+2028 and U+2029, which some readers take for line breaks.
                out.append("\\u").append(Integer.toHexString(0x10000 + unit).substring(1));
            } else {
                out.append(unit);
            }
        }
        out.append('"');
    }
}
