package dev.hazumi.core.extras;

import dev.hazumi.core.math.Bounds;
import dev.hazumi.core.math.Portable;
import dev.hazumi.core.math.SeededRandom;
import dev.hazumi.core.parts.Part;
import dev.hazumi.core.parts.Stage;
import dev.hazumi.core.physics.Balls;
import dev.hazumi.core.physics.Grid;
import dev.hazumi.core.physics.World;
import dev.hazumi.core.scene.PlayKeys;
import java.util.Arrays;

/** Makes the page's elements solid. Balls start clear of them, and a ball that one catches glides out. */
final class PageObstacles implements Part {
    /** The most elements that count. */
    static final int MOST = 1000;

    /** A ball is caught when its centre is nearer to an element than this, in radii; the solver does the rest. */
    private static final double CAUGHT = 0.75;
    /** A sleeper this many mean radii from an element may have it among its neighbours. */
    private static final double NEAR = 5;

    // Gliding speeds up by this much a step, to a top speed in mean sides of the room per second.
    private static final double GAIN = 0.06;
    private static final double TOP_SPEED = 0.7;

    private static final int TRIES = 100;

    private final Stage stage;
    private final Balls balls;
    private final PageBox[] slots;
    private final Exits exits;
    private final double meanRadius;

    // For a ball that glides: where it has come to, where it is bound, and the share of the top speed that it has.
    private final double[] x;
    private final double[] y;
    private final double[] exitX;
    private final double[] exitY;
    private final double[] pace;

    private boolean changed = true;

    PageObstacles(Stage stage) {
        this.stage = stage;
        balls = stage.balls;
        slots = Scenery.of(stage).pageBoxes;
        exits = new Exits(stage);
        x = balls.column();
        y = balls.column();
        exitX = balls.column();
        exitY = balls.column();
        pace = balls.column();
        double radii = 0;
        for (int i = 0; i < balls.count; i++) {
            radii += balls.radius[i];
        }
        meanRadius = (radii + 1) / (balls.count + 1);
    }

    /** Takes a host's boxes, as far as there are places for them. */
    void set(double[] boxes) {
        double padding = PlayKeys.PADDING.numberIn(PlayKeys.PAGE.in(stage.scene));
        int count = 0;
        for (int i = 0; i < boxes.length / PageBox.FIELDS && count < slots.length; i++) {
            double[] box = PageBox.read(boxes, i, padding, stage.room);
            if (box.length > 0) {
                change(count++, box);
            }
        }
        for (int i = count; i < slots.length; i++) {
            change(i, new double[0]);
        }
        for (int i = 0; changed && i < balls.count; i++) {
            if (balls.state[i] == Balls.AWAKE) {
                // Putting a ball where it is has the solver look around it again.
                stage.world.put(i, balls.x[i], balls.y[i]);
            }
        }
    }

    /** Moves each caught ball at once to a free place, from the seed. */
    @Override
    public void begin() {
        Grid grid = new Grid(balls.count);
        grid.reset(3 * meanRadius, stage.room.width(), stage.room.height());
        Bounds home = stage.enclosure.home();
        SeededRandom random = stage.random(0);
        for (int i = 0; i < balls.count; i++) {
            grid.visit(balls.x[i], balls.y[i], balls.radius[i], balls.radius[i], balls.isPresent(i) ? i : -1);
        }
        for (int i = 0; i < balls.count; i++) {
            pace[i] = 0;
            double radius = balls.radius[i];
            for (int tries = isCaught(i) ? TRIES : 0; tries > 0; tries--) {
                double toX = home.clampX(home.x(random.next()), radius);
                double toY = home.clampY(home.y(random.next()), radius);
                // In the end, any place outside the elements will do.
                if (exits.isFree(i, toX, toY) && (tries < TRIES / 4 || isAlone(grid, i, toX, toY))) {
                    grid.visit(toX, toY, radius, radius, i);
                    stage.world.put(i, toX, toY);
                    stage.jumped[i] = true;
                    break;
                }
            }
        }
        changed = true;
    }

    @Override
    public void act() {
        for (int i = 0; i < balls.count; i++) {
            if (changed || stage.jumped[i]) {
                boolean leaves = isCaught(i) && exits.find(i);
                pace[i] = leaves ? Math.max(pace[i], GAIN) : 0;
                x[i] = balls.x[i];
                y[i] = balls.y[i];
                exitX[i] = exits.x;
                exitY[i] = exits.y;
            }
            if (pace[i] > 0 && balls.isPresent(i)) {
                glide(i);
            }
        }
        changed = false;
    }

    private void glide(int ball) {
        double left = Portable.length(exitX[ball] - x[ball], exitY[ball] - y[ball]);
        double stride = pace[ball] * TOP_SPEED * World.STEP * (stage.room.width() + stage.room.height()) / 2;
        double share = stride < left ? stride / left : 1;
        x[ball] = Portable.mix(x[ball], exitX[ball], share);
        y[ball] = Portable.mix(y[ball], exitY[ball], share);
        pace[ball] = share < 1 ? Math.min(1, pace[ball] + GAIN) : 0;
        stage.world.setVelocity(ball, 0, 0);
        stage.world.put(ball, x[ball], y[ball]);
    }

    private void change(int index, double[] box) {
        if (!Arrays.equals(slots[index].box, box)) {
            wakeNear(slots[index]);
            slots[index].box = box;
            wakeNear(slots[index]);
            changed = true;
        }
    }

    private void wakeNear(PageBox slot) {
        for (int i = 0; i < balls.count; i++) {
            if (balls.state[i] == Balls.ASLEEP
                    && slot.distance(balls.x[i], balls.y[i], 0) < balls.radius[i] + NEAR * meanRadius) {
                stage.world.setVelocity(i, 0, 0);
            }
        }
    }

    private boolean isCaught(int ball) {
        for (int k = 0; k < slots.length && balls.isPresent(ball); k++) {
            if (slots[k].distance(balls.x[ball], balls.y[ball], 0) < CAUGHT * balls.radius[ball]) {
                return true;
            }
        }
        return false;
    }

    private boolean isAlone(Grid grid, int ball, double atX, double atY) {
        for (int k = grid.visit(atX, atY, balls.radius[ball], balls.radius[ball], -1) - 1; k >= 0; k--) {
            int other = grid.found[k];
            if (Portable.length(balls.x[other] - atX, balls.y[other] - atY)
                    < balls.radius[ball] + balls.radius[other]) {
                return false;
            }
        }
        return true;
    }
}
