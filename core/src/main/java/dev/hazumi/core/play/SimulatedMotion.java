package dev.hazumi.core.play;

import dev.hazumi.core.look.Frame;
import dev.hazumi.core.math.Bounds;
import dev.hazumi.core.math.Portable;
import dev.hazumi.core.parts.DelayedStart;
import dev.hazumi.core.parts.Drag;
import dev.hazumi.core.parts.Emitter;
import dev.hazumi.core.parts.Homes;
import dev.hazumi.core.parts.Kick;
import dev.hazumi.core.parts.Orbit;
import dev.hazumi.core.parts.Part;
import dev.hazumi.core.parts.Pointers;
import dev.hazumi.core.parts.Repulsion;
import dev.hazumi.core.parts.Restart;
import dev.hazumi.core.parts.RestitutionFromMass;
import dev.hazumi.core.parts.Stage;
import dev.hazumi.core.parts.VirtualPointer;
import dev.hazumi.core.physics.Balls;
import dev.hazumi.core.physics.Impacts;
import dev.hazumi.core.physics.World;
import dev.hazumi.core.scene.BallKeys;
import dev.hazumi.core.scene.Node;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A world of balls with the parts that its scene asks for. */
public final class SimulatedMotion implements Motion {
    public final Stage stage;
    /** Whether it answers the pointer and the keys. */
    public boolean interactive;

    private final Extras extras;
    private final List<Part> parts = new ArrayList<>();
    private @Nullable BallPicture picture;
    private int steps;
    private int loopSteps;

    SimulatedMotion(Node scene, Bounds view, Pointers pointers, Extras extras) {
        this.extras = extras;
        stage = new Stage(scene, view, extras.enclosure(scene, view), pointers);
        RestitutionFromMass.apply(stage);
        addParts(scene);
        begin();
    }

    /** Adds a part, which acts after those before it. */
    public void add(Part part) {
        parts.add(part);
    }

    /** In the order in which they act. Read it, never write it. */
    public List<Part> parts() {
        return parts;
    }

    /** Shows balls that were put somewhere between two steps. */
    public void redraw() {
        if (picture != null) {
            picture.follow();
        }
    }

    @Override
    public Balls balls() {
        return stage.balls;
    }

    @Override
    public Impacts impacts() {
        return stage.world.impacts;
    }

    @Override
    public int steps() {
        return steps;
    }

    @Override
    public void step() {
        if (picture != null) {
            picture.beforeStep();
        }
        stage.busy = stage.steps < 0;
        if (stage.busy) {
            stage.opacity = Portable.smooth(1 + (stage.steps + 1.0) / Restart.FADE_STEPS);
        } else {
            for (int i = 0; i < parts.size(); i++) {
                parts.get(i).act();
            }
            impacts().origin = (steps - stage.steps) * World.STEP;
            stage.world.step(stage.age());
        }
        stage.pointers.afterStep();
        stage.steps++;
        steps++;
        if (stage.finished) {
            restart();
        }
        if (picture != null) {
            picture.afterStep(steps * World.STEP);
        }
    }

    @Override
    public void skip(int count) {
        for (int i = 0; i < count; i++) {
            step();
        }
    }

    @Override
    public Frame frame() {
        return picture().frame;
    }

    @Override
    public Frame draw(double blend) {
        return picture().draw((steps - 1 + blend) * World.STEP, blend);
    }

    @Override
    public boolean isAtRest() {
        return steps > 0
                && !stage.busy
                && stage.world.isOver()
                && stage.pointers.virtualOpacity == 0
                && (picture == null || picture.isSettled(steps * World.STEP));
    }

    @Override
    public double loopSeconds() {
        return loopSteps * World.STEP;
    }

    @Override
    public void carryOn(Motion earlier) {
        steps = earlier.steps();
        if (earlier instanceof SimulatedMotion simulated) {
            stage.carryOn(simulated.stage);
            extras.carryOn(this, simulated);
            stage.busy = true;
        }
    }

    /** See {@link Part#key}. */
    public void key(int dx, int dy) {
        stage.pointers.attend();
        for (int i = 0; i < parts.size(); i++) {
            parts.get(i).key(dx, dy);
        }
    }

    /** The ball that a press at this point would grab, or -1. */
    public int grabbable(double x, double y) {
        return Drag.KEY.isOnIn(stage.scene) ? Drag.ballAt(stage, x, y) : -1;
    }

    private BallPicture picture() {
        if (picture == null) {
            picture = new BallPicture(this, extras);
        }
        return picture;
    }

    private void addParts(Node scene) {
        add(new DelayedStart(stage));
        for (int e = 0; e < stage.roster.entries.size(); e++) {
            if (BallKeys.EMIT.isOnIn(stage.roster.entries.at(e))) {
                add(new Emitter(stage, e));
            }
        }
        if (Restart.KEY.isOnIn(scene)) {
            add(new Restart(stage));
        }
        boolean repels = Repulsion.KEY.isOnIn(scene);
        boolean orbits = Orbit.KEY.isOnIn(scene);
        boolean drags = Drag.KEY.isOnIn(scene);
        boolean clicks = extras.answersClicks(stage);
        interactive = repels || orbits || drags || clicks;
        if (interactive) {
            add(new VirtualPointer(stage, drags && !repels && !orbits, repels || clicks));
        } else {
            stage.pointers.virtualOpacity = 0;
        }
        if (Kick.KEY.isOnIn(scene)) {
            add(new Kick(stage));
        }
        if (repels) {
            add(new Repulsion(stage));
        }
        if (Homes.KEY.isOnIn(scene)) {
            add(new Homes(stage));
        }
        if (orbits) {
            add(new Orbit(stage));
        }
        if (drags) {
            add(new Drag(stage));
        }
        extras.addParts(this);
    }

    private void begin() {
        stage.begin();
        for (int i = 0; i < parts.size(); i++) {
            parts.get(i).begin();
        }
    }

    /** The scene stands at its start while it fades in, so each round, from age 0, is the first one over again. */
    private void restart() {
        loopSteps = stage.steps + Restart.FADE_STEPS;
        stage.finished = false;
        stage.steps = -Restart.FADE_STEPS;
        stage.pointers.dropAll();
        impacts().clear();
        begin();
    }
}
