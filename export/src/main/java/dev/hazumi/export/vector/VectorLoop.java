package dev.hazumi.export.vector;

import dev.hazumi.core.look.Frame;
import dev.hazumi.core.look.Shape;
import dev.hazumi.core.physics.World;
import dev.hazumi.core.scene.StageKeys;
import dev.hazumi.core.stagger.Loader;
import dev.hazumi.export.ExportOptions;
import dev.hazumi.export.LoadedScene;
import dev.hazumi.export.clip.Clip;
import dev.hazumi.export.vector.fit.Clock;
import dev.hazumi.export.vector.fit.Loop;
import dev.hazumi.export.vector.fit.LoopFitter;
import dev.hazumi.export.vector.fit.Rounds;
import dev.hazumi.export.vector.fit.VectorLimits;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * A scene as the text of CSS, SCSS, SVG or Lottie. Nothing that it reaches needs files, AWT or Jackson, because the
 * studio runs it in a browser. Each format throws {@code BadInput} for a scene that is too large for it.
 */
public final class VectorLoop {
    private static final double PERCENT = 100;
    private static final double USUAL_FPS = 60;
    private static final int NAME_LETTERS = 6;

    private final LoadedScene scene;
    private final ExportOptions options;
    private final Faces faces;

    public VectorLoop(LoadedScene scene, ExportOptions options, Faces faces) {
        this.scene = scene;
        this.options = options;
        this.faces = faces;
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
        Clip clip = clip(label -> faces.letters(label, 1));
        double frames = clip.seconds() * options.fpsOr(USUAL_FPS);
        double steps = clip.seconds() / World.STEP;
        // Players take the length in whole frames.
        boolean bySteps = options.fps() == null && !isWhole(frames) && isWhole(steps);
        Clock clock = new Clock(clip.seconds(), Math.max(2, Math.floor((bySteps ? steps : frames) + 0.5)));
        Clip period = clip.firstPeriod();
        if (period == clip) {
            return new LottieWriter(output(fit(clip, clock.length())), null).write();
        }
        Loop loop = fit(period, clock.toUnits(period.seconds()));
        return new LottieWriter(output(loop), new Rounds(loop, clip, clock)).write();
    }

    private String styleSheet(boolean sass) {
        Output output = inPercent();
        return named(name -> new CssWriter(output, name, sass).write());
    }

    private Output inPercent() {
        // An animation repeats for ever, so one period of a loader plays for any length.
        return output(fit(clip(_ -> {}).firstPeriod(), PERCENT));
    }

    /** Finding the clip may play the scene for long, so whatever can be refused without that is refused first. */
    private Clip clip(Consumer<Shape.Text> checkLabel) {
        VectorLimits.check(scene.root(), Loader.KEY.isOnIn(scene.root()) ? 0 : options.secondsOr(0));
        Frame first = scene.player().frame();
        VectorLimits.checkParts(first);
        for (int i = 0; i < first.size(); i++) {
            for (Shape shape : first.item(i).art.shapes) {
                if (shape instanceof Shape.Text label) {
                    checkLabel.accept(label);
                }
            }
        }
        Clip clip = Clip.of(scene, options);
        VectorLimits.check(scene.root(), clip.firstPeriod().seconds());
        return clip;
    }

    private Loop fit(Clip clip, double length) {
        return LoopFitter.fit(scene, clip, new Clock(clip.seconds(), length), zoom(), options.progress());
    }

    private Output output(Loop loop) {
        return new Output(scene, loop, zoom(), options.dark(), faces);
    }

    private double zoom() {
        Integer width = options.width();
        return width == null ? 1 : width / StageKeys.extent(scene.root()).width();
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
