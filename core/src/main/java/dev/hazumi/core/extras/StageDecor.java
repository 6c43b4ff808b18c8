package dev.hazumi.core.extras;

import dev.hazumi.core.look.Frame;
import dev.hazumi.core.look.Item;
import dev.hazumi.core.look.Look;
import dev.hazumi.core.math.Portable;
import dev.hazumi.core.parts.Part;
import dev.hazumi.core.parts.Stage;
import dev.hazumi.core.physics.Balls;
import dev.hazumi.core.physics.World;
import dev.hazumi.core.play.SimulatedMotion;
import dev.hazumi.core.scene.Node;

/** A simulation's container, obstacles, strings and ripples, and the memory that its trails and faces draw on. */
final class StageDecor extends FullDecor {
    private final SimulatedMotion motion;
    private final Stage stage;
    /** How many steps back a trail reaches. */
    private final double reach;
    /** For how many steps each ball is remembered. */
    private final int depth;
    /** For each ball a ring of its x, y and angle after the latest steps. */
    private final double[] past;

    private int steps;
    private int stepsAtRest;

    StageDecor(SimulatedMotion motion, Look look, Frame frame) {
        super(look, frame);
        this.motion = motion;
        stage = motion.stage;
        reach = Trail.seconds(look) / World.STEP;
        depth = (int) reach + 3;
        past = new double[3 * depth * stage.balls.count];
        Prop container = Scenery.of(stage).container;
        if (container != null) {
            show(container);
        }
    }

    @Override
    public void addScenery() {
        Trail.add(this, stage.balls.count);
        for (Prop prop : Scenery.of(stage).obstacles) {
            show(prop);
        }
        for (Part part : motion.parts()) {
            if (part instanceof Shown shown) {
                shown.show(this);
            }
        }
    }

    @Override
    public void afterStep() {
        Balls balls = stage.balls;
        steps++;
        stepsAtRest++;
        for (int i = 0; layers.size() > 0 && i < balls.count; i++) {
            // A ball that did not get to its place by moving there has always been there.
            for (int ago = steps == 1 || stage.jumped[i] ? depth - 1 : 0; ago >= 0; ago--) {
                int slot = slot(i, ago);
                past[slot] = balls.x[i];
                past[slot + 1] = balls.y[i];
                past[slot + 2] = balls.angle[i];
            }
            stepsAtRest = balls.state[i] == Balls.AWAKE ? 0 : stepsAtRest;
        }
    }

    @Override
    public boolean isSettled() {
        return stepsAtRest >= reach;
    }

    @Override
    Node entry(int ball) {
        return stage.roster.entry(ball);
    }

    @Override
    int indexInEntry(int ball) {
        return stage.roster.indexInEntry(ball);
    }

    @Override
    void recall(int ball, double ago, double seconds, double blend) {
        double stepsAgo = ago / World.STEP + 1 - blend;
        int later = slot(ball, (int) stepsAgo);
        int earlier = slot(ball, (int) stepsAgo + 1);
        x = Portable.mix(past[later], past[earlier], stepsAgo % 1);
        y = Portable.mix(past[later + 1], past[earlier + 1], stepsAgo % 1);
        angle = Portable.mix(past[later + 2], past[earlier + 2], stepsAgo % 1);
    }

    private int slot(int ball, int stepsAgo) {
        return 3 * (ball * depth + (steps + depth - stepsAgo) % depth);
    }

    /** One that moves fades with the balls at a restart, which puts it back. */
    private void show(Prop prop) {
        Item item = frame.add(prop.figure.art(look), Item.SCENERY, -1);
        prop.place(frame, item, 0, 1);
        if (!prop.move.isStill) {
            add((bodies, seconds, blend, opacity) -> prop.place(frame, item, seconds, opacity));
        }
    }
}
