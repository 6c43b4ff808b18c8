package dev.hazumi.export.clip;

import dev.hazumi.core.look.Frame;
import dev.hazumi.core.math.Portable;
import dev.hazumi.core.parts.Restart;
import dev.hazumi.core.physics.World;
import dev.hazumi.core.play.Motion;
import dev.hazumi.core.play.Player;
import dev.hazumi.core.stagger.Loader;
import dev.hazumi.export.ExportLimits;
import dev.hazumi.export.ExportOptions;
import dev.hazumi.export.LoadedScene;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * The stretch of a scene that an export holds, from time 0, and how its end meets its start. Its time is the scene's
 * own, so a moment of any export can be held against {@code trace}. It plays on one thread.
 */
public final class Clip {
    /** How a loop closes. */
    public enum Closure {
        /** The motion repeats, and the clip is a whole number of its periods. */
        PERIOD,
        /** The scene fades out and in again by itself, within the frames, and the clip is a whole number of rounds. */
        RESTART,
        /** The end differs from the start, and the exporter has to fade from the one to the other. */
        FADE
    }

    /** The length of a scene that neither repeats nor comes to rest, s. */
    private static final double ENDLESS_SECONDS = 6;
    /** How long to wait for a scene to come to rest or to repeat, and for one to restart, s. */
    private static final double REST_PATIENCE = 12;

    private static final double RESTART_PATIENCE = 60;
    /** How long a scene that has come to rest stays so before it fades, s. */
    private static final double HOLD_SECONDS = 0.6;

    private static final double FADE_SECONDS = 0.5;
    /** A length that is this near a whole number of periods closes on them, s. */
    private static final double SLACK = 0.002;

    private final LoadedScene scene;
    private final double seconds;
    private final Closure closure;
    private @Nullable Player player;

    private Clip(LoadedScene scene, double seconds, Closure closure) {
        ExportLimits.checkLoop(seconds);
        this.scene = scene;
        this.seconds = seconds;
        this.closure = closure;
    }

    /** The clip of the options' length or, without one, of the length at which the scene closes best. */
    public static Clip of(LoadedScene scene, ExportOptions options) {
        if (Loader.KEY.isOnIn(scene.root())) {
            return repeating(scene, scene.start().loopSeconds(), Closure.PERIOD, options);
        }
        if (Restart.KEY.isOnIn(scene.root())) {
            return repeating(scene, round(scene, options), Closure.RESTART, options);
        }
        Double seconds = options.seconds();
        if (seconds != null) {
            return new Clip(scene, seconds, Closure.FADE);
        }
        double period = Recurrence.period(scene, REST_PATIENCE);
        return period > 0
                ? new Clip(scene, period, Closure.PERIOD)
                : new Clip(scene, untilRest(scene.start(), options), Closure.FADE);
    }

    public double seconds() {
        return seconds;
    }

    public Closure closure() {
        return closure;
    }

    /** One period of a loader's clip that is longer than that; otherwise this clip itself. */
    public Clip firstPeriod() {
        double period = Loader.KEY.isOnIn(scene.root()) ? motion().loopSeconds() : seconds;
        return seconds > period + SLACK ? new Clip(scene, period, Closure.PERIOD) : this;
    }

    /** How long the closing fade takes; 0 unless the closure is {@link Closure#FADE}. */
    public double fadeSeconds() {
        return closure == Closure.FADE ? Math.min(FADE_SECONDS, seconds / 5) : 0;
    }

    /** How far the closing fade has come at this time: 0 until it begins, and smoothly 1 at the end of the clip. */
    public double faded(double time) {
        double left = seconds - time;
        return left < fadeSeconds() ? Portable.smooth(1 - left / fadeSeconds()) : 0;
    }

    /**
     * The scene at this time, without the closing fade. The next call changes the frame; {@link Frame#copy} keeps it.
     * Going back in time plays again from the start, with items and arts that are new but in the same order.
     */
    public Frame frameAt(double time) {
        if (player != null && time < (player.motion().steps() - 1) * World.STEP) {
            // The player would rewind too, but with both of a large scene's worlds in memory at once.
            player = null;
        }
        player().seek(time);
        return player().frame();
    }

    /** The motion behind the last frame, after the step in which that frame lies. */
    public Motion motion() {
        return player().motion();
    }

    private Player player() {
        if (player == null) {
            player = scene.player();
        }
        return player;
    }

    /** A period of 0 means that none was found. */
    private static Clip repeating(LoadedScene scene, double period, Closure closure, ExportOptions options) {
        double seconds = options.secondsOr(
                period > 0 ? period * Math.ceil(ExportLimits.LEAST_SECONDS / period) : ENDLESS_SECONDS);
        return new Clip(scene, seconds, period > 0 && isMultiple(seconds, period) ? closure : Closure.FADE);
    }

    private static boolean isMultiple(double seconds, double period) {
        return seconds > period / 2 && Math.abs(Math.IEEEremainder(seconds, period)) < SLACK;
    }

    /** How long a scene takes to restart, or 0 where no round of it can close the clip. */
    private static double round(LoadedScene scene, ExportOptions options) {
        double patience = options.secondsOr(RESTART_PATIENCE);
        // A round is a whole number of steps.
        if (!isMultiple(patience, World.STEP)) {
            return 0;
        }
        Motion motion = scene.start();
        play(motion, patience, () -> motion.loopSeconds() > 0, options);
        return motion.loopSeconds();
    }

    private static double untilRest(Motion motion, ExportOptions options) {
        play(motion, REST_PATIENCE, motion::isAtRest, options);
        return motion.isAtRest()
                ? Math.ceil((motion.steps() * World.STEP + HOLD_SECONDS + FADE_SECONDS) * 10) / 10
                : ENDLESS_SECONDS;
    }

    private static void play(Motion motion, double patience, BooleanSupplier done, ExportOptions options) {
        while (!done.getAsBoolean() && motion.steps() * World.STEP < patience) {
            motion.step();
            // A large scene takes long over this, so the export has to be able to cancel.
            options.progress().update(0, 1);
        }
    }
}
