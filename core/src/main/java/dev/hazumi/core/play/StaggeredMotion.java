package dev.hazumi.core.play;

import dev.hazumi.core.look.Frame;
import dev.hazumi.core.look.Item;
import dev.hazumi.core.look.Look;
import dev.hazumi.core.look.Wardrobe;
import dev.hazumi.core.math.Bounds;
import dev.hazumi.core.math.Portable;
import dev.hazumi.core.parts.Pointers;
import dev.hazumi.core.physics.Balls;
import dev.hazumi.core.physics.Impacts;
import dev.hazumi.core.physics.World;
import dev.hazumi.core.scene.Node;
import dev.hazumi.core.stagger.Formation;
import dev.hazumi.core.stagger.Loader;

/** A loader's dots as a motion. With reduced motion they stay at rest, and a gentle fade passes along them. */
public final class StaggeredMotion implements Motion {
    /** One round of the fade takes this long, s, and dims a dot to this opacity. */
    public static final double FADE_SECONDS = 2.4;

    public static final double FADE_OPACITY = 0.35;

    public final Loader loader;

    private final Pointers pointers;
    private final Balls balls;
    private final Impacts impacts = new Impacts(0);
    private final Frame frame;
    private final Decor decor;
    private final Droplet droplet;
    private final Item[] droplets;
    private final Item[] dots;
    private int steps;
    private int stepsInBalls = -1;
    /** Seconds added to the clock, so that a change of tempo during play does not make the dots jump. */
    private double offset;

    StaggeredMotion(Node scene, Bounds view, Pointers pointers, Extras extras) {
        this.pointers = pointers;
        loader = extras.loader(scene);
        droplet = new Droplet(loader);
        balls = new Balls(loader.count);
        Look look = new Look(scene);
        frame = new Frame(view, look.background());
        decor = extras.decor(loader, Loader.KEY.in(scene), pointers, look, frame);
        Wardrobe capsules = new Wardrobe(look, loader.height / loader.width);
        Wardrobe drops = new Wardrobe(look, 1);
        droplets = new Item[loader.count];
        dots = new Item[loader.count];
        for (int i = 0; i < loader.count; i++) {
            droplets[i] = frame.add(drops.outfit("", i).body(), Item.DROPLET, i);
            dots[i] = decor.addBall(i, capsules.outfit("", i).body());
            balls.state[i] = Balls.AWAKE;
            balls.radius[i] = loader.width / 2;
        }
    }

    @Override
    public Balls balls() {
        Formation places = loader.formation;
        for (int i = 0; stepsInBalls != steps && i < loader.count; i++) {
            double at = loader.frame(i, offset + steps * World.STEP);
            double lift = loader.profile.lift(at);
            double speed = loader.profile.speed(at) * loader.fps;
            balls.x[i] = places.x[i] + places.upX[i] * lift;
            balls.y[i] = places.y[i] + places.upY[i] * lift;
            // Adding zero turns −0 into 0.
            balls.vx[i] = places.upX[i] * speed + 0.0;
            balls.vy[i] = places.upY[i] * speed + 0.0;
        }
        stepsInBalls = steps;
        return balls;
    }

    @Override
    public Impacts impacts() {
        return impacts;
    }

    @Override
    public int steps() {
        return steps;
    }

    @Override
    public void step() {
        steps++;
    }

    @Override
    public void skip(int count) {
        steps += count;
    }

    @Override
    public Frame frame() {
        return frame;
    }

    @Override
    public Frame draw(double blend) {
        double time = offset + (steps - 1 + blend) * World.STEP;
        Formation places = loader.formation;
        double half = loader.width / 2;
        boolean moves = pointers.autoplay;
        for (int i = 0; i < loader.count; i++) {
            double at = loader.frame(i, time);
            double axis = Math.atan2(places.upX[i], -places.upY[i]);
            double drop = moves ? droplet.radius(at) : 0;
            place(droplets[i], droplet.lift(at), drop, drop, 0, drop > 0 ? 1 : 0);
            if (moves) {
                place(
                        dots[i],
                        loader.profile.lift(at),
                        half * loader.profile.wideness(at),
                        half * loader.stretch(at),
                        axis,
                        loader.profile.opacity(at));
            } else {
                double phase = time / FADE_SECONDS - places.delay[i] / loader.profile.period();
                place(
                        dots[i],
                        0,
                        half,
                        half,
                        axis,
                        Portable.mix(1, FADE_OPACITY, 0.5 - 0.5 * Math.cos(Portable.TURN * phase)));
            }
        }
        decor.draw(dots, time, blend, 1);
        return frame;
    }

    @Override
    public boolean isAtRest() {
        return false;
    }

    @Override
    public double loopSeconds() {
        return loader.profile.period() / loader.fps;
    }

    @Override
    public void carryOn(Motion earlier) {
        steps = earlier.steps();
        if (earlier instanceof StaggeredMotion staggered) {
            double time = steps * World.STEP;
            offset = (staggered.offset + time) * (loopSeconds() / staggered.loopSeconds()) - time;
        }
    }

    private void place(Item item, double lift, double scaleX, double scaleY, double axis, double opacity) {
        Formation places = loader.formation;
        double x = places.x[item.ball] + places.upX[item.ball] * lift;
        double y = places.y[item.ball] + places.upY[item.ball] * lift;
        // A round dot need not turn to point its way, so the light on it stays where it is.
        frame.place(item, x, y, scaleX, scaleY, axis, loader.height > loader.width ? axis : 0, opacity);
    }
}
