package dev.hazumi.export.vector;

import dev.hazumi.core.physics.World;
import dev.hazumi.core.play.Extras;
import dev.hazumi.core.scene.CheckedScene;
import dev.hazumi.core.scene.StageKeys;
import dev.hazumi.export.clip.Clip;
import dev.hazumi.export.vector.fit.Clock;
import dev.hazumi.export.vector.fit.Loop;
import dev.hazumi.export.vector.fit.LoopFitter;
import dev.hazumi.export.vector.fit.VectorLimits;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.function.ToIntFunction;

/**
 * A scene as the text of CSS, SCSS, SVG or Lottie. Nothing that it reaches needs files, AWT or Jackson, so it also
 * runs in a browser. Each format throws {@code BadInput} for a scene that is too large for it.
 */
public final class VectorLoop {
    private static final double PERCENT = 100;
    private static final double USUAL_FPS = 60;
    private static final int NAME_LETTERS = 6;

    private final CheckedScene scene;
    private final Extras extras;
    private final String title;
    private final VectorOptions options;
    private final Faces faces;
    private final ToIntFunction<String> argb;
    private final double zoom;

    /**
     * For a scene whose images are data URLs.
     *
     * @param argb gives a CSS colour as 0xAARRGGBB, in the theme of the options
     */
    public VectorLoop(
            CheckedScene scene,
            Extras extras,
            String title,
            VectorOptions options,
            Faces faces,
            ToIntFunction<String> argb) {
        this.scene = scene;
        this.extras = extras;
        this.title = title;
        this.options = options;
        this.faces = faces;
        this.argb = argb;
        zoom = options.width() > 0
                ? options.width() / StageKeys.extent(scene.root()).width()
                : 1;
    }

    /** A style sheet that begins with its markup, in a comment. */
    public String css() {
        return styleSheet(false);
    }

    public String scss() {
        return styleSheet(true);
    }

    /** The markup to paste with what {@link #css} or {@link #scss} gave. */
    public static String markupOf(String styleSheet) {
        int start = styleSheet.indexOf("\n<") + 1;
        return styleSheet.substring(start, styleSheet.indexOf('\n', start));
    }

    public String svg() {
        Output output = inPercent();
        return named(name -> new SvgWriter(output, name).write());
    }

    public String lottie() {
        Clip clip = clip();
        double frames = clip.seconds() * (options.fps() > 0 ? options.fps() : USUAL_FPS);
        double steps = clip.seconds() / World.STEP;
        // Players take the length in whole frames.
        boolean bySteps = options.fps() == 0 && !isWhole(frames) && isWhole(steps);
        return new LottieWriter(fit(clip, Math.max(2, Math.floor((bySteps ? steps : frames) + 0.5)))).write();
    }

    private String styleSheet(boolean sass) {
        Output output = inPercent();
        return named(name -> new CssWriter(output, name, sass).write());
    }

    private Output inPercent() {
        return fit(clip(), PERCENT);
    }

    private Clip clip() {
        VectorLimits.check(scene.root(), options.seconds());
        return Clip.of(
                scene, extras, options.seconds() > 0 ? OptionalDouble.of(options.seconds()) : OptionalDouble.empty());
    }

    private Output fit(Clip clip, double length) {
        Loop loop = LoopFitter.fit(scene, extras, clip, new Clock(clip.seconds(), length), zoom, options.progress());
        return new Output(scene.root(), loop, title, zoom, options.dark(), faces, argb);
    }

    /** Names a text after all else that is in it, so two exports share their names only if they are the same. */
    private static String named(Function<String, String> writer) {
        String text = writer.apply("");
        int hash = 0x811c9dc5;
        for (int i = 0; i < text.length(); i++) {
            hash = (hash ^ text.charAt(i)) * 0x01000193;
            hash ^= hash >>> 15;
        }
        StringBuilder name = new StringBuilder("hz-");
        for (int i = 0, rest = hash >>> 1; i < NAME_LETTERS; i++, rest /= Character.MAX_RADIX) {
            name.append(Character.forDigit(rest % Character.MAX_RADIX, Character.MAX_RADIX));
        }
        return writer.apply(name.toString());
    }

    private static boolean isWhole(double number) {
        return Math.abs(number - Math.floor(number + 0.5)) < 1e-6;
    }
}
