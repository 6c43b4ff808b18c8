package dev.hazumi.export.vector.fit;

/** What a curve animates. */
public enum Property {
    /** In scene px. */
    X,
    Y,
    /** In degrees, clockwise. */
    ANGLE,
    /** Three numbers a, d and k: the matrix [a 0; 0 d] × [1 k; k 1], which is smooth where an axis of squash is not. */
    SIZE,
    OPACITY;

    boolean isPosition() {
        return this == X || this == Y;
    }
}
