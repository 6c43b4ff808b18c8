package dev.hazumi.core.parts;

import dev.hazumi.core.physics.World;

/** The pointers over a scene, and whether a person is at work with them. Times are seconds on any steady clock. */
public final class Pointers {
    /** The virtual pointer and ten fingers. */
    private static final int MOST = 11;
    /** For how long after a person's last input they count as being there, s. */
    private static final double ATTENTION = 4;

    /** The virtual pointer first. */
    public final Pointer[] all = new Pointer[MOST];
    /** Whether the scene may play by itself: off with reduced motion. */
    public boolean autoplay = true;
    /** How visible the virtual pointer is, from 0 to 1. */
    public double virtualOpacity;

    /** Whether the keys have the virtual pointer. */
    boolean steered;

    private double attention;

    public Pointers() {
        clear();
    }

    public Pointer virtual() {
        return all[0];
    }

    /** Whether a person has touched the scene lately, or still holds a ball. */
    public boolean hasAttention() {
        return attention > 0;
    }

    public void attend() {
        attention = ATTENTION;
    }

    /** Whether a person's own pointer is over the scene. */
    public boolean anyReal() {
        for (int i = 1; i < MOST; i++) {
            if (all[i].active) {
                return true;
            }
        }
        return false;
    }

    public void move(int id, double x, double y, double seconds) {
        steered = false;
        attend();
        find(id).move(x, y, seconds);
    }

    /** Presses a pointer that has moved to its place, with the ball under it or -1. Returns whether it holds it. */
    public boolean press(int id, int ball, double seconds) {
        int free = ball;
        for (int i = 0; i < MOST; i++) {
            if (all[i].held == ball) {
                // Another finger keeps its ball; the virtual pointer gives it up.
                if (all[i].down && i > 0) {
                    free = -1;
                } else {
                    all[i].held = -1;
                }
            }
        }
        find(id).press(free, seconds);
        return free >= 0;
    }

    public void release(int id, double seconds) {
        Pointer pointer = find(id);
        if (pointer.down) {
            pointer.release(seconds);
        }
    }

    /** The pointer has left or was cancelled; a ball that it still holds is dropped. */
    public void leave(int id) {
        release(id, Double.POSITIVE_INFINITY);
        Pointer pointer = find(id);
        if (pointer.active) {
            attend();
        }
        pointer.active = false;
    }

    /** Forgets every pointer and key, as before the first step. */
    public void clear() {
        for (int i = 0; i < MOST; i++) {
            all[i] = new Pointer();
        }
        attention = 0;
        virtualOpacity = 0;
        steered = false;
    }

    /** Lets go of every ball, whose numbers are about to mean something else. */
    public void dropAll() {
        for (Pointer pointer : all) {
            pointer.held = -1;
        }
    }

    public void afterStep() {
        attention -= World.STEP;
        for (int i = 0; i < MOST; i++) {
            all[i].pressed = false;
            if (i > 0 && all[i].held >= 0) {
                attend();
            }
        }
    }

    /** The pointer with this id, or a free one that takes it. */
    private Pointer find(int id) {
        Pointer free = all[MOST - 1];
        for (int i = MOST - 1; i > 0; i--) {
            boolean inUse = all[i].active || all[i].held >= 0;
            if (inUse && all[i].id == id) {
                return all[i];
            }
            free = inUse ? free : all[i];
        }
        free.id = id;
        return free;
    }
}
