package dev.hazumi.core.extras;

import dev.hazumi.core.look.Art;
import dev.hazumi.core.look.Look;
import dev.hazumi.core.look.Paint;
import dev.hazumi.core.look.Shape;
import dev.hazumi.core.math.Bounds;
import dev.hazumi.core.math.Portable;
import dev.hazumi.core.parts.Enclosure;
import dev.hazumi.core.physics.Block;
import dev.hazumi.core.physics.Solid;
import dev.hazumi.core.play.Decor;
import dev.hazumi.core.scene.InvalidScene;
import dev.hazumi.core.scene.Key;
import dev.hazumi.core.scene.Node;
import dev.hazumi.core.scene.ShapeKeys;
import dev.hazumi.core.scene.StageKeys;
import org.jspecify.annotations.Nullable;

/** The shape of an obstacle or a container as it is written, before it is turned, moved or copied. */
final class Figure {
    final Node settings;
    final Solid[] solids;
    /** Null for a bar, a peg and a solid box, which are one solid each. */
    final @Nullable Outline outline;

    final boolean hollow;
    final Bounds bounds;
    /** A circle's centre, or the middle of any other shape's bounds. */
    final double centreX;

    final double centreY;

    private final String path;
    private final boolean container;

    /** Refuses settings that make no shape, under this key path. */
    Figure(Node settings, String path, boolean container) {
        this.settings = settings;
        this.path = path;
        this.container = container;
        Node centre = StageKeys.CIRCLE.in(settings).or(ShapeKeys.RING.in(settings));
        Node corners = corners(centre);
        double gap = ShapeKeys.GAP.numberIn(settings);
        hollow = container
                || gap > 0
                || ShapeKeys.RING.isOnIn(settings)
                || ShapeKeys.HOLLOW.isOnIn(settings)
                || ShapeKeys.OPEN.in(settings).size() > 0;
        require(shapeCount(settings) == 1, "", "give exactly one shape: segment, circle, ring, box or polygon");
        require(gap == 0 || (centre.isOn() && !corners.isOn()), ".gap", "only a ring has a gap; use open for a side");

        double thickness = StageKeys.THICKNESS.numberIn(settings);
        boolean[] open = openSides(corners.size());
        boolean solidBox = ShapeKeys.BOX.isOnIn(settings) && !hollow;
        if (corners.isOn() && !solidBox) {
            outline = Outline.polygon(corners, open, ShapeKeys.CORNER.numberIn(settings), thickness);
        } else if (centre.isOn() && hollow) {
            double radius = StageKeys.RADIUS.numberIn(settings);
            outline = Outline.ring(centre.numberAt(0), centre.numberAt(1), radius, gap, thickness);
        } else {
            outline = null;
        }
        solids = outline != null
                ? outline.solids()
                : new Solid[] {solidBox ? Block.upright(box(), boxCorner()) : Enclosure.block(settings)};
        require(solids.length > 0, ".open", "every side is open");
        bounds = outline != null && corners.isOn() ? around(corners, thickness / 2) : roundBounds(centre, thickness);
        centreX = centre.isOn() ? centre.numberAt(0) : bounds.x(0.5);
        centreY = centre.isOn() ? centre.numberAt(1) : bounds.y(0.5);
    }

    static int shapeCount(Node settings) {
        int count = 0;
        for (Key key :
                new Key[] {StageKeys.SEGMENT, StageKeys.CIRCLE, ShapeKeys.RING, ShapeKeys.BOX, ShapeKeys.POLYGON}) {
            count += key.isOnIn(settings) ? 1 : 0;
        }
        return count;
    }

    /** Its drawing, around its centre. */
    Art art(Look look) {
        Node color = StageKeys.COLOR.in(settings).or(Look.INK.in(look.settings));
        Paint ink = new Paint.Color(color.text());
        double halfWidth = Math.max(centreX - bounds.left(), bounds.right() - centreX);
        double halfHeight = Math.max(centreY - bounds.top(), bounds.bottom() - centreY);
        if (outline == null) {
            return ShapeKeys.BOX.isOnIn(settings)
                    ? new Art(halfWidth, halfHeight, new Shape.Box(0, 0, halfWidth, halfHeight, boxCorner(), ink, 0))
                    : Decor.plainArt(settings, look);
        }
        Node fill =
                ShapeKeys.FILL.in(settings).or(container ? Look.GROUND.in(look.settings) : hollow ? Node.NONE : color);
        Shape[] shapes =
                outline.shapes(new Polyline(centreX, centreY), fill.isOn() ? new Paint.Color(fill.text()) : null, ink);
        return new Art(halfWidth + Decor.HAIRLINE, halfHeight + Decor.HAIRLINE, shapes);
    }

    void require(boolean holds, String key, String message) {
        if (!holds) {
            throw new InvalidScene(path + key, message);
        }
    }

    /** Of a polygon, a box or a circle with sides; otherwise none. */
    private Node corners(Node centre) {
        if (ShapeKeys.BOX.isOnIn(settings)) {
            Bounds box = box();
            require(box.width() > 0 && box.height() > 0, ".box", "its width and height must be above 0");
            return Node.list(
                    Node.numbers(box.left(), box.top()),
                    Node.numbers(box.right(), box.top()),
                    Node.numbers(box.right(), box.bottom()),
                    Node.numbers(box.left(), box.bottom()));
        }
        Node[] corners = new Node[ShapeKeys.SIDES.wholeIn(settings)];
        if (corners.length == 0) {
            return ShapeKeys.POLYGON.in(settings);
        }
        require(centre.isOn() && corners.length > 2, ".sides", "only a circle or ring has sides: 3 or more, or 0");
        double radius = StageKeys.RADIUS.numberIn(settings);
        for (int i = 0; i < corners.length; i++) {
            double angle = Portable.TURN * (i - 0.5) / corners.length;
            corners[i] = Node.numbers(
                    centre.numberAt(0) + radius * Portable.sin(angle),
                    centre.numberAt(1) - radius * Portable.cos(angle));
        }
        return Node.list(corners);
    }

    private boolean[] openSides(int count) {
        boolean[] open = new boolean[count];
        Node sides = ShapeKeys.OPEN.in(settings);
        for (int i = 0; i < sides.size(); i++) {
            int side = (int) sides.numberAt(i);
            require(side < count, ".open", "it has no side " + side + "; its " + count + " sides count from 0");
            open[side] = true;
        }
        return open;
    }

    private Bounds box() {
        return StageKeys.boundsOf(ShapeKeys.BOX.in(settings));
    }

    private double boxCorner() {
        return Math.min(ShapeKeys.CORNER.numberIn(settings), Math.min(box().width(), box().height()) / 2);
    }

    private Bounds roundBounds(Node centre, double thickness) {
        return outline == null
                ? solids[0].bounds()
                : around(Node.list(centre), StageKeys.RADIUS.numberIn(settings) + thickness / 2);
    }

    private static Bounds around(Node points, double margin) {
        double left = Double.MAX_VALUE;
        double top = Double.MAX_VALUE;
        double right = -Double.MAX_VALUE;
        double bottom = -Double.MAX_VALUE;
        for (int i = 0; i < points.size(); i++) {
            left = Math.min(left, points.at(i).numberAt(0));
            top = Math.min(top, points.at(i).numberAt(1));
            right = Math.max(right, points.at(i).numberAt(0));
            bottom = Math.max(bottom, points.at(i).numberAt(1));
        }
        return new Bounds(left - margin, top - margin, right + margin, bottom + margin);
    }
}
