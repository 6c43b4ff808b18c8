package dev.hazumi.editor.controls;

import dev.hazumi.core.scene.Key;
import dev.hazumi.core.scene.Limits;
import dev.hazumi.editor.text.Nodes;

/** What a slider spans. A key's valid range is often far too wide to drag along, so it spans the part near its value. */
public record SliderRange(double min, double max, double step) {
    /** A valid range up to this wide is shown whole. */
    private static final double NARROW = 12;

    public static SliderRange of(Control control, double value) {
        Key key = control.key();
        double span = key.max - key.min;
        double reach = span <= NARROW || (!control.knob().isEmpty() && span < Limits.SPEED)
                ? Double.MAX_VALUE
                : reach(key, value);
        double min = Math.max(key.min, -reach);
        double max = Math.min(key.max, reach);
        double step = key.type == Key.WHOLE ? 1 : Math.pow(10, Math.floor(Math.log10(Math.max(1e-6, max - min) / 50)));
        // A slider counts its steps from its minimum, so that has to be a round number too.
        return new SliderRange(Nodes.rounded(Math.ceil(min / step - 1e-9) * step, step), max, step);
    }

    public boolean holds(double value) {
        return !(value < min - step || value > max);
    }

    private static double reach(Key key, double value) {
        double usual = Math.max(magnitude(value), magnitude(key.fallback().number()));
        if (usual == 0) {
            return key.max == Limits.LENGTH ? 100 : key.max == Limits.SPEED ? 1000 : 10;
        }
        double wanted = Math.max(3 * usual, key.type == Key.WHOLE ? 20 : 1);
        double power = Math.pow(10, Math.floor(Math.log10(wanted)));
        return Math.ceil(wanted / power) * power;
    }

    private static double magnitude(double number) {
        return Double.isNaN(number) ? 0 : Math.abs(number);
    }
}
