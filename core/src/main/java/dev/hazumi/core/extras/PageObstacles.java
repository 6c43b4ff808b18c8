package dev.hazumi.core.extras;

import dev.hazumi.core.math.Bounds;
import dev.hazumi.core.math.SeededRandom;
import dev.hazumi.core.parts.Part;
import dev.hazumi.core.parts.Stage;
import dev.hazumi.core.physics.Balls;
import dev.hazumi.core.physics.Grid;
import dev.hazumi.core.physics.World;
import dev.hazumi.core.scene.PlayKeys;
import org.jspecify.annotations.Nullable;

/** Makes the page's elements solid. Balls start clear of them, and a ball that one catches glides out. */
final class PageObstacles implements Part {
    /** The most elements that count. */
    static final int MOST = 1000;

    /** A ball is caught when its centre is nearer to an element than this, in radii; the solver does the rest. */
    private static final double CAUGHT = 0.75;
    // Gliding speeds up by this much a step, to a top speed in mean sides of the room per second.
    private static final double GAIN = 0.06;
    private static final double TOP_SPEED = 0.7;
    private static final int TRIES = 100;

    private final Stage stage;
    private final Balls balls;
    private final Scenery scenery;
    // For a ball that glides: where it has come to, where it is bound, and the share of the top speed that it has.
    private final Point[] places;
    private final @Nullable Point[] exits;
    private final double[] pace;
    /** Whether an element has changed since the last step. */
    private boolean changed;

    PageObstacles(Stage stage) {
        this.stage = stage;
        balls = stage.balls;
        scenery = Scenery.of(stage);
        places = new Point[balls.count];
        exits = new Point[balls.count];
        pace = balls.column();
    }

    /** Takes a host's boxes, as far as there are places for them. Returns whether that changes any. */
    boolean set(double[] boxes) {
        double padding = PlayKeys.PADDING.numberIn(PlayKeys.PAGE.in(stage.scene));
        boolean differs = false;
        int at = 0;
        for (PageBox place : scenery.pageBoxes) {
            while (at < boxes.length && !PageBox.isObstacle(boxes, at, padding, stage.room)) {
                at += PageBox.FIELDS;
            }
            differs |= place.take(boxes, at, padding);
            at += PageBox.FIELDS;
        }
        changed |= differs;
        stage.busy |= differs;
        return differs;
    }

    /** Moves each caught ball at once to a free place, from the seed. */
    @Override
    public void begin() {
        Grid grid = scenery.grid(balls.count);
        Bounds home = scenery.home();
        SeededRandom random = stage.random(0);
        for (int i = 0; i < balls.count; i++) {
            if (balls.isPresent(i)) {
                grid.list(i, balls.x[i], balls.y[i], balls.radius[i]);
            }
        }
        for (int i = 0; i < balls.count; i++) {
            double radius = balls.radius[i];
            for (int tries = TRIES; tries > 0 && balls.isPresent(i) && isCaught(i); tries--) {
                double x = home.clampX(home.x(random.next()), radius);
                double y = home.clampY(home.y(random.next()), radius);
                // In the end, any place outside the elements will do.
                if (Scenery.isFree(stage, x, y, Exits.FITS * radius)
                        && (tries < TRIES / 4 || grid.find(x, y, radius) == 0)) {
                    grid.list(i, x, y, radius);
                    stage.world.put(i, x, y);
                    stage.jumped[i] = true;
                }
            }
        }
        changed = true;
    }

    @Override
    public void act() {
        for (int i = 0; i < balls.count; i++) {
            if (balls.isPresent(i)) {
                if (changed || stage.jumped[i]) {
                    places[i] = new Point(balls.x[i], balls.y[i]);
                    exits[i] = isCaught(i) ? Exits.nearest(stage, i, true) : null;
                    // Putting a ball where it is wakes it, and has the solver look around it again.
                    stage.world.put(i, balls.x[i], balls.y[i]);
                }
                glide(i, exits[i]);
            }
        }
        changed = false;
    }

    private void glide(int ball, @Nullable Point exit) {
        pace[ball] = exit == null ? 0 : Math.min(1, pace[ball] + GAIN);
        if (exit != null) {
            double left = places[ball].distanceTo(exit);
            double stride = pace[ball] * (TOP_SPEED * World.STEP) * stage.room.meanSide();
            places[ball] = places[ball].toward(exit, Math.min(stride, left));
            exits[ball] = stride < left ? exit : null;
            stage.world.setVelocity(ball, 0, 0);
            stage.world.put(ball, places[ball].x(), places[ball].y());
        }
    }

    private boolean isCaught(int ball) {
        for (int k = 0; k < scenery.pageBoxes.size(); k++) {
            if (scenery.pageBoxes.get(k).distance(balls.x[ball], balls.y[ball], 0) < CAUGHT * balls.radius[ball]) {
                return true;
            }
        }
        return false;
    }
}
