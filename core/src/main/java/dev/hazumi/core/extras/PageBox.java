package dev.hazumi.core.extras;

import dev.hazumi.core.math.Bounds;
import dev.hazumi.core.math.Portable;
import dev.hazumi.core.physics.Solid;
import dev.hazumi.core.scene.Limits;

/** A place for one element of the page: a box with four corner radii, which may change between steps. */
final class PageBox extends Solid {
    /** Numbers that describe one box: left, top, right, bottom, and the radii clockwise from the top left. */
    static final int FIELDS = 8;

    private static final double FAR = 8 * Limits.LENGTH;

    /** Empty while no element has this place. */
    double[] box = {};

    @Override
    public double distance(double x, double y, double time) {
        if (box.length == 0) {
            normalY = -1;
            return FAR;
        }
        // Behind each side, and within each round corner: the greatest of those distances holds.
        double beyondX = Math.max(box[0] - x, x - box[2]);
        double beyondY = Math.max(box[1] - y, y - box[3]);
        double distance = Math.max(beyondX, beyondY);
        normalX = beyondX <= beyondY ? 0 : 2 * x < box[0] + box[2] ? -1 : 1;
        normalY = beyondX > beyondY ? 0 : 2 * y <= box[1] + box[3] ? -1 : 1;
        for (int corner = 0; corner < 4; corner++) {
            double radius = box[4 + corner];
            boolean right = corner == 1 || corner == 2;
            double outX = radius + (right ? x - box[2] : box[0] - x);
            double outY = radius + (corner > 1 ? y - box[3] : box[1] - y);
            double length = outX > 0 && outY > 0 ? Portable.length(outX, outY) : 0;
            if (length > 0 && length - radius > distance) {
                distance = length - radius;
                normalX = (right ? outX : -outX) / length;
                normalY = (corner > 1 ? outY : -outY) / length;
            }
        }
        return distance;
    }

    @Override
    public Bounds bounds() {
        return new Bounds(-FAR, -FAR, FAR, FAR);
    }

    /** One of a host's boxes with padding around it, or an empty one where it is no obstacle in this room. */
    static double[] read(double[] boxes, int index, double padding, Bounds room) {
        double[] box = new double[FIELDS];
        System.arraycopy(boxes, FIELDS * index, box, 0, FIELDS);
        double width = box[2] - box[0];
        double height = box[3] - box[1];
        // As in CSS, all radii shrink alike until those of each side fit on it.
        double share = 1;
        for (int i = 0; i < 4; i++) {
            box[4 + i] = box[4 + i] > 0 ? Math.min(box[4 + i], Limits.LENGTH) : 0;
        }
        for (int i = 0; i < 4; i++) {
            share = Math.min(share, (i % 2 == 0 ? width : height) / (box[4 + i] + box[4 + (i + 1) % 4]));
        }
        for (int i = 0; i < 4; i++) {
            box[i] += i < 2 ? -padding : padding;
            box[4 + i] = box[4 + i] * share + padding;
        }
        boolean shows = box[0] < room.right() && box[1] < room.bottom() && box[2] > room.left() && box[3] > room.top();
        boolean covers =
                box[0] <= room.left() && box[1] <= room.top() && box[2] >= room.right() && box[3] >= room.bottom();
        return width > 0 && height > 0 && width + height < FAR && shows && !covers ? box : new double[0];
    }
}
