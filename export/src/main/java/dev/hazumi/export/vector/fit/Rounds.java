package dev.hazumi.export.vector.fit;

import dev.hazumi.core.stagger.Easing;
import dev.hazumi.export.clip.Clip;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Plays the fitted loop of one period again and again, over a longer clip and into its closing fade. */
public final class Rounds {
    /** That of {@link Clip#faded}. */
    private static final Easing SMOOTH = new Easing(0.333, 0, 0.667, 1);

    /** The whole clip's. */
    public final Clock clock;

    private final Loop round;
    private final Clip clip;
    private final Map<List<Double>, Curve> fades = new HashMap<>();

    public Rounds(Loop round, Clip clip, Clock clock) {
        this.round = round;
        this.clip = clip;
        this.clock = clock;
    }

    /** The time in the clock's units at which the closing fade begins; without one, the end. */
    public double fadeStart() {
        return Decimals.round(clock.toUnits(clip.seconds() - clip.fadeSeconds()), Clock.DECIMALS);
    }

    /** The seconds into the period, for a format that can play a part at a time of its own. */
    public Channel time() {
        double period = round.clock().seconds();
        VectorLimits.checkPoses(2 * clock.seconds() / period);
        List<Curve.Key> keys = new ArrayList<>();
        for (int n = 0; n * period < clock.seconds(); n++) {
            double end = Math.min((n + 1) * period, clock.seconds());
            keys.add(key(clock.toUnits(n * period), 0, Curve.LINEAR));
            keys.add(key(clock.toUnits(end), end - n * period, Curve.LINEAR));
        }
        return new Channel(new Curve(Property.X, keys, Clock.DECIMALS), 0, new double[] {0});
    }

    /** An opacity that holds until the closing fade, and goes to another in it. */
    public Channel fade(double from, double to) {
        if (clip.closure() != Clip.Closure.FADE) {
            return Channel.of(from);
        }
        Curve curve = fades.computeIfAbsent(
                List.of(from, to),
                _ -> new Curve(
                        Property.OPACITY,
                        List.of(
                                key(0, from, Curve.LINEAR),
                                key(fadeStart(), from, SMOOTH),
                                key(clock.length(), to, Curve.LINEAR)),
                        3));
        return new Channel(curve, 0, new double[] {from});
    }

    /** What fades in where a sprite began; null if it began hidden, or the clip does not fade. */
    public @Nullable Sprite twin(Sprite sprite) {
        double opacity = Decimals.round(sprite.opacity().first()[0], 3);
        return clip.closure() == Clip.Closure.FADE && opacity > 0 ? sprite.frozen(fade(0, opacity)) : null;
    }

    private static Curve.Key key(double time, double value, Easing easing) {
        return new Curve.Key(time, new double[] {value}, easing);
    }
}
