package dev.hazumi.core.stagger;

import dev.hazumi.core.math.Portable;
import dev.hazumi.core.scene.FaceKeys;
import dev.hazumi.core.scene.Key;
import dev.hazumi.core.scene.Limits;
import dev.hazumi.core.scene.Node;
import dev.hazumi.core.scene.StageKeys;

/** Dots that all play one profile, each a little later. Nothing is simulated: any moment is computed directly. */
public final class Loader {
    public static final Key COUNT = Key.whole("count", 1, 2500, 5).help("How many dots.");
    public static final Key FPS = Key.number("fps", 1, 480, 60).help("Frames of the profile per second: the tempo.");
    public static final Key STAGGER =
            Key.number("staggerFrames", -1000, 1000, 6).help("How much later each dot is than the one before.");
    private static final Key LIFT_OFF =
            Key.number("liftOffFrame", -10_000, 10_000, 0).help("The frame at which the first dot leaves the ground.");
    public static final Key POSITION =
            StageKeys.point("position").help("The middle of the dots at rest; by default the jump is centred.");
    public static final Key WIDTH = Key.number("width", 0.2, Limits.LENGTH, 16).help("Of a dot, px.");
    public static final Key HEIGHT =
            Key.number("height", 0.2, Limits.LENGTH, 20).help("Of a dot at rest, px; at least its width.");
    public static final Key GAP = Key.number("gap", 0, Limits.LENGTH, 12)
            .help("Between two dots, px.")
            .extra();
    private static final Key STRETCH =
            Key.number("stretch", 0, 2, 0.11).help("k: a dot's height grows by this share per px a frame of speed.");
    public static final Key KEY = Key.group(
                    "loader",
                    COUNT,
                    FPS,
                    STAGGER,
                    LIFT_OFF,
                    POSITION,
                    WIDTH,
                    HEIGHT,
                    GAP,
                    FormationKeys.LAYOUT,
                    FormationKeys.COLUMNS,
                    FormationKeys.RADIUS,
                    FormationKeys.STAGGER,
                    STRETCH,
                    Jump.KEY,
                    ProfileKeys.BOUNCE,
                    ProfileKeys.PULSE,
                    ProfileKeys.KEYFRAMES,
                    DropletKeys.DROPLET,
                    FaceKeys.LABEL,
                    FaceKeys.LABELS,
                    FaceKeys.IMAGE,
                    FaceKeys.IMAGES,
                    FaceKeys.FACE)
            .help("Dots that jump in a wave, in place of simulated balls.");

    public final int count;
    public final double fps;
    public final double width;
    public final double height;
    public final Profile profile;
    public final Formation formation;
    /** The settings of its droplet. */
    public final Node droplet;

    private final double liftOff;
    private final double stretch;

    public Loader(Node settings, Profile profile, Formation formation) {
        this.profile = profile;
        this.formation = formation;
        count = COUNT.wholeIn(settings);
        fps = FPS.numberIn(settings);
        width = WIDTH.numberIn(settings);
        height = Math.max(width, HEIGHT.numberIn(settings));
        liftOff = LIFT_OFF.numberIn(settings);
        stretch = STRETCH.numberIn(settings);
        droplet = DropletKeys.DROPLET.in(settings);
    }

    /** The plain row that a scene's loader describes. */
    public static Formation row(Node scene) {
        Node settings = KEY.in(scene);
        Node size = StageKeys.SIZE.in(scene);
        double jump = Jump.HEIGHT.numberIn(Jump.KEY.in(settings));
        Node centre = POSITION.in(settings).or(Node.numbers(size.numberAt(0) / 2, (size.numberAt(1) + jump) / 2));
        return new Formation(
                COUNT.wholeIn(settings),
                centre.numberAt(0),
                centre.numberAt(1),
                WIDTH.numberIn(settings) + GAP.numberIn(settings),
                STAGGER.numberIn(settings));
    }

    /** Where a dot is in the profile at a time. */
    public double frame(int dot, double seconds) {
        return Portable.wrap(seconds * fps - formation.delay[dot] - liftOff, profile.period());
    }

    /** What a dot's height is multiplied by. */
    public double stretch(double frame) {
        return profile.scale(frame) * profile.tallness(frame, 1 + stretch * Math.abs(profile.speed(frame)));
    }
}
