package dev.hazumi.core.parts;

import dev.hazumi.core.math.Bounds;
import dev.hazumi.core.math.Portable;
import dev.hazumi.core.physics.World;
import dev.hazumi.core.scene.Key;
import dev.hazumi.core.scene.Limits;
import dev.hazumi.core.scene.Node;
import dev.hazumi.core.scene.PlayKeys;
import dev.hazumi.core.scene.StageKeys;

/** Moves the virtual pointer: by the arrow keys or, until a person takes over, as a demonstration. */
public final class VirtualPointer implements Part {
    private static final Key AREA = StageKeys.area("area")
            .help("Where it roams, as left, top, width and height; by default the middle of the scene.");
    public static final Key SECONDS =
            Key.number("seconds", 1, Limits.SECONDS, 8).help("For one figure of eight, or for two throws.");
    private static final Key VISIBLE = Key.flag("visible", true).help("Whether a ring shows where it is.");
    public static final Key KEY = Key.group("demo", AREA, SECONDS, PlayKeys.CLICKS, VISIBLE)
            .or(Node.of(true))
            .help("The pointer that plays an interactive scene until a person takes over; false for none.");

    /** How far an arrow key moves it, as a share of the scene's mean side. */
    private static final double KEY_STRIDE = 0.1;
    /** The share of the way to its target that it covers in a step. */
    private static final double FOLLOW = 0.2;

    // As shares of the time for one throw: when it grabs, for how long it lifts, and for how long it swings.
    private static final double GRAB = 0.2;
    private static final double LIFT = 0.22;
    private static final double SWING = 0.05;

    private final Stage stage;
    private final Pointers pointers;
    private final Pointer pointer;
    private final Node demo;
    private final Bounds area;
    private final boolean throwing;
    private final boolean steerable;
    private double targetX;
    private double targetY;

    /** It shows how to throw where balls can be dragged, and the arrows steer it where it pushes them. */
    public VirtualPointer(Stage stage, boolean throwing, boolean steerable) {
        this.stage = stage;
        this.throwing = throwing;
        this.steerable = steerable;
        pointers = stage.pointers;
        pointer = pointers.virtual();
        demo = KEY.in(stage.scene);
        Bounds room = stage.room;
        area = AREA.isOnIn(demo)
                ? stage.spread(StageKeys.boundsOf(AREA.in(demo)))
                : new Bounds(room.x(0.2), room.y(0.3), room.x(0.8), room.y(0.7));
        targetX = pointer.active ? pointer.x : area.x(0.5);
        targetY = pointer.active ? pointer.y : area.y(0.5);
    }

    @Override
    public void act() {
        if (stage.steps == 0 && !pointers.steered) {
            aim(0.5, 0.5);
            pointer.move(targetX, targetY, 0);
            pointer.down = false;
        }
        pointers.steered &= pointers.hasAttention();
        boolean unattended = demo.isOn() && pointers.autoplay && !pointers.anyReal();
        boolean demonstrating = unattended && !pointers.hasAttention();
        stage.busy |= unattended;
        if (!demonstrating) {
            if (pointer.down) {
                pointer.release(Double.POSITIVE_INFINITY);
            }
        } else if (throwing && stage.balls.count > 0) {
            showThrow();
        } else {
            double phase = Portable.TURN * stage.age() / SECONDS.numberIn(demo);
            aim(0.5 + 0.5 * Portable.sin(phase), 0.5 + 0.5 * Portable.sin(2 * phase));
        }
        pointer.active = demonstrating || pointers.steered;
        if (pointer.active) {
            stage.busy = true;
            double x = Portable.mix(pointer.x, targetX, FOLLOW);
            pointer.move(x, Portable.mix(pointer.y, targetY, FOLLOW), stage.age());
        }
        boolean shown = pointers.steered || (demonstrating && VISIBLE.isOnIn(demo));
        pointers.virtualOpacity = Portable.clamp(pointers.virtualOpacity + (shown ? 4 : -4) * World.STEP, 0, 1);
    }

    @Override
    public void key(int dx, int dy) {
        if (steerable) {
            double stride = KEY_STRIDE * stage.room.meanSide();
            targetX = stage.room.clampX((pointers.steered ? targetX : pointer.x) + dx * stride, 0);
            targetY = stage.room.clampY((pointers.steered ? targetY : pointer.y) + dy * stride, 0);
            pointers.steered = true;
            pointer.pressed = dx == 0 && dy == 0;
        }
    }

    /** Goes to a ball, lifts it to one side, swings it up and across, and lets go; each ball and side in turn. */
    private void showThrow() {
        double throwsSoFar = 2 * stage.age() / SECONDS.numberIn(demo);
        int turn = (int) throwsSoFar;
        double phase = throwsSoFar - turn;
        int ball = turn % stage.balls.count;
        double side = turn % 2 == 0 ? 1 : -1;
        if (phase < GRAB) {
            double share = Portable.smooth(phase / GRAB) / 2;
            targetX = Portable.mix(targetX, stage.balls.x[ball], share);
            targetY = Portable.mix(targetY, stage.balls.y[ball], share);
        } else if (phase - GRAB < LIFT + SWING) {
            if (!pointer.down) {
                pointer.press(Drag.ballAt(stage, pointer.x, pointer.y), stage.age());
            }
            double swing = Math.max(0, (phase - GRAB - LIFT) / SWING);
            double share = swing > 0 ? 1 : Portable.smooth((phase - GRAB) / LIFT) / 3;
            targetX = Portable.mix(targetX, area.x(0.5 + side * (0.45 * swing - 0.5)), share);
            targetY = Portable.mix(targetY, area.y(1 - 0.8 * swing), share);
        } else if (pointer.down) {
            pointer.release(stage.age());
        }
    }

    private void aim(double across, double down) {
        targetX = area.x(across);
        targetY = area.y(down);
    }
}
