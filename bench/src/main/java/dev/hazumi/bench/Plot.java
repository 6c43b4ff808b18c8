package dev.hazumi.bench;

import java.util.List;
import java.util.Locale;
import tools.jackson.databind.node.ObjectNode;

/** Draws the engine's speed against Box2D's as bars, legible on a light page and on a dark one. */
final class Plot {
    private static final int LEFT = 90;
    private static final int LONGEST = 420;
    private static final int BAR = 18;
    private static final int GROUP = 3 * BAR + 18;

    private Plot() {}

    static String svg(List<ObjectNode> rows) {
        double most = rows.stream()
                .mapToDouble(row -> Math.max(
                        row.get(Engine.BROWSER_RATIO).doubleValue(),
                        row.get(Engine.JVM_RATIO).doubleValue()))
                .max()
                .orElseThrow();
        StringBuilder bars = new StringBuilder();
        for (int i = 0; i < rows.size(); i++) {
            ObjectNode row = rows.get(i);
            int top = 36 + i * GROUP;
            bars.append(text(0, top + BAR, row.get("Scene").stringValue()))
                    .append(bar(top, 1, most, "#9aa0ae", "Box2D"))
                    .append(bar(
                            top + BAR, row.get(Engine.BROWSER_RATIO).doubleValue(), most, "#ff6b57", "Hazumi, browser"))
                    .append(bar(
                            top + 2 * BAR, row.get(Engine.JVM_RATIO).doubleValue(), most, "#8566ff", "Hazumi, JVM"));
        }
        return String.format(
                Locale.ROOT,
                """
                <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 680 %d" width="680" font-family="sans-serif" font-size="13" fill="#7d8290">
                %s%s</svg>
                """,
                28 + rows.size() * GROUP,
                text(0, 4, "Steps per second, relative to Box2D v3 (WebAssembly, SIMD). Longer is faster."),
                bars);
    }

    private static String bar(int top, double ratio, double most, String color, String label) {
        int length = (int) (LONGEST * ratio / most);
        return String.format(
                        Locale.ROOT,
                        "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" rx=\"3\" fill=\"%s\"/>",
                        LEFT,
                        top,
                        length,
                        BAR - 3,
                        color)
                + text(LEFT + length + 8, top, String.format(Locale.ROOT, "%.1f× %s", ratio, label));
    }

    private static String text(int x, int top, String text) {
        return String.format(Locale.ROOT, "<text x=\"%d\" y=\"%d\">%s</text>\n", x, top + 12, text);
    }
}
