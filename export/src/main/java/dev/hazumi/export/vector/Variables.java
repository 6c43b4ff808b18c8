package dev.hazumi.export.vector;

import dev.hazumi.core.look.Look;
import dev.hazumi.core.look.Paint;
import dev.hazumi.core.look.Shape;
import dev.hazumi.core.scene.Node;
import dev.hazumi.export.vector.fit.Sprite;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.TreeMap;

/** What a page may change: each is a custom property whose fallback is the scene's value or, in SCSS, a variable. */
final class Variables {
    /** How a label's ink names the colour of its ball. */
    private static final String RELATIVE = "lch(from ";

    private final boolean sass;
    private final Map<String, String> namesOfColors = new HashMap<>();
    private final Map<String, String> used = new LinkedHashMap<>();
    private int numbered;

    Variables(Output output, boolean sass) {
        this.sass = sass;
        // Colours are numbered in the order of the balls.
        Map<Integer, String> ofBalls = new TreeMap<>();
        for (Sprite sprite : output.loop().sprites()) {
            if (sprite.ball() >= 0
                    && sprite.parts().getFirst().art().shapes[0] instanceof Shape.Box box
                    && box.paint() instanceof Paint.Color color) {
                ofBalls.put(sprite.ball(), color.css());
            }
        }
        for (String css : ofBalls.values()) {
            color(css);
        }
        Node look = Look.KEY.in(output.scene().root());
        namesOfColors.putIfAbsent(Look.INK.in(look).text(), "ink");
        namesOfColors.putIfAbsent(Look.GROUND.in(look).text(), "ground");
    }

    /** The CSS for a colour of the scene. */
    String color(String css) {
        int end = css.lastIndexOf(" clamp(");
        String ball = css.startsWith(RELATIVE) && end > RELATIVE.length() ? css.substring(RELATIVE.length(), end) : "";
        if (namesOfColors.containsKey(ball) && !namesOfColors.containsKey(css)) {
            String rest = Escape.style(css.substring(end));
            return RELATIVE + color(ball) + (sass ? " #{\"" + rest.substring(1, rest.length() - 1) + "\"})" : rest);
        }
        return get(namesOfColors.computeIfAbsent(css, _ -> "color-" + ++numbered), Escape.style(css));
    }

    String get(String name, String value) {
        used.put(name, value);
        return "var(--hazumi-" + name + (sass ? ", #{$" + name + "})" : "," + value + ")");
    }

    /** The Sass variables for all that was asked for. */
    String declarations() {
        StringBuilder text = new StringBuilder();
        for (Map.Entry<String, String> variable : used.entrySet()) {
            String value = variable.getValue();
            // Sass would work a function or a comment out for itself, so anything but one word goes as a string.
            boolean word = true;
            for (int i = 0; i < value.length(); i++) {
                word &= "( /".indexOf(value.charAt(i)) < 0;
            }
            text.append('$').append(variable.getKey()).append(": ");
            text.append(word ? value : '"' + value.replace("\\", "\\\\") + '"').append(" !default;\n");
        }
        return text.toString();
    }
}
