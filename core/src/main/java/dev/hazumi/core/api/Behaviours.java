package dev.hazumi.core.api;

import dev.hazumi.Behaviour;
import dev.hazumi.core.extras.AllExtras;
import dev.hazumi.core.parts.Part;
import dev.hazumi.core.parts.Stage;
import dev.hazumi.core.play.Extras;
import dev.hazumi.core.play.SimulatedMotion;
import java.util.List;
import java.util.function.Supplier;

/** Every feature, and after them a program's own behaviours. */
public final class Behaviours extends AllExtras {
    /** Random streams from here up belong to behaviours, clear of those of parts and of placement. */
    private static final int STREAMS = 1 << 24;

    private final List<Supplier<? extends Behaviour>> factories;

    private Behaviours(List<Supplier<? extends Behaviour>> factories) {
        this.factories = factories;
    }

    public static Extras extras(List<Supplier<? extends Behaviour>> factories) {
        return factories.isEmpty() ? new AllExtras() : new Behaviours(factories);
    }

    @Override
    public void addParts(SimulatedMotion motion) {
        super.addParts(motion);
        motion.add(new Acting(motion.stage));
    }

    private final class Acting implements Part {
        private final Stage stage;
        private final StageWorld[] worlds = new StageWorld[factories.size()];

        Acting(Stage stage) {
            this.stage = stage;
        }

        /** New behaviours and new random numbers make each round of a restarting scene the same. */
        @Override
        public void begin() {
            for (int i = 0; i < worlds.length; i++) {
                worlds[i] = new StageWorld(
                        stage, stage.random(STREAMS + i), factories.get(i).get());
            }
        }

        @Override
        public void act() {
            for (StageWorld world : worlds) {
                world.act();
            }
        }
    }
}
