package dev.hazumi.core.api;

import dev.hazumi.Ball;
import dev.hazumi.Impact;
import dev.hazumi.Impact.Target;
import dev.hazumi.core.physics.Balls;
import dev.hazumi.core.physics.Impacts;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Consumer;

/** Immutable copies of the engine's state. */
public final class Snapshots {
    private Snapshots() {}

    public static List<Ball> balls(Balls balls) {
        List<Ball> present = new ArrayList<>(balls.count);
        for (int i = 0; i < balls.count; i++) {
            if (balls.isPresent(i)) {
                present.add(
                        new Ball(i, balls.x[i], balls.y[i], balls.vx[i], balls.vy[i], balls.radius[i], balls.angle[i]));
            }
        }
        return Collections.unmodifiableList(present);
    }

    /** Hands each impact to each listener. */
    public static void tell(List<Consumer<? super Impact>> listeners, List<Impact> impacts) {
        for (Impact impact : impacts) {
            listeners.forEach(listener -> listener.accept(impact));
        }
    }

    public static List<Impact> impacts(Impacts impacts) {
        List<Impact> all = new ArrayList<>(impacts.count());
        for (int i = 0; i < impacts.count(); i++) {
            int other = impacts.other(i);
            all.add(new Impact(
                    impacts.time(i),
                    impacts.ball(i),
                    other >= 0 ? Target.BALL : other == Impacts.WALL ? Target.WALL : Target.OBSTACLE,
                    other >= 0 ? OptionalInt.of(other) : OptionalInt.empty(),
                    impacts.x(i),
                    impacts.y(i),
                    impacts.speed(i),
                    impacts.impulse(i)));
        }
        return Collections.unmodifiableList(all);
    }
}
