package dev.hazumi.core.play;

import dev.hazumi.core.look.Frame;
import dev.hazumi.core.math.Bounds;
import dev.hazumi.core.parts.Pointers;
import dev.hazumi.core.physics.Balls;
import dev.hazumi.core.physics.Impacts;
import dev.hazumi.core.scene.CheckedScene;
import dev.hazumi.core.scene.InvalidScene;
import dev.hazumi.core.scene.Node;
import dev.hazumi.core.scene.StageKeys;
import dev.hazumi.core.stagger.Loader;

/** A scene in motion, simulated or staggered. Every painter and exporter serves both through this. */
public interface Motion {
    /**
     * Starts a scene in its own rectangle, played by its demonstration pointer.
     *
     * @throws InvalidScene where its balls do not fit
     */
    static Motion of(CheckedScene scene, Extras extras) {
        return of(scene.root(), StageKeys.extent(scene.root()), new Pointers(), extras);
    }

    static Motion of(Node scene, Bounds view, Pointers pointers, Extras extras) {
        return Loader.KEY.isOnIn(scene)
                ? new StaggeredMotion(scene, view, pointers, extras)
                : new SimulatedMotion(scene, view, pointers, extras);
    }

    /** The state after the last step; a loader's dots count as balls. Read it, never write it. */
    Balls balls();

    /** What the last step hit. */
    Impacts impacts();

    /** Steps taken so far; a restart does not turn it back. */
    int steps();

    void step();

    /** Takes this many steps, or skips them where any moment can be computed directly. */
    void skip(int steps);

    /** The one frame that {@link #draw} updates. Squash and marks only show impacts that come after either is called. */
    Frame frame();

    /** How it looks at {@code blend} of the way through the last step, from 0 to 1. */
    Frame draw(double blend);

    /** Whether further steps would change nothing, in the state or in the look. */
    boolean isAtRest();

    /** Seconds after which it repeats exactly: a loader's period, or a scene's round once it has restarted. Else 0. */
    double loopSeconds();

    /** Goes on from where an earlier motion of a like scene is. */
    void carryOn(Motion earlier);
}
