package dev.hazumi.web;

import dev.hazumi.core.physics.World;
import dev.hazumi.core.play.Motion;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSObject;

/** What stands behind JavaScript's {@code Simulation}. */
public final class Run {
    private final Motion motion;

    Run(Motion motion) {
        this.motion = motion;
    }

    @JSExport
    public void skip(int steps) {
        motion.skip(steps);
    }

    @JSExport
    public double time() {
        return motion.steps() * World.STEP;
    }

    @JSExport
    public JSObject balls() {
        return Reports.balls(motion);
    }

    @JSExport
    public JSObject impacts() {
        return Reports.impacts(motion);
    }
}
