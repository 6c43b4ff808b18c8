package dev.hazumi.editor.arrange;

import dev.hazumi.core.scene.Node;

/** How a shape is turned from the way that it is written: radians clockwise, around a pivot. */
record Turn(double angle, double pivotX, double pivotY) {
    Turn reversed() {
        return new Turn(-angle, pivotX, pivotY);
    }

    /** Where a point goes. */
    Node of(double x, double y) {
        Node arm = ofVector(x - pivotX, y - pivotY);
        return angle == 0 ? Node.numbers(x, y) : Node.numbers(pivotX + arm.numberAt(0), pivotY + arm.numberAt(1));
    }

    Node ofVector(double x, double y) {
        return Node.numbers(x * Math.cos(angle) - y * Math.sin(angle), x * Math.sin(angle) + y * Math.cos(angle));
    }
}
