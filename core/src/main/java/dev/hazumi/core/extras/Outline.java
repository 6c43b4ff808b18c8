package dev.hazumi.core.extras;

import dev.hazumi.core.look.Paint;
import dev.hazumi.core.look.Shape;
import dev.hazumi.core.math.Portable;
import dev.hazumi.core.physics.Block;
import dev.hazumi.core.physics.Solid;
import dev.hazumi.core.play.Decor;
import dev.hazumi.core.scene.Node;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A way round of corners and straight sides, where side i leads from corner i to the next. A corner may be round and a
 * side may be open. A ring is one round corner, with its gap as the only side.
 */
final class Outline {
    // Where the way arrives at each corner, and where it leaves it.
    private final double[] inX;
    private final double[] inY;
    private final double[] outX;
    private final double[] outY;
    private final @Nullable Arc[] arcs;
    private final boolean[] open;
    private final double thickness;

    private Outline(boolean[] open, double thickness) {
        this.open = open;
        this.thickness = thickness;
        inX = new double[open.length];
        inY = new double[open.length];
        outX = new double[open.length];
        outY = new double[open.length];
        arcs = new Arc[open.length];
    }

    static Outline ring(double x, double y, double radius, double gap, double thickness) {
        Outline ring = new Outline(new boolean[] {gap > 0}, thickness);
        double halfGap = radius * Portable.sin(gap / 2);
        ring.inX[0] = x + halfGap;
        ring.outX[0] = x - halfGap;
        ring.inY[0] = y - radius * Portable.cos(gap / 2);
        ring.outY[0] = ring.inY[0];
        ring.arcs[0] = new Arc(x, y, ring.inX[0], ring.inY[0], 0, 1, thickness);
        return ring;
    }

    /** Corners are rounded as far as their sides leave room, except beside an open side. */
    static Outline polygon(Node corners, boolean[] open, double rounding, double thickness) {
        Outline polygon = new Outline(open, thickness);
        for (int i = 0; i < open.length; i++) {
            int before = (i + open.length - 1) % open.length;
            double radius = open[i] || open[before] ? 0 : rounding;
            polygon.setCorner(i, corners.at(before), corners.at(i), corners.at(polygon.next(i)), radius);
        }
        return polygon;
    }

    boolean isClosed() {
        return firstOpen() == open.length;
    }

    /** One solid for each side and each round corner, so that a ball in a hollow meets both its faces. */
    Solid[] solids() {
        Solid[] solids = new Solid[2 * open.length];
        int count = 0;
        for (int i = 0; i < open.length; i++) {
            Arc arc = arcs[i];
            if (arc != null) {
                solids[count++] = arc;
            }
            if (!open[i] && open.length > 1) {
                solids[count++] = new Block(outX[i], outY[i], inX[next(i)], inY[next(i)], 0, thickness / 2);
            }
        }
        return Arrays.copyOf(solids, count);
    }

    /** Whether a point is inside, with open sides counting as shut. */
    boolean contains(double x, double y) {
        boolean inside = false;
        for (int i = 0; i < open.length; i++) {
            Arc arc = arcs[i];
            inside ^= arc != null && (arc.encloses(x, y) ^ isLeftOf(x, y, inX[i], inY[i], outX[i], outY[i]));
            inside ^= isLeftOf(x, y, outX[i], outY[i], inX[next(i)], inY[next(i)]);
        }
        return inside;
    }

    /** The inside, and over it a line for each stretch between open sides. */
    Shape[] shapes(Polyline line, @Nullable Paint fill, Paint ink) {
        Shape[] shapes = new Shape[open.length + 1];
        int count = 0;
        if (fill != null) {
            for (int i = 0; i < open.length; i++) {
                trace(i, line);
            }
            shapes[count++] = new Shape.Path(line.take(), fill, 0);
        }
        int corner = next(Math.min(firstOpen(), open.length - 1));
        for (int k = 1; k <= open.length; k++) {
            trace(corner, line);
            if (k == open.length && !open[corner]) {
                line.add(inX[0], inY[0]);
            }
            double[] points = k == open.length || open[corner] ? line.take() : new double[0];
            if (points.length > 2) {
                shapes[count++] = new Shape.Path(points, ink, Math.max(Decor.HAIRLINE, thickness));
            }
            corner = next(corner);
        }
        return Arrays.copyOf(shapes, count);
    }

    private void setCorner(int i, Node before, Node corner, Node after, double radius) {
        double x = corner.numberAt(0);
        double y = corner.numberAt(1);
        inX[i] = x;
        inY[i] = y;
        outX[i] = x;
        outY[i] = y;
        double back = Portable.length(before.numberAt(0) - x, before.numberAt(1) - y);
        double on = Portable.length(after.numberAt(0) - x, after.numberAt(1) - y);
        double backX = (before.numberAt(0) - x) / back;
        double backY = (before.numberAt(1) - y) / back;
        double onX = (after.numberAt(0) - x) / on;
        double onY = (after.numberAt(1) - y) / on;
        // Of half the angle between the two sides; NaN where a corner is given twice.
        double cos = Portable.length(backX + onX, backY + onY) / 2;
        double sin = Portable.length(backX - onX, backY - onY) / 2;
        double cut = Math.min(radius * cos / sin, Math.min(back, on) / 2);
        if (cut > 1e-3 && cos > 1e-3 && sin > 1e-3) {
            inX[i] += backX * cut;
            inY[i] += backY * cut;
            outX[i] += onX * cut;
            outY[i] += onY * cut;
            double middleX = -(backX + onX) / (2 * cos);
            double middleY = -(backY + onY) / (2 * cos);
            arcs[i] = new Arc(
                    x - middleX * cut / cos, y - middleY * cut / cos, inX[i], inY[i], middleX, middleY, thickness);
        }
    }

    private void trace(int corner, Polyline line) {
        Arc arc = arcs[corner];
        if (arc == null) {
            line.add(inX[corner], inY[corner]);
        } else {
            arc.trace(line);
        }
    }

    private int firstOpen() {
        int side = 0;
        while (side < open.length && !open[side]) {
            side++;
        }
        return side;
    }

    private int next(int corner) {
        return (corner + 1) % open.length;
    }

    /** Whether a ray from the point to the right crosses the line between two others. */
    private static boolean isLeftOf(double x, double y, double fromX, double fromY, double toX, double toY) {
        return (fromY > y) != (toY > y) && x < Portable.mix(fromX, toX, (y - fromY) / (toY - fromY));
    }
}
