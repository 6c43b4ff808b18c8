package dev.hazumi.export.vector.fit;

import dev.hazumi.core.look.Item;
import java.util.ArrayList;
import java.util.List;

/** What one item did in the course of a clip. A stretch in which it did nothing takes two poses, however long. */
final class Track {
    /**
     * An item at one time; see {@link Item}.
     *
     * @param leadSpin the spin of the body that a face lies on; otherwise the item's own
     */
    record Pose(
            double time,
            boolean impact,
            double x,
            double y,
            double scaleX,
            double scaleY,
            double axis,
            double spin,
            double leadSpin,
            double opacity) {
        static Pose of(double time, boolean impact, Item item, Item lead) {
            return new Pose(
                    time,
                    impact,
                    item.x,
                    item.y,
                    item.scaleX,
                    item.scaleY,
                    item.axis,
                    item.spin,
                    lead.spin,
                    item.opacity);
        }

        Pose at(double when, double shown) {
            return new Pose(when, impact && when == time, x, y, scaleX, scaleY, axis, spin, leadSpin, shown);
        }

        /** Whether it looks the same as an item. */
        boolean shows(Item item) {
            return opacity == item.opacity
                    && (opacity == 0
                            || (x == item.x
                                    && y == item.y
                                    && scaleX == item.scaleX
                                    && scaleY == item.scaleY
                                    && axis == item.axis
                                    && spin == item.spin));
        }
    }

    final Item item;
    /** Whether it has always been where the item before it is, squashed and faded alike, as a face on its ball. */
    boolean follows;

    private final List<Pose> poses = new ArrayList<>();
    /** Up to when the last pose has held. */
    private double heldUntil;

    Track(Item item) {
        this.item = item;
        follows = item.role == Item.FACE;
    }

    /** Notes the item as it is now, and returns how many poses that took. */
    int record(double time, boolean impact, Item lead) {
        int before = poses.size();
        if (before == 0 || !last().shows(item)) {
            if (before > 0 && heldUntil > last().time) {
                poses.add(last().at(heldUntil, last().opacity));
            }
            poses.add(Pose.of(time, impact, item, lead));
        }
        heldUntil = time;
        return poses.size() - before;
    }

    Pose first() {
        return poses.getFirst();
    }

    Pose last() {
        return poses.getLast();
    }

    boolean isStatic() {
        return poses.size() == 1;
    }

    /** Its poses, with those of its rests filled in at every multiple of {@code spacing} seconds. */
    List<Pose> poses(double spacing) {
        List<Pose> all = new ArrayList<>();
        for (int i = 0; i < poses.size(); i++) {
            Pose pose = poses.get(i);
            all.add(pose);
            double until = i + 1 < poses.size() ? poses.get(i + 1).time : heldUntil;
            for (int k = (int) (pose.time / spacing + 1.1); (k + 0.1) * spacing < until; k++) {
                all.add(pose.at(k * spacing, pose.opacity));
            }
        }
        if (heldUntil > last().time) {
            all.add(last().at(heldUntil, last().opacity));
        }
        return all;
    }
}
