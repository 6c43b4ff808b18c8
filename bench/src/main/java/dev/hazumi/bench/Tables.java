package dev.hazumi.bench;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Writes results as Markdown tables, between their markers in a page. */
final class Tables {
    private static final String END = "<!-- end -->";

    private Tables() {}

    /** The page with the table of this name replaced. */
    static String put(String page, String name, List<ObjectNode> rows) {
        String marker = "<!-- " + name + " -->";
        int start = page.indexOf(marker);
        if (start < 0) {
            throw new IllegalArgumentException("the page has no " + marker);
        }
        return page.substring(0, start) + marker + "\n\n" + markdown(rows) + "\n"
                + page.substring(page.indexOf(END, start));
    }

    static String markdown(List<ObjectNode> rows) {
        List<String> columns = rows.stream()
                .flatMap(row -> row.propertyNames().stream())
                .distinct()
                .toList();
        return line(columns.stream())
                + line(columns.stream().map(_ -> "---"))
                + rows.stream()
                        .map(row -> line(columns.stream().map(column -> cell(row.path(column)))))
                        .collect(Collectors.joining());
    }

    /** To three digits, which is more than a run repeats to. */
    static String number(double value) {
        return new BigDecimal(value)
                .round(new MathContext(3))
                .stripTrailingZeros()
                .toPlainString();
    }

    private static String cell(JsonNode value) {
        return value.isFloatingPointNumber() ? number(value.doubleValue()) : value.asString("");
    }

    private static String line(Stream<String> cells) {
        return cells.collect(Collectors.joining(" | ", "| ", " |\n"));
    }
}
