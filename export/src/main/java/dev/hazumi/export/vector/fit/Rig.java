package dev.hazumi.export.vector.fit;

import dev.hazumi.export.vector.fit.Track.Pose;
import java.util.List;

/** Takes the poses of one item apart into the properties of a {@link Sprite}, choosing the split that moves least. */
final class Rig {
    private static final double ROUNDING = 1e-9;

    /** In radians; see {@link Sprite}. */
    final double heading;

    final double unit;

    /** Whether its stretch turns with it, as a mark's does; a ball's squash has an axis of its own. */
    private final boolean turnsWhole;

    private final boolean isDisc;
    private final double cos;
    private final double sin;

    /**
     * For poses that all show.
     *
     * @param isDisc whether the art looks the same however it is turned, and so may turn with its stretch
     * @param straightness a path counts as a straight line if it keeps within this many px of one
     */
    Rig(List<Pose> poses, boolean isDisc, double straightness) {
        this.isDisc = isDisc;
        boolean whole = true;
        boolean keepsWidth = true;
        boolean keepsArea = true;
        double widest = 0;
        Pose first = poses.getFirst();
        double area = first.scaleX() * first.scaleY();
        for (Pose pose : poses) {
            whole &= pose.axis() == pose.spin() || pose.scaleX() == pose.scaleY();
            keepsWidth &= pose.scaleX() == first.scaleX();
            keepsArea &= Math.abs(pose.scaleX() * pose.scaleY() - area) <= ROUNDING * area;
            widest = Math.max(widest, pose.scaleX());
        }
        turnsWhole = whole;
        unit = Math.max(ROUNDING, keepsArea && !(keepsWidth && whole) ? Math.sqrt(area) : widest);
        heading = heading(poses, straightness);
        cos = Math.cos(heading);
        sin = Math.sin(heading);
    }

    double x(Pose pose) {
        return cos * pose.x() + sin * pose.y();
    }

    double y(Pose pose) {
        return cos * pose.y() - sin * pose.x();
    }

    /** The scene's x of a point that is given along and across the heading. */
    double sceneX(double x, double y) {
        return cos * x - sin * y;
    }

    double sceneY(double x, double y) {
        return sin * x + cos * y;
    }

    double turn(Pose pose) {
        return Math.toDegrees(outerSpin(pose) - heading);
    }

    /** Also for the pose of a face. */
    double spin(Pose pose) {
        return isDisc ? 0 : Math.toDegrees(pose.spin() - outerSpin(pose));
    }

    /** The numbers of {@link Property#SIZE} that give a circle the same outline as the pose does. */
    double[] size(Pose pose) {
        double along = pose.scaleX() / unit;
        double across = pose.scaleY() / unit;
        double axis = pose.axis() - outerSpin(pose);
        if (axis == 0 || along == across) {
            return new double[] {along, across, 0};
        }
        // The outline is that of the matrix times its transpose.
        double axisCos = Math.cos(axis);
        double axisSin = Math.sin(axis);
        double level = along * along * axisCos * axisCos + across * across * axisSin * axisSin;
        double upright = along * along + across * across - level;
        double lean = (along * along - across * across) * axisCos * axisSin / Math.sqrt(level * upright + ROUNDING);
        double skew = lean / (1 + Math.sqrt(1 - lean * lean));
        return new double[] {Math.sqrt(level / (1 + skew * skew)), Math.sqrt(upright / (1 + skew * skew)), skew};
    }

    private double outerSpin(Pose pose) {
        return isDisc ? pose.axis() : turnsWhole ? pose.leadSpin() : 0;
    }

    /** For a path along one straight line, the turn that makes the end it stays away from point up; otherwise 0. */
    private static double heading(List<Pose> poses, double straightness) {
        double meanX = 0;
        double meanY = 0;
        for (Pose pose : poses) {
            meanX += pose.x() / poses.size();
            meanY += pose.y() / poses.size();
        }
        double farX = 0;
        double farY = 0;
        for (Pose pose : poses) {
            double dx = pose.x() - meanX;
            double dy = pose.y() - meanY;
            if (dx * dx + dy * dy > farX * farX + farY * farY) {
                farX = dx;
                farY = dy;
            }
        }
        if (Math.min(Math.abs(farX), Math.abs(farY)) < straightness) {
            return 0;
        }
        double length = Math.sqrt(farX * farX + farY * farY);
        for (Pose pose : poses) {
            if (Math.abs((pose.x() - meanX) * farY - (pose.y() - meanY) * farX) > straightness * length) {
                return 0;
            }
        }
        return Math.toRadians(Decimals.round(Math.toDegrees(Math.atan2(farX, -farY)), 3));
    }
}
