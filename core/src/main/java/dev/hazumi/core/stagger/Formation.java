package dev.hazumi.core.stagger;

/** Where a loader's dots rest, which way each jumps, and how much later than the first. It knows no profile. */
public final class Formation {
    public final double[] x;
    public final double[] y;
    /** The unit vector of each dot's "up". */
    public final double[] upX;

    public final double[] upY;
    /** In frames. */
    public final double[] delay;

    /** A row around a point, starting from the left. */
    public Formation(int count, double centreX, double centreY, double pitch, double staggerFrames) {
        x = new double[count];
        y = new double[count];
        upX = new double[count];
        upY = new double[count];
        delay = new double[count];
        for (int i = 0; i < count; i++) {
            x[i] = centreX + (i - (count - 1) / 2.0) * pitch;
            y[i] = centreY;
            upY[i] = -1;
            delay[i] = i * staggerFrames;
        }
    }
}
