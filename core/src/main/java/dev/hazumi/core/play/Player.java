package dev.hazumi.core.play;

import dev.hazumi.core.look.Frame;
import dev.hazumi.core.math.Bounds;
import dev.hazumi.core.parts.Pointers;
import dev.hazumi.core.parts.Stage;
import dev.hazumi.core.physics.World;
import dev.hazumi.core.scene.BallKeys;
import dev.hazumi.core.scene.CheckedScene;
import dev.hazumi.core.scene.InvalidScene;
import dev.hazumi.core.scene.Limits;
import dev.hazumi.core.scene.Node;
import dev.hazumi.core.scene.StageKeys;
import org.jspecify.annotations.Nullable;

/**
 * Plays a scene against a clock, for the element, the Swing component and the exporters alike. Fixed steps are paid
 * for out of elapsed time, and a frame lies between the last two. A method that throws {@link InvalidScene} leaves the
 * player as it was.
 */
public final class Player {
    /** The most time that one call catches up, s, so that a tab which comes back does not race. */
    private static final double MOST_CATCH_UP = 0.1;
    /** Keeps a time that is a whole number of steps, but for rounding, from taking one more. */
    private static final double ROUNDING = 1e-6;

    /** Stopped by a person or a program; it answers no input meanwhile. */
    public boolean paused;
    /** Runs after each step of {@link #advance}, while the motion's impacts are those of that step. */
    public @Nullable Runnable afterStep;

    final Pointers pointers = new Pointers();

    private final Extras extras;
    private CheckedScene scene;
    private Motion motion;
    private double time;
    private double aspect;
    /** It differs from the aspect where added balls did not fit that shape, which is then not tried again. */
    private double wantedAspect;
    /** The entries of balls that were added during play. */
    private Node added = Node.list();

    public Player(CheckedScene scene, Extras extras) {
        this.scene = scene;
        this.extras = extras;
        motion = start(scene, added, aspect);
        motion.frame();
    }

    public CheckedScene scene() {
        return scene;
    }

    /** The present motion. A change of scene, shape or balls, and seeking back, replace it. */
    public Motion motion() {
        return motion;
    }

    /** Seconds of scene time. */
    public double time() {
        return time;
    }

    /** The picture at the present time. It is another object, all damaged, whenever the motion was replaced. */
    public Frame frame() {
        return motion.draw(Math.min(1, time / World.STEP - motion.steps() + 1));
    }

    public boolean isLoader() {
        return motion instanceof StaggeredMotion;
    }

    /** Whether {@link #advance} would change anything; while it is false, a host asks for no frames. */
    public boolean needsFrames() {
        return !paused && (isLoader() || pointers.hasAttention() || (pointers.autoplay && !motion.isAtRest()));
    }

    /** Lets real time pass. */
    public void advance(double seconds) {
        if (needsFrames() && seconds > 0) {
            time += Math.min(seconds, MOST_CATCH_UP);
            while (motion.steps() < stepsDue()) {
                motion.step();
                if (afterStep != null) {
                    afterStep.run();
                }
            }
        }
    }

    /** Goes to a time, up to an hour. Going forwards plays on unseen; going back plays from the start. */
    public void seek(double seconds) {
        time = seconds > 0 ? Math.min(seconds, Limits.SECONDS) : 0;
        if (stepsDue() < motion.steps()) {
            boolean[] removed = isLoader() ? new boolean[0] : stage().removed;
            rewind();
            for (int i = 0; i < removed.length; i++) {
                if (removed[i]) {
                    removeBall(i);
                }
            }
        }
        // The way there is that of the demonstration, also where nothing plays by itself.
        boolean autoplay = pointers.autoplay;
        pointers.autoplay = true;
        motion.skip(stepsDue() - motion.steps());
        pointers.autoplay = autoplay;
    }

    /** Starts the scene as it was written, without the balls that were added or removed. */
    public void reset() {
        added = Node.list();
        rewind();
        time = 0;
        setReducedMotion(!pointers.autoplay);
    }

    /** With reduced motion the scene stands still, at its {@code still} if it had not begun, until a person acts. */
    public void setReducedMotion(boolean reduced) {
        pointers.autoplay = !reduced;
        if (reduced && !isLoader()) {
            // Caught in the fade of a restart, it would stand there as a blank.
            if (stage().opacity < 1) {
                seek(0);
            }
            double still = SceneFormat.STILL.numberIn(scene.root());
            if (time < still) {
                seek(still);
            }
            pointers.virtualOpacity = 0;
        }
    }

    /** Changes the scene without a restart: each ball that both have goes on from where it is. */
    public void retune(CheckedScene changed) {
        carryOn(changed, added, aspect);
    }

    /** Makes the world as wide as {@code boxAspect} times its height, by growing it; 0 keeps the scene's shape. */
    public void fill(double boxAspect) {
        if (boxAspect != wantedAspect) {
            wantedAspect = boxAspect;
            carryOn(scene, added, boxAspect);
        }
    }

    /** Adds a ball or a group, given as an entry of {@code balls}, and returns the number of its first ball. */
    public int addBalls(Node entry) {
        int own = BallKeys.BALLS.in(scene.root()).size();
        Stage before = stage();
        // A single ball takes the place of one that was added and removed, so that coming and going costs no memory.
        int index = 0;
        while (index < added.size()
                && !(BallKeys.COUNT.numberIn(entry) * BallKeys.COUNT.numberIn(added.at(index)) == 1
                        && before.removed[before.roster.firstBall[own + index]])) {
            index++;
        }
        boolean reused = index < added.size();
        carryOn(scene, added.with(index, entry), aspect);
        int first = stage().roster.firstBall[own + index];
        if (reused) {
            stage().removed[first] = false;
            stage().launch(first);
        }
        return first;
    }

    /** Takes a ball out until the next reset; the others keep their numbers. */
    public void removeBall(int ball) {
        if (ball >= 0 && ball < motion.balls().count) {
            stage().removed[ball] = true;
            stage().world.remove(ball);
            stage().busy = true;
        }
    }

    private Stage stage() {
        if (motion instanceof SimulatedMotion simulated) {
            return simulated.stage;
        }
        throw new InvalidScene("loader", "give either loader or balls");
    }

    private int stepsDue() {
        return (int) Math.ceil(time / World.STEP - ROUNDING);
    }

    private void rewind() {
        pointers.clear();
        motion = start(scene, added, aspect);
        motion.frame();
    }

    private void carryOn(CheckedScene changed, Node entries, double shape) {
        Motion next = start(changed, entries, shape);
        next.carryOn(motion);
        next.frame();
        scene = changed;
        added = entries;
        aspect = shape;
        motion = next;
    }

    private Motion start(CheckedScene from, Node entries, double shape) {
        Node root = from.root();
        if (entries.size() > 0) {
            Node own = BallKeys.BALLS.in(root);
            Node[] all = new Node[own.size() + entries.size()];
            for (int i = 0; i < all.length; i++) {
                all[i] = i < own.size() ? own.at(i) : entries.at(i - own.size());
            }
            root = SceneReader.read(root.with("balls", Node.list(all)), from.host())
                    .root();
        }
        return Motion.of(root, view(root, shape), pointers, extras);
    }

    /** The scene's rectangle grown to the box's shape: on both sides, but only upwards where things fall. */
    private static Bounds view(Node root, double aspect) {
        Bounds own = StageKeys.extent(root);
        double wider = Math.max(0, Math.min(Limits.LENGTH, own.height() * aspect) - own.width()) / 2;
        double taller = aspect > 0 ? Math.max(0, Math.min(Limits.LENGTH, own.width() / aspect) - own.height()) : 0;
        double below = StageKeys.GRAVITY.in(root).numberAt(1) > 0 ? 0 : taller / 2;
        return new Bounds(own.left() - wider, below - taller, own.right() + wider, own.bottom() + below);
    }
}
