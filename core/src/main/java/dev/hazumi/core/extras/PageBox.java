package dev.hazumi.core.extras;

import dev.hazumi.core.math.Bounds;
import dev.hazumi.core.math.Portable;
import dev.hazumi.core.physics.Solid;
import dev.hazumi.core.scene.Limits;
import java.util.Arrays;

/** A place for one element of the page: a box with four corner radii, which may change between steps. */
final class PageBox extends Solid {
    /** Numbers that describe one box: left, top, right, bottom, and the radii clockwise from the top left. */
    static final int FIELDS = 8;

    private static final double FAR = 8 * Limits.LENGTH;
    /** The share of the room that counts as all of it: a page's layout rounds, so even a wrapper may fall short. */
    private static final double COVERS = 0.995;

    /** While no element has this place, it lies where no ball comes. */
    private final double[] box = new double[FIELDS];

    PageBox() {
        Arrays.fill(box, FAR);
    }

    /** The box is what four quarter planes with round tips have in common, so the farthest of them counts. */
    @Override
    public double distance(double x, double y, double time) {
        double distance = Double.NEGATIVE_INFINITY;
        for (int corner = 0; corner < 4; corner++) {
            int right = corner == 1 || corner == 2 ? 1 : -1;
            int down = corner > 1 ? 1 : -1;
            double radius = box[4 + corner];
            double outX = radius + right * (x - box[1 + right]);
            double outY = radius + down * (y - box[2 + down]);
            boolean beyondTip = outX > 0 && outY > 0;
            double length = beyondTip ? Portable.length(outX, outY) : Math.max(outX, outY);
            if (length - radius > distance) {
                distance = length - radius;
                normalX = right * (beyondTip ? outX / length : outX > outY ? 1 : 0);
                normalY = down * (beyondTip ? outY / length : outX > outY ? 0 : 1);
            }
        }
        return distance;
    }

    @Override
    public Bounds bounds() {
        return new Bounds(-FAR, -FAR, FAR, FAR);
    }

    /** Whether the box that starts at this index reaches into the room with its padding, and does not cover it. */
    static boolean isObstacle(double[] boxes, int at, double padding, Bounds room) {
        double across = Math.min(boxes[at + 2] + padding, room.right()) - Math.max(boxes[at] - padding, room.left());
        double down = Math.min(boxes[at + 3] + padding, room.bottom()) - Math.max(boxes[at + 1] - padding, room.top());
        return fit(boxes, at) > 0 && across > 0 && down > 0 && across * down < COVERS * room.width() * room.height();
    }

    /** Takes the box that starts at this index, or none where that is past the last. Returns whether it differs. */
    boolean take(double[] boxes, int at, double padding) {
        boolean differs = false;
        for (int i = 0; i < FIELDS; i++) {
            double value = at < boxes.length
                    ? boxes[at + i] * (i < 4 ? 1 : fit(boxes, at)) + (i < 2 ? -padding : padding)
                    : FAR;
            differs |= value != box[i];
            box[i] = value;
        }
        return differs;
    }

    /** As in CSS, all radii shrink to one share until those of each side fit on it. An empty box has none above 0. */
    private static double fit(double[] boxes, int at) {
        double share = 1;
        for (int side = 0; side < 4; side++) {
            double length = boxes[at + side % 2 + 2] - boxes[at + side % 2];
            share = Math.min(share, length / (boxes[at + 4 + side] + boxes[at + 4 + (side + 1) % 4]));
        }
        return share;
    }
}
