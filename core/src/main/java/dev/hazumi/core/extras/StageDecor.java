package dev.hazumi.core.extras;

import dev.hazumi.core.look.Frame;
import dev.hazumi.core.look.Look;
import dev.hazumi.core.parts.Part;
import dev.hazumi.core.play.SimulatedMotion;

/** A simulation's container, obstacles, strings, ripples, trails and faces. */
final class StageDecor extends FullDecor {
    private final SimulatedMotion motion;

    StageDecor(SimulatedMotion motion, Look look, Frame frame) {
        super(new Cast(motion.stage, look), look, frame);
        this.motion = motion;
        Prop container = Scenery.of(motion.stage).container;
        if (container != null) {
            add(new PropLayer(look, frame, container));
        }
    }

    @Override
    public void addScenery() {
        if (Look.TRAIL.isOnIn(look.settings)) {
            add(new RememberedTrail(cast, motion.stage.balls, look, frame));
        }
        add(new PropLayer(look, frame, Scenery.of(motion.stage).obstacles));
        for (Part part : motion.parts()) {
            if (part instanceof Shown shown) {
                add(shown.show(look, frame));
            }
        }
    }
}
