package dev.hazumi.core.play;

import org.jspecify.annotations.Nullable;

/**
 * What a host tells a player about pointers and keys. Places are in scene px, an id tells fingers apart, and times are
 * seconds on any steady clock. A scene that is not interactive ignores it all, and a paused one all but letting go.
 */
public final class Input {
    private final Player player;

    public Input(Player player) {
        this.player = player;
    }

    /** Whether the scene answers pointers and keys, and so should take focus. */
    public boolean isInteractive() {
        return interactive() != null;
    }

    /** Whether a press here would grab a ball. */
    public boolean canGrab(double x, double y) {
        SimulatedMotion motion = listening();
        return motion != null && motion.grabbable(x, y) >= 0;
    }

    public void move(int id, double x, double y, double seconds) {
        if (listening() != null) {
            player.pointers.move(id, x, y, seconds);
        }
    }

    /** Returns whether it grabbed a ball, and only then may the host capture the pointer. */
    public boolean press(int id, double x, double y, double seconds) {
        move(id, x, y, seconds);
        SimulatedMotion motion = listening();
        return motion != null && player.pointers.press(id, motion.grabbable(x, y), seconds);
    }

    /** Throws the ball that the pointer holds. */
    public void release(int id, double seconds) {
        player.pointers.release(id, seconds);
    }

    /** The pointer has left the scene, a finger was lifted, or the gesture was cancelled; a held ball drops. */
    public void leave(int id) {
        player.pointers.leave(id);
    }

    /** An arrow key, whose direction is ±1 on one axis, or Enter or Space with both 0. Returns whether it was used. */
    public boolean key(int dx, int dy) {
        SimulatedMotion motion = listening();
        if (motion != null) {
            motion.key(dx, dy);
        }
        return motion != null;
    }

    private @Nullable SimulatedMotion listening() {
        return player.paused ? null : interactive();
    }

    private @Nullable SimulatedMotion interactive() {
        return player.motion() instanceof SimulatedMotion simulated && simulated.interactive ? simulated : null;
    }
}
