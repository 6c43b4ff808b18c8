package dev.hazumi.editor.arrange;

import dev.hazumi.core.scene.Node;

/** How a shape stands, from the way that it is written: turned clockwise, in radians, around a pivot that has slid. */
record Turn(double angle, double pivotX, double pivotY, double slideX, double slideY) {
    Turn reversed() {
        return new Turn(-angle, pivotX + slideX, pivotY + slideY, -slideX, -slideY);
    }

    /** Where a point goes. */
    Node of(double x, double y) {
        Node arm = ofVector(x - pivotX, y - pivotY);
        return angle == 0
                ? Node.numbers(x + slideX, y + slideY)
                : Node.numbers(pivotX + slideX + arm.numberAt(0), pivotY + slideY + arm.numberAt(1));
    }

    Node ofVector(double x, double y) {
        return Node.numbers(x * Math.cos(angle) - y * Math.sin(angle), x * Math.sin(angle) + y * Math.cos(angle));
    }
}
