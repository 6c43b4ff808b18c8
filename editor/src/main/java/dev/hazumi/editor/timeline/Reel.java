package dev.hazumi.editor.timeline;

import dev.hazumi.core.physics.Balls;
import dev.hazumi.core.physics.World;
import dev.hazumi.core.play.Input;
import dev.hazumi.core.play.Player;
import dev.hazumi.editor.document.Take;
import java.util.function.BooleanSupplier;
import java.util.function.UnaryOperator;

/** One setting of the scene on the stage: its recording, and the player that is shown. */
public final class Reel {
    /** A way that is shorter by less than this, s, is not worth a copy. */
    private static final double WORTH_A_COPY = 0.25;

    /** A time that is no further ahead than this, s, is played to whether or not it is recorded. */
    private static final double NEAR = 1;

    public final Take take;
    public final Recording recording;

    private Player player;
    private boolean strayed;

    Reel(Take take, UnaryOperator<Player> copier) {
        this.take = take;
        recording = new Recording(take.start(), copier);
        player = recording.resume(0);
    }

    public Player player() {
        return player;
    }

    /** Whether an edit or a pointer has led the player away from the recorded run. */
    public boolean hasStrayed() {
        return strayed;
    }

    /** Takes a pointer's or a key's input, which the recording knows nothing of. */
    public Input input() {
        Input input = new Input(player);
        strayed |= input.isInteractive();
        return input;
    }

    /** Lets the balls go on from where they are in an earlier setting, which is not shown again. */
    void carryOn(Reel earlier) {
        earlier.player.retune(take.whole());
        player = earlier.player;
        strayed = true;
    }

    /** Returns to the recorded run, at or before this time. */
    void rejoin(double seconds) {
        player = recording.resume(seconds);
        strayed = false;
    }

    /** Whether this time is so far ahead that the player should wait for the recording, and not play the way too. */
    boolean awaits(double seconds) {
        return !strayed && !player.isLoader() && seconds > player.time() + NEAR && !recording.reaches(seconds);
    }

    /** Moves towards a time for as long as there is time to work, and returns whether it is there. */
    boolean approach(double seconds, BooleanSupplier hasTime) {
        if (seconds < player.time()) {
            rejoin(seconds);
        }
        if (awaits(seconds)) {
            return false;
        }
        if (!strayed && recording.stateTime(seconds) > player.time() + WORTH_A_COPY) {
            rejoin(seconds);
        }
        do {
            player.seek(player.isLoader() ? seconds : Math.min(seconds, player.time() + 2 * World.STEP));
        } while (player.time() < seconds && hasTime.getAsBoolean());
        return player.time() >= seconds;
    }

    /** Whether the balls that both settings have start alike, so that a change can show without a restart. */
    boolean startsLike(Reel other) {
        Balls mine = take.start().motion().balls();
        Balls theirs = other.take.start().motion().balls();
        boolean alike = true;
        for (int i = 0; alike && i < Math.min(mine.count, theirs.count); i++) {
            alike = mine.x[i] == theirs.x[i]
                    && mine.y[i] == theirs.y[i]
                    && mine.vx[i] == theirs.vx[i]
                    && mine.vy[i] == theirs.vy[i];
        }
        return alike;
    }
}
