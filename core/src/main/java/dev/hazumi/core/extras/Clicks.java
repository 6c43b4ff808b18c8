package dev.hazumi.core.extras;

import dev.hazumi.core.look.Art;
import dev.hazumi.core.look.Frame;
import dev.hazumi.core.look.Item;
import dev.hazumi.core.look.Look;
import dev.hazumi.core.look.Shape;
import dev.hazumi.core.math.Bounds;
import dev.hazumi.core.math.Portable;
import dev.hazumi.core.parts.Drag;
import dev.hazumi.core.parts.Part;
import dev.hazumi.core.parts.Pointer;
import dev.hazumi.core.parts.Stage;
import dev.hazumi.core.parts.VirtualPointer;
import dev.hazumi.core.physics.World;
import dev.hazumi.core.scene.Node;
import dev.hazumi.core.scene.PlayKeys;
import dev.hazumi.core.scene.StageKeys;

/** Has the demonstration pointer click now and then, and answers every click with a ripple. It acts first. */
final class Clicks implements Part, Shown {
    private static final double RIPPLE_SECONDS = 0.45;
    /** A ripple's last radius, as a share of the scene's mean side. */
    private static final double RIPPLE_SIZE = 0.085;

    private final Stage stage;
    /** From one click of the demonstration to the next. */
    private final double interval;

    // The latest click.
    private double x;
    private double y;
    private double age;

    Clicks(Stage stage) {
        this.stage = stage;
        Node demo = VirtualPointer.KEY.in(stage.scene);
        interval = VirtualPointer.SECONDS.numberIn(demo) / PlayKeys.CLICKS.numberIn(demo);
    }

    /** A press that grabs a ball is no click. */
    static boolean isClicking(Stage stage, Pointer pointer) {
        // After a quick tap, the ball has been let go by now.
        return pointer.pressed
                && pointer.held < 0
                && !(pointer != stage.pointers.virtual()
                        && Drag.KEY.isOnIn(stage.scene)
                        && Drag.ballAt(stage, pointer.x, pointer.y) >= 0);
    }

    @Override
    public void begin() {
        age = -RIPPLE_SECONDS;
    }

    @Override
    public void act() {
        Pointer virtual = stage.pointers.virtual();
        // The first comes early, so that a scene which waits for clicks is not empty for long.
        double due = interval * (Math.floor(stage.age() / interval - 0.2) + 0.2);
        if (virtual.active && !virtual.down && !stage.pointers.hasAttention() && stage.reaches(due)) {
            virtual.pressed = true;
        }
        for (Pointer pointer : stage.pointers.all) {
            if (isClicking(stage, pointer)) {
                x = pointer.x;
                y = pointer.y;
                age = stage.age();
            }
        }
        stage.busy |= stage.age() < age + RIPPLE_SECONDS + World.STEP;
    }

    @Override
    public Layer show(Look look, Frame frame) {
        Item ripple = frame.add(new Art(1, 1, Shape.Box.circle(0.97, look.paint(Look.INK), 0.06)), Item.POINTER, -1);
        Bounds extent = StageKeys.extent(stage.scene);
        double largest = RIPPLE_SIZE * (extent.width() + extent.height()) / 2;
        return (bodies, seconds, blend, opacity) -> {
            double left = Portable.clamp(1 - (seconds - age) / RIPPLE_SECONDS, 0, 1);
            double size = largest * (1 - 0.75 * left * left * left);
            // A still has no ripple frozen in it.
            boolean plays = stage.pointers.autoplay || stage.pointers.hasAttention();
            frame.place(ripple, x, y, size, size, 0, 0, plays ? 0.6 * left * left * opacity : 0);
        };
    }
}
