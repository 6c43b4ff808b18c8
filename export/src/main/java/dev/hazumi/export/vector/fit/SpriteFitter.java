package dev.hazumi.export.vector.fit;

import dev.hazumi.core.look.Art;
import dev.hazumi.core.look.Item;
import dev.hazumi.export.vector.fit.Track.Pose;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Makes sprites of poses, and decides how closely each property has to be followed. */
final class SpriteFitter {
    private static final double OPACITY_TOLERANCE = 0.02;
    /** What is hidden has to stay so: this is under one level in 255. */
    private static final double HIDDEN_TOLERANCE = 0.002;
    /** However small a thing is, its size keeps within this share. */
    private static final double SIZE_TOLERANCE = 0.04;
    /** How many times the tolerance a shadow or a mark has, being soft or faint. */
    private static final double FAINT = 2.5;

    /** The poses of one item over the loop, and the one for when nothing may move. */
    record Layer(Art art, List<Pose> poses, Pose still) {}

    private final CurveLibrary library;
    private final double tolerance;
    private final double spacing;
    private final double slack;
    private final Map<Integer, Double> leadOfBall = new HashMap<>();

    /**
     * For samples that are {@code spacing} seconds apart.
     *
     * @param tolerance of a ball's position along each axis, px
     * @param slack seconds by which anything but a ball's position may be early or late
     */
    SpriteFitter(Clock clock, double tolerance, double spacing, double slack) {
        library = new CurveLibrary(clock);
        this.tolerance = tolerance;
        this.spacing = spacing;
        this.slack = slack;
    }

    /** Has these leads, by ball, tried before any other. */
    void expect(List<Double> leads) {
        for (int ball = 0; ball < leads.size(); ball++) {
            leadOfBall.put(ball, Decimals.round(leads.get(ball), Clock.DECIMALS));
        }
    }

    /** For an item that shows at some time, and its faces. */
    Sprite fit(int role, int ball, List<Layer> layers) {
        Layer lead = layers.getFirst();
        List<Pose> shown = shown(lead.poses);
        Pose still = lead.still;
        Rig rig = new Rig(shown, role == Item.TRAIL, tolerance / 20);
        boolean isBody = role == Item.BODY;
        double looser = role == Item.SHADOW || role == Item.MARK || role == Item.TRAIL ? FAINT : 1;
        Job job = new Job(ball, role, looser * tolerance);
        double reach = Math.max(tolerance, rig.unit * Math.max(lead.art.halfWidth, lead.art.halfHeight));
        double angleTolerance = Math.toDegrees(Math.min(SIZE_TOLERANCE, job.px / reach));

        Placed y = job.fit(Property.Y, job.px, shown, still, pose -> new double[] {rig.y(pose)});
        Placed x = job.fit(Property.X, job.px, shown, still, pose -> new double[] {rig.x(pose)});
        Channel size = job.fit(
                        Property.SIZE, Math.min(looser * SIZE_TOLERANCE, job.px / reach), shown, still, rig::size)
                .channel;
        Channel turn =
                job.fit(Property.ANGLE, angleTolerance, shown, still, pose -> new double[] {rig.turn(pose)}).channel;
        Channel opacity = job.fit(Property.OPACITY, looser * OPACITY_TOLERANCE, lead.poses, lead.still, pose ->
                        new double[] {pose.opacity()})
                .channel;
        List<Sprite.Part> parts = new ArrayList<>();
        for (Layer layer : layers) {
            Placed spin = job.fit(Property.ANGLE, angleTolerance, shown(layer.poses), layer.still, pose ->
                    new double[] {rig.spin(pose)});
            parts.add(new Sprite.Part(layer.art, spin.channel));
        }
        return new Sprite(
                isBody ? ball : -1,
                rig.sceneX(x.offset, y.offset),
                rig.sceneY(x.offset, y.offset),
                Math.toDegrees(rig.heading),
                x.channel,
                y.channel,
                turn,
                rig.unit,
                size,
                opacity,
                parts);
    }

    static List<Pose> shown(List<Pose> poses) {
        List<Pose> shown = new ArrayList<>(poses.size());
        for (Pose pose : poses) {
            if (pose.opacity() > 0) {
                shown.add(pose);
            }
        }
        return shown;
    }

    /** A channel, and for a position what the sprite's origin adds to it. */
    private record Placed(Channel channel, double offset) {}

    /** The fitting of one sprite. */
    private final class Job {
        final double px;

        private final int ball;
        private final boolean isBody;
        /** The degrees after which it looks the same again. */
        private final double fullTurn;

        Job(int ball, int role, double px) {
            this.ball = ball;
            isBody = role == Item.BODY;
            fullTurn = role == Item.TRAIL || role == Item.MARK ? 180 : 360;
            this.px = px;
        }

        Placed fit(Property property, double allowed, List<Pose> poses, Pose still, Function<Pose, double[]> valueOf) {
            Series series = series(property, allowed, poses, valueOf);
            int decimals = series.decimals();
            double[] value = valueOf.apply(still);
            if (series.range(series.widest()) <= allowed / 2) {
                for (int d = 0; d < value.length; d++) {
                    value[d] = (series.least(d) + series.most(d)) / 2;
                }
                return property.isPosition()
                        ? new Placed(Channel.of(0), value[0])
                        : new Placed(Channel.of(rounded(value, decimals + 1)), 0);
            }
            CurveLibrary.Match match = library.curveFor(
                    series, leadOfBall.getOrDefault(ball, 0.0), isBody && property.isPosition() ? 0 : slack);
            if (match.lead() != 0) {
                leadOfBall.put(ball, match.lead());
            }
            value[0] -= match.offset();
            if (still.opacity() == 0) {
                // What the still hides needs no transform in it.
                value = property == Property.SIZE ? new double[] {1, 1, 0} : new double[] {0};
            }
            return new Placed(new Channel(match.curve(), match.lead(), rounded(value, decimals)), match.offset());
        }

        private Series series(Property property, double allowed, List<Pose> poses, Function<Pose, double[]> valueOf) {
            Series series = new Series(property, allowed, spacing, poses.size());
            for (Pose pose : poses) {
                double[] value = valueOf.apply(pose);
                if (property == Property.ANGLE && series.count > 0) {
                    double turns = (value[0] - series.values[0][series.count - 1]) / fullTurn;
                    value[0] -= fullTurn * Math.floor(turns + 0.5);
                }
                // The fainter a thing, the less its shape and place are seen; but a ball is always where it belongs.
                double leeway = property == Property.OPACITY
                        ? pose.opacity() > 0 ? allowed : HIDDEN_TOLERANCE
                        : isBody ? allowed : allowed / Math.max(0.4, Math.sqrt(pose.opacity()));
                series.add(pose.time(), leeway, pose.impact(), value);
            }
            return series;
        }

        private double[] rounded(double[] value, int decimals) {
            for (int d = 0; d < value.length; d++) {
                value[d] = Decimals.round(value[d], decimals);
            }
            return value;
        }
    }
}
