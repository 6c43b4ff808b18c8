package dev.hazumi.export.clip;

import dev.hazumi.core.look.Frame;
import dev.hazumi.core.math.Portable;
import dev.hazumi.core.parts.Restart;
import dev.hazumi.core.physics.World;
import dev.hazumi.core.play.Extras;
import dev.hazumi.core.play.Motion;
import dev.hazumi.core.play.Player;
import dev.hazumi.core.scene.CheckedScene;
import dev.hazumi.core.stagger.Loader;
import java.util.OptionalDouble;
import java.util.function.Supplier;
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

    private final Supplier<Player> start;
    private final double seconds;
    private final Closure closure;
    private @Nullable Player player;

    private Clip(Supplier<Player> start, double seconds, Closure closure) {
        this.start = start;
        this.seconds = seconds;
        this.closure = closure;
    }

    /** The clip of this length or, without one, of the length at which the scene closes best. */
    public static Clip of(CheckedScene scene, Extras extras, OptionalDouble seconds) {
        return of(scene, extras, seconds, () -> {});
    }

    /** Finding the length may take many steps of a large scene; {@code afterStep} can cancel that by throwing. */
    public static Clip of(CheckedScene scene, Extras extras, OptionalDouble seconds, Runnable afterStep) {
        Supplier<Player> start = () -> new Player(scene, extras);
        if (Loader.KEY.isOnIn(scene.root())) {
            return repeating(start, Motion.of(scene, extras).loopSeconds(), Closure.PERIOD, seconds);
        }
        if (Restart.KEY.isOnIn(scene.root())) {
            return repeating(
                    start,
                    round(Motion.of(scene, extras), seconds.orElse(RESTART_PATIENCE), afterStep),
                    Closure.RESTART,
                    seconds);
        }
        if (seconds.isPresent()) {
            return new Clip(start, seconds.getAsDouble(), Closure.FADE);
        }
        double period = Recurrence.period(scene, extras, REST_PATIENCE);
        return period > 0
                ? new Clip(start, period, Closure.PERIOD)
                : new Clip(start, untilRest(Motion.of(scene, extras), afterStep), Closure.FADE);
    }

    public double seconds() {
        return seconds;
    }

    public Closure closure() {
        return closure;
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
            player = start.get();
        }
        return player;
    }

    /** A period of 0 means that none was found. */
    private static Clip repeating(Supplier<Player> start, double period, Closure closure, OptionalDouble wanted) {
        double seconds = wanted.orElse(period > 0 ? period : ENDLESS_SECONDS);
        boolean closes = period > 0 && seconds > period / 2 && Math.abs(Math.IEEEremainder(seconds, period)) < SLACK;
        return new Clip(start, seconds, closes ? closure : Closure.FADE);
    }

    private static double round(Motion motion, double patience, Runnable afterStep) {
        while (motion.loopSeconds() == 0 && motion.steps() * World.STEP < patience) {
            motion.step();
            afterStep.run();
        }
        return motion.loopSeconds();
    }

    private static double untilRest(Motion motion, Runnable afterStep) {
        while (!motion.isAtRest() && motion.steps() * World.STEP < REST_PATIENCE) {
            motion.step();
            afterStep.run();
        }
        return motion.isAtRest()
                ? Math.ceil((motion.steps() * World.STEP + HOLD_SECONDS + FADE_SECONDS) * 10) / 10
                : ENDLESS_SECONDS;
    }
}
