package dev.hazumi.core.play;

import dev.hazumi.core.look.Art;
import dev.hazumi.core.look.Frame;
import dev.hazumi.core.look.Item;
import dev.hazumi.core.look.Look;
import dev.hazumi.core.look.Shape;
import dev.hazumi.core.look.Wardrobe;
import dev.hazumi.core.math.Portable;
import dev.hazumi.core.parts.Pointer;
import dev.hazumi.core.parts.Stage;
import dev.hazumi.core.physics.Balls;
import dev.hazumi.core.physics.Impacts;
import dev.hazumi.core.physics.World;
import dev.hazumi.core.scene.BallKeys;
import dev.hazumi.core.scene.Node;
import dev.hazumi.core.scene.StageKeys;

/** Turns a stage into a frame. From the back: ground, shadows, obstacles, marks, balls and the virtual pointer. */
final class BallPicture {
    /** The virtual pointer's radius, as a share of the scene's mean side. */
    private static final double POINTER_SIZE = 0.02;

    final Frame frame;

    private final Stage stage;
    private final Balls balls;
    private final Pose[] poses;
    private final double squash;
    private final double stretch;
    private final Decor decor;
    private final int shadowKind;
    // Each is empty where the look has none of its kind.
    private final Item[] shadows;
    private final Item[] marks;
    private final Item[] bodies;
    private final Item pointer;
    private final double pointerRadius;
    private double lastOpacity;
    private double lastPointerX;
    private double lastPointerY;

    BallPicture(SimulatedMotion motion, Extras extras) {
        stage = motion.stage;
        balls = stage.balls;
        Look look = new Look(stage.scene);
        frame = new Frame(stage.view, look.background());
        squash = Look.SQUASH.numberIn(look.settings);
        stretch = Look.STRETCH.numberIn(look.settings) / 100;
        addGround(look);
        decor = extras.decor(motion, look, frame);
        shadowKind = shadowKind(look);
        shadows = new Item[shadowKind == Look.NO_SHADOW ? 0 : balls.count];
        Art shadow = Look.shadow();
        for (int i = 0; i < shadows.length; i++) {
            shadows[i] = frame.add(shadow, Item.SHADOW, i);
        }
        decor.addScenery();
        Wardrobe wardrobe = new Wardrobe(look, 1);
        marks = new Item[Look.MARKS.isOnIn(look.settings) ? balls.count : 0];
        for (int i = 0; i < marks.length; i++) {
            marks[i] = frame.add(outfit(wardrobe, i).mark(), Item.MARK, i);
        }
        bodies = new Item[balls.count];
        poses = new Pose[balls.count];
        for (int i = 0; i < balls.count; i++) {
            bodies[i] = decor.addBall(i, outfit(wardrobe, i).body());
            poses[i] = new Pose();
        }
        pointer = frame.add(look.pointer(), Item.POINTER, -1);
        pointerRadius = POINTER_SIZE * StageKeys.extent(stage.scene).meanSide();
        beforeStep();
        afterStep(0);
    }

    void beforeStep() {
        for (int i = 0; i < balls.count; i++) {
            remember(i);
            stage.pressX[i] = 0;
            stage.pressY[i] = 0;
        }
        lastOpacity = stage.opacity;
        lastPointerX = stage.pointers.virtual().x;
        lastPointerY = stage.pointers.virtual().y;
    }

    void afterStep(double time) {
        for (int i = 0; i < balls.count; i++) {
            Dent dent = poses[i].dent;
            if (stage.jumped[i]) {
                dent.time = Dent.LONG_AGO;
            }
            if (stage.struck[i]) {
                double speed = balls.speed(i);
                double nx = -balls.vx[i] / speed;
                double ny = -balls.vy[i] / speed;
                double back = balls.radius[i] + speed * World.STEP;
                double x = balls.x[i] + nx * back;
                double y = balls.y[i] + ny * back;
                dent.take(time - World.STEP, speed / Dent.FULL_BETWEEN_BALLS, x, y, nx, ny, true);
            }
        }
        for (int k = 0; k < stage.world.impacts.count(); k++) {
            dent(stage.world.impacts, k);
        }
        follow();
    }

    /** Takes in where the balls are now, and which of them jumped there. */
    void follow() {
        decor.afterStep();
        for (int i = 0; i < balls.count; i++) {
            if (stage.jumped[i]) {
                remember(i);
            }
            stage.jumped[i] = false;
            stage.struck[i] = false;
        }
    }

    boolean isSettled(double time) {
        for (Pose pose : poses) {
            if (time - World.STEP < pose.dent.time + Dent.SECONDS) {
                return false;
            }
        }
        return decor.isSettled();
    }

    Frame draw(double time, double blend) {
        double opacity = Portable.mix(lastOpacity, stage.opacity, blend);
        for (int i = 0; i < balls.count; i++) {
            double shown = balls.isPresent(i) ? opacity * (1 - stage.faded[i]) : 0;
            poses[i].strain(stage, i, time, squash, stretch);
            poses[i].place(frame, bodies[i], stage, time, blend, shown);
            if (shadows.length > 0) {
                Shadow.place(frame, shadows[i], shadowKind, bodies[i], balls.radius[i], stage.room.bottom());
            }
            if (marks.length > 0) {
                drawMark(i, time, shown);
            }
        }
        decor.draw(bodies, Math.max(0, stage.age() + (blend - 1) * World.STEP), blend, opacity);
        Pointer virtual = stage.pointers.virtual();
        double size = pointerRadius * (virtual.down ? 0.75 : 1);
        double x = Portable.mix(lastPointerX, virtual.x, blend);
        double y = Portable.mix(lastPointerY, virtual.y, blend);
        // In its first step it has no place to come from.
        double shown = stage.steps > 1 ? 0.85 * opacity * stage.pointers.virtualOpacity : 0;
        frame.place(pointer, x, y, size, size, 0, 0, shown);
        return frame;
    }

    private void remember(int ball) {
        poses[ball].lastX = balls.x[ball];
        poses[ball].lastY = balls.y[ball];
    }

    private void dent(Impacts impacts, int k) {
        int ball = impacts.ball(k);
        int other = impacts.other(k);
        double share = impacts.speed(k) / (other < 0 ? Dent.FULL_ON_SOLID : Dent.FULL_BETWEEN_BALLS);
        double nx = impacts.normalX(k);
        double ny = impacts.normalY(k);
        boolean marks = other < 0 || balls.radius[ball] <= balls.radius[other];
        poses[ball].dent.take(impacts.time(k), share, impacts.x(k), impacts.y(k), nx, ny, marks);
        if (other >= 0) {
            poses[other].dent.take(impacts.time(k), share, impacts.x(k), impacts.y(k), -nx, -ny, !marks);
        }
    }

    /** A ring that spreads from the point of touch, flattened against the surface there. */
    private void drawMark(int ball, double time, double opacity) {
        Dent dent = poses[ball].dent;
        double left = dent.marked ? dent.left(time) : 0;
        double size = balls.radius[ball] * (0.5 + 1.3 * dent.strength * (1 - left * left * left));
        double axis = left * dent.normalX == 0 ? 0 : Math.atan(-dent.normalX / dent.normalY);
        frame.place(marks[ball], dent.x, dent.y, size, 0.3 * size, axis, axis, 0.8 * dent.strength * left * opacity);
    }

    private Wardrobe.Outfit outfit(Wardrobe wardrobe, int ball) {
        return wardrobe.outfit(BallKeys.COLOR.in(stage.roster.entry(ball)).text(), ball);
    }

    private int shadowKind(Look look) {
        int chosen = Look.SHADOW.choiceIn(look.settings);
        Node walls = StageKeys.WALLS.in(stage.scene);
        boolean falls = StageKeys.GRAVITY.in(stage.scene).numberAt(1) > 0;
        boolean hasFloor = walls.isOn() && StageKeys.BOTTOM.isOnIn(walls) && !stage.enclosure.hasContainer();
        return chosen > 0 ? chosen : falls && hasFloor ? Look.FLOOR_SHADOW : Look.DROP_SHADOW;
    }

    private void addGround(Look look) {
        double halfHeight = (stage.view.bottom() - stage.room.bottom()) / 2;
        if (halfHeight > 0) {
            double halfWidth = stage.view.width() / 2;
            Art ground = new Art(
                    halfWidth, halfHeight, new Shape.Box(0, 0, halfWidth, halfHeight, 0, look.paint(Look.GROUND), 0));
            Item item = frame.add(ground, Item.SCENERY, -1);
            frame.place(item, stage.view.x(0.5), stage.room.bottom() + halfHeight, 1, 1, 0, 0, 1);
        }
    }
}
