package dev.hazumi.editor.timeline;

import dev.hazumi.core.physics.World;
import dev.hazumi.core.play.Input;
import dev.hazumi.core.play.Player;
import dev.hazumi.core.scene.Limits;
import dev.hazumi.editor.document.Take;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.DoubleSupplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The editor's clock, for one setting or two side by side. An edit shows at once, with the balls going on from where
 * they are. Once the edits stop, the stage returns to the run that an export holds: from the start if it now differs.
 */
public final class Timeline {
    /** The length of a scene that does not repeat, s. */
    private static final double USUAL_LENGTH = 30;

    /** The quiet after an edit that ends the tuning, and after a pointer's move that ends the play, ms. */
    private static final double EDIT_QUIET = 450;

    private static final double POINTER_QUIET = 3000;

    /** How long a frame may work, ms: to play, and to reach a time that was asked for. */
    private static final double PLAY_BUDGET = 12;

    private static final double JUMP_BUDGET = 40;

    /** The most time that a frame catches up, s. */
    private static final double MOST_CATCH_UP = 0.1;

    /** Until this time, s, an edit is simply played again from the start. */
    private static final double EARLY = 0.3;

    public boolean playing = true;
    public double speed = 1;

    /** Seconds on the ruler, or 0 for the scene's own loop. */
    public double chosenLength;

    private final UnaryOperator<Player> copier;
    private final DoubleSupplier millis;
    private Reel reel;
    private @Nullable Reel pinned;

    /** The run from before the edits that are going on. */
    private @Nullable Recording beforeEdits;

    private double time;
    private boolean arrived = true;
    private double editedAt;
    private double touchedAt = Double.NEGATIVE_INFINITY;

    public Timeline(Take take, UnaryOperator<Player> copier, DoubleSupplier millis) {
        this.copier = copier;
        this.millis = millis;
        reel = new Reel(take, copier);
    }

    public Reel reel() {
        return reel;
    }

    public @Nullable Reel pinned() {
        return pinned;
    }

    public double time() {
        return time;
    }

    public double length() {
        if (chosenLength > 0 && !reel.player().isLoader()) {
            return chosenLength;
        }
        return Math.max(ownLength(reel), pinned == null ? 0 : ownLength(pinned));
    }

    /** Whether the stage shows {@link #time}; after a long jump in a large scene it takes some frames. */
    public boolean hasArrived() {
        return arrived;
    }

    /** How much of the way to {@link #time} is recorded, from 0 to 1; below 1, the stage waits for the rest. */
    public double progress() {
        return pinned == null ? progress(reel) : (progress(reel) + progress(pinned)) / 2;
    }

    /** While it waits for the recording, frames would only take time from that. */
    public boolean needsFrames() {
        return progress() == 1 && (playing || !arrived || beforeEdits != null);
    }

    /** Keeps a setting beside the one being edited, or none. */
    public void pin(@Nullable Take take) {
        pinned = take == null ? null : new Reel(take, copier);
        seek(take != null && playing ? 0 : time);
    }

    /** Shows another scene from its start. */
    public void open(Take take) {
        reel = new Reel(take, copier);
        seek(0);
    }

    /** Shows an edit of the scene. */
    public void retake(Take take) {
        Reel earlier = reel;
        reel = new Reel(take, copier);
        if (reel.player().isLoader() && earlier.player().isLoader()) {
            seek(time * reel.recording.loopSeconds() / earlier.recording.loopSeconds());
        } else if (reel.player().isLoader() || earlier.player().isLoader() || !reel.startsLike(earlier)) {
            seek(0);
        } else if (time <= EARLY || earlier.awaits(time)) {
            seek(time);
        } else {
            reel.carryOn(earlier);
            beforeEdits = beforeEdits == null ? earlier.recording : beforeEdits;
            editedAt = millis.getAsDouble();
        }
    }

    public void seek(double seconds) {
        time = Math.clamp(seconds, 0, length());
        arrived = false;
        beforeEdits = null;
        if (reel.hasStrayed()) {
            reel.rejoin(time);
        }
    }

    /** Pauses, and goes this many steps forwards or back. */
    public void step(int count) {
        playing = false;
        double steps = time / World.STEP;
        seek(((count > 0 ? Math.floor(steps + 1e-6) : Math.ceil(steps - 1e-6)) + count) * World.STEP);
    }

    /** Whether a person may play with the scene now. Input would make a comparison unfair. */
    public boolean takesInput() {
        return playing && pinned == null && progress() == 1;
    }

    /** The way in for a person's pointer and keys. The scene does not start over while they play with it. */
    public Input touch() {
        Input input = reel.input();
        touchedAt = input.isInteractive() ? millis.getAsDouble() : touchedAt;
        return input;
    }

    /** Lets real time pass, and brings the players to the present. */
    public void advance(double seconds) {
        double now = millis.getAsDouble();
        endEdits(now);
        boolean jumping = !arrived;
        if (playing && arrived) {
            time += Math.clamp(seconds, 0, MOST_CATCH_UP) * speed;
            if (time > length() && (now - touchedAt > POINTER_QUIET || time > Limits.SECONDS)) {
                seek(reel.player().isLoader() ? time % length() : 0);
            }
        }
        double deadline = now + (jumping ? JUMP_BUDGET : PLAY_BUDGET);
        BooleanSupplier hasTime = () -> millis.getAsDouble() < deadline;
        arrived = reel.approach(time, hasTime);
        if (!arrived && !jumping) {
            // A scene too large for the machine plays slowly rather than freezing the page.
            time = reel.player().time();
            arrived = true;
        }
        arrived &= pinned == null || pinned.approach(time, hasTime);
    }

    public boolean isPrepared() {
        return reel.recording.isComplete() && (pinned == null || pinned.recording.isComplete());
    }

    /** Records ahead for about this many ms, and returns whether there is more to record before the next frame. */
    public boolean prepare(double budget) {
        double deadline = millis.getAsDouble() + budget;
        for (Reel each : pinned == null ? List.of(reel) : List.of(reel, pinned)) {
            // During a jump it stops at the time that was asked for, so that the stage can take that very state.
            while (arrived ? !each.recording.isComplete() : each.awaits(time)) {
                if (millis.getAsDouble() >= deadline) {
                    return true;
                }
                each.recording.extend();
            }
        }
        return false;
    }

    private double progress(Reel of) {
        return of.awaits(time) ? of.recording.steps() * World.STEP / time : 1;
    }

    private static double ownLength(Reel of) {
        double loop = of.recording.loopSeconds();
        return loop > 0 ? Math.min(loop, Recording.SECONDS) : USUAL_LENGTH;
    }

    private void endEdits(double now) {
        if (beforeEdits != null && now - editedAt > EDIT_QUIET && reel.recording.reaches(time)) {
            seek(playing && !reel.recording.movesLike(beforeEdits) ? 0 : time);
        }
    }
}
