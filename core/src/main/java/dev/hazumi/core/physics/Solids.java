package dev.hazumi.core.physics;

import dev.hazumi.core.math.Bounds;

/** A scene's walls and obstacles, with a way to find those near a ball. */
public class Solids {
    /** The walls first. */
    public final Solid[] all;

    public final int wallCount;
    /** The numbers of the solids that the last search found. */
    public final int[] found;

    private final Bounds room;
    private final Bounds[] bounds;
    private final Grid obstacles;

    /** No wall reaches into the room. */
    public Solids(Solid[] all, int wallCount, Bounds room) {
        this.all = all;
        this.room = room;
        this.wallCount = wallCount;
        found = new int[all.length];
        bounds = new Bounds[all.length];
        obstacles = new Grid(all.length);
        double cellSize = Math.sqrt(room.width() * room.height() / (2 * all.length + 1));
        obstacles.reset(cellSize, room.width(), room.height());
        for (int i = 0; i < all.length; i++) {
            Bounds box = all[i].bounds();
            bounds[i] = box;
            if (i >= wallCount) {
                obstacles.visit(box.x(0.5), box.y(0.5), box.width() / 2, box.height() / 2, i);
            }
        }
    }

    /** Puts the solids that are ever within {@code reach} of a point in {@link #found}, and returns their number. */
    public int near(double x, double y, double reach) {
        int candidates = wallCount + (all.length > wallCount ? obstacles.visit(x, y, reach, reach, -1) : 0);
        boolean clearOfWalls = room.isNear(x, y, -reach);
        int count = 0;
        for (int k = clearOfWalls ? wallCount : 0; k < candidates; k++) {
            int i = k < wallCount ? k : obstacles.found[k - wallCount];
            if (bounds[i].isNear(x, y, reach) && (all[i].topSpeed() > 0 || all[i].distance(x, y, 0) < reach)) {
                found[count++] = i;
            }
        }
        return count;
    }

    /** Moves a ball that is deep in a wall back to its surface. */
    public void keepWithinWalls(Balls balls, int ball) {
        for (int w = 0; w < wallCount; w++) {
            double gap = all[w].distance(balls.x[ball], balls.y[ball], 0) - balls.radius[ball];
            if (gap < (Tuning.CORE - 1) * balls.radius[ball]) {
                balls.x[ball] -= gap * all[w].normalX;
                balls.y[ball] -= gap * all[w].normalY;
            }
        }
    }

    /** Lets time pass for a ball that waits where it is. Solids that move or are hollow must push it out. */
    protected void shove(Balls balls, int ball, double from, double to) {}

    /** Whether a ball of this radius would touch no solid at that place and time. */
    public boolean isClear(double x, double y, double radius, double time) {
        for (int k = near(x, y, radius) - 1; k >= 0; k--) {
            if (all[found[k]].distance(x, y, time) < radius - 1e-7) {
                return false;
            }
        }
        return true;
    }
}
