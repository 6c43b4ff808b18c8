package dev.hazumi.core.physics;

import dev.hazumi.core.math.Bounds;

/** A scene's walls and obstacles, with a way to find those near a ball. */
public class Solids {
    private static final int CELLS_PER_SOLID = 3;

    /** The walls first. */
    public final Solid[] all;

    public final int wallCount;

    final Grid grid;

    final Bounds room;

    /** No wall reaches into the room. */
    public Solids(Solid[] all, int wallCount, Bounds room) {
        this.all = all;
        this.room = room;
        this.wallCount = wallCount;
        grid = new Grid(CELLS_PER_SOLID * all.length);
        // Large obstacles get large cells, or each would be listed in thousands.
        double covered = area(room);
        for (int i = wallCount; i < all.length; i++) {
            covered += Math.min(area(all[i].bounds()), area(room)) / CELLS_PER_SOLID;
        }
        grid.reset(Math.sqrt(covered / (CELLS_PER_SOLID * all.length + 1)));
        // Walls are left out, since each would be in every cell.
        for (int i = wallCount; i < all.length; i++) {
            grid.list(i, all[i].bounds());
        }
    }

    /**
     * Finds the solids that are ever within {@code reach} of a point, some of them twice, and returns how many. An
     * endless reach finds only the walls.
     */
    public final int near(double x, double y, double reach) {
        int obstacles = wallCount < all.length && reach < Double.POSITIVE_INFINITY ? grid.find(x, y, reach) : 0;
        int candidates = obstacles + (room.isNear(x, y, -reach) ? 0 : wallCount);
        int count = 0;
        for (int k = 0; k < candidates; k++) {
            int solid = k < obstacles ? found(k) : k - obstacles;
            if (isNear(solid, x, y, reach)) {
                grid.cells.note(count++, solid);
            }
        }
        return count;
    }

    /** The number of a solid that {@link #near} found last. */
    public final int found(int k) {
        return grid.found(k);
    }

    protected boolean isNear(int solid, double x, double y, double reach) {
        return all[solid].distance(x, y, 0) < reach;
    }

    /** False only if all are still and convex. */
    protected boolean areRestless() {
        return false;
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

    /**
     * Lets time pass for a ball that waits where it is, with its x and y in {@code place} from {@code at}. Solids that
     * move or are hollow must push it out.
     */
    protected void shove(double[] place, int at, double radius, double from, double to) {}

    /** Whether a ball of this radius would touch no solid at that place and time. */
    public boolean isClear(double x, double y, double radius, double time) {
        for (int k = near(x, y, radius) - 1; k >= 0; k--) {
            if (all[found(k)].distance(x, y, time) < radius - 1e-7) {
                return false;
            }
        }
        return true;
    }

    private static double area(Bounds box) {
        return box.width() * box.height();
    }
}
