package dev.hazumi.core.extras;

import dev.hazumi.core.math.Portable;
import dev.hazumi.core.scene.Node;
import dev.hazumi.core.scene.ShapeKeys;

/** How far a shape is turned and slid at a time, by its {@code angle} and {@code move}. It starts at time 0. */
public final class Move {
    // At the time that was last gone to: radians clockwise and px, and how fast they change.
    public double angle;
    public double x;
    public double y;
    double cos;
    double sin;
    double turnRate;
    double vx;
    double vy;

    /** How far it slides either way. */
    final Point slide;

    final double slideLength;
    /** Of the swing and the slide, radians/s. */
    final double frequency;

    final double topTurnRate;
    final double topSlideSpeed;
    final boolean isStill;

    private final double startAngle;
    private final double spin;
    private final double swing;
    private final double phase;
    private double time;

    /** Takes the settings of an obstacle or a container. */
    public Move(Node shape) {
        Node move = ShapeKeys.MOVE.in(shape);
        slide = Point.of(ShapeKeys.SLIDE.in(move));
        startAngle = ShapeKeys.ANGLE.numberIn(shape);
        spin = ShapeKeys.SPIN.numberIn(move);
        swing = ShapeKeys.SWING.numberIn(move);
        phase = Portable.TURN * ShapeKeys.PHASE.numberIn(move);
        frequency = Portable.TURN / ShapeKeys.SECONDS.numberIn(move);
        topTurnRate = Math.abs(spin) + Math.abs(swing) * frequency;
        slideLength = Portable.length(slide.x(), slide.y());
        topSlideSpeed = slideLength * frequency;
        isStill = topTurnRate + topSlideSpeed == 0;
        pose();
    }

    void goTo(double seconds) {
        if (seconds != time && !isStill) {
            time = seconds;
            pose();
        }
    }

    private void pose() {
        // A steady spin, the usual motion, can do without two of the four series.
        boolean sways = swing != 0 || topSlideSpeed > 0;
        double wave = sways ? Portable.sin(frequency * time + phase) : 0;
        double waveRate = sways ? Portable.cos(frequency * time + phase) * frequency : 0;
        angle = startAngle + spin * time + swing * wave;
        cos = Portable.cos(angle);
        sin = Portable.sin(angle);
        turnRate = spin + swing * waveRate;
        x = slide.x() * wave;
        y = slide.y() * wave;
        vx = slide.x() * waveRate;
        vy = slide.y() * waveRate;
    }
}
