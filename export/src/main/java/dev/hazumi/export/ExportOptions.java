package dev.hazumi.export;

import dev.hazumi.core.color.CssColor;
import dev.hazumi.core.scene.Checker;
import dev.hazumi.core.scene.InvalidScene;
import dev.hazumi.core.scene.JvmHost;
import dev.hazumi.core.scene.Key;
import dev.hazumi.core.scene.Node;
import org.jspecify.annotations.Nullable;

/**
 * What an export may be told, checked against {@link ExportLimits}. Null leaves the choice to the format.
 *
 * @param width in px; the height follows the scene's shape
 * @param matte the CSS colour behind a transparent scene, in formats without full transparency
 * @param dark whether colours that follow the theme take their dark value
 */
public record ExportOptions(
        @Nullable Double seconds,
        @Nullable Double fps,
        @Nullable Integer width,
        @Nullable String matte,
        boolean dark,
        Progress progress) {
    public static final ExportOptions DEFAULTS = new ExportOptions(null, null, null, null, false, Progress.NONE);

    public ExportOptions {
        check("--seconds", seconds, ExportLimits.LEAST_SECONDS, ExportLimits.SECONDS);
        check("--fps", fps, ExportLimits.LEAST_FPS, ExportLimits.FPS);
        check("--width", width, 1, ExportLimits.SIDE);
        if (matte != null && !CssColor.isValid(matte)) {
            throw new BadInput("--matte: expected a CSS colour, got " + JvmHost.INSTANCE.show(Node.of(matte)));
        }
    }

    /** From an object that has any of seconds, fps, width, matte and dark, as the studio's page sends them. */
    public static ExportOptions of(Node given) {
        Node seconds = given.get("seconds");
        Node fps = given.get("fps");
        Node width = given.get("width");
        Node matte = given.get("matte");
        ExportOptions options = DEFAULTS.withDark(given.get("dark").isOn());
        options = seconds.isOn() ? options.withSeconds(seconds.number()) : options;
        options = fps.isOn() ? options.withFps(fps.number()) : options;
        options = width.isOn() ? options.withWidth((int) Math.min(1e9, Math.rint(width.number()))) : options;
        return matte.isOn() ? options.withMatte(matte.text()) : options;
    }

    public double secondsOr(double fallback) {
        return seconds == null ? fallback : seconds;
    }

    public double fpsOr(double fallback) {
        return fps == null ? fallback : fps;
    }

    public int widthOr(int fallback) {
        return width == null ? fallback : width;
    }

    public ExportOptions withSeconds(double value) {
        return new ExportOptions(value, fps, width, matte, dark, progress);
    }

    public ExportOptions withFps(double value) {
        return new ExportOptions(seconds, value, width, matte, dark, progress);
    }

    public ExportOptions withWidth(int value) {
        return new ExportOptions(seconds, fps, value, matte, dark, progress);
    }

    public ExportOptions withMatte(String value) {
        return new ExportOptions(seconds, fps, width, value, dark, progress);
    }

    public ExportOptions withDark(boolean value) {
        return new ExportOptions(seconds, fps, width, matte, value, progress);
    }

    public ExportOptions withProgress(Progress value) {
        return new ExportOptions(seconds, fps, width, matte, dark, value);
    }

    private static void check(String option, @Nullable Number value, double min, double max) {
        if (value != null) {
            Checker checker = new Checker(JvmHost.INSTANCE);
            checker.check(Key.number("", min, max), Node.of(value.doubleValue()), option);
            try {
                checker.mistakes.throwIfAny();
            } catch (InvalidScene outside) {
                throw new BadInput(outside.problems()[0].line());
            }
        }
    }
}
