package dev.hazumi.core.extras;

import dev.hazumi.core.look.Art;
import dev.hazumi.core.look.Look;
import dev.hazumi.core.look.Paint;
import dev.hazumi.core.look.Shape;
import dev.hazumi.core.math.Bounds;
import dev.hazumi.core.math.Portable;
import dev.hazumi.core.physics.Block;
import dev.hazumi.core.scene.InvalidScene;
import dev.hazumi.core.scene.Key;
import dev.hazumi.core.scene.Node;
import dev.hazumi.core.scene.ShapeKeys;
import dev.hazumi.core.scene.StageKeys;
import org.jspecify.annotations.Nullable;

/** The shape of an obstacle or a container as it is written, before it is turned, moved or copied. */
final class Figure {
    /** The share of the scene that a container without a radius fills. */
    private static final double FILL = 0.94;

    final Node settings;
    /** Whether its outline is all that is solid. */
    final boolean hollow;
    /** Whether it is a peg or a solid box, whose outline holds one solid and no edges. */
    final boolean plain;

    /** All its copies share it. */
    final Move move;

    final Outline outline;
    final Bounds bounds;
    /** A circle's centre, or the middle of any other shape's bounds. */
    final Point centre;

    private final String path;
    private final boolean container;
    // How far it reaches from its centre.
    private final double halfWidth;
    private final double halfHeight;
    /** The radius of its corners, if it is plain. */
    private final double rounding;

    private @Nullable Art art;

    /**
     * Refuses settings that make no shape, under this key path.
     *
     * @param middle of the scene, for a container, which by default is a circle there; null for an obstacle
     */
    Figure(Node settings, String path, @Nullable Point middle) {
        this.settings = settings;
        this.path = path;
        container = middle != null;
        move = new Move(settings);
        Key kind = Rivals.chosen(
                settings, path, StageKeys.CIRCLE, ShapeKeys.RING, ShapeKeys.BOX, ShapeKeys.POLYGON, StageKeys.SEGMENT);
        Node place = kind.in(settings);
        require(container || place.isOn(), "", "give exactly one shape: segment, circle, ring, box or polygon");
        boolean circular = kind == StageKeys.CIRCLE || kind == ShapeKeys.RING;
        Point circle = middle == null || place.isOn() ? Point.of(place) : middle;
        double radius = middle == null || settings.get("radius").isOn()
                ? StageKeys.RADIUS.numberIn(settings)
                : FILL * Math.min(middle.x(), middle.y());
        Point[] corners = kind == ShapeKeys.BOX ? box(place) : corners(place, circular, circle, radius);
        boolean round = corners.length == 0;
        double gap = ShapeKeys.GAP.numberIn(settings);
        require(round || gap == 0, ".gap", "only a ring has a gap; use open for a side");
        hollow = container
                || kind == StageKeys.SEGMENT
                || kind == ShapeKeys.RING
                || gap + ShapeKeys.OPEN.in(settings).size() > 0
                || ShapeKeys.HOLLOW.isOnIn(settings);
        plain = !hollow && (round || kind == ShapeKeys.BOX);
        double margin = plain ? 0 : StageKeys.THICKNESS.numberIn(settings) / 2;
        bounds = round ? Point.around(radius + margin, circle) : Point.around(margin, corners);
        centre = circular ? circle : new Point(bounds.x(0.5), bounds.y(0.5));
        halfWidth = circular ? radius + margin : bounds.width() / 2;
        halfHeight = circular ? radius + margin : bounds.height() / 2;
        rounding = Math.min(round ? radius : ShapeKeys.CORNER.numberIn(settings), Math.min(halfWidth, halfHeight));
        boolean[] open = openSides(corners.length);
        outline = new Outline(bounds, corners.length, margin);
        if (plain) {
            double inner = halfWidth - rounding;
            outline.solids.add(new Block(
                    centre.x() - inner, centre.y(), centre.x() + inner, centre.y(), halfHeight - rounding, rounding));
        } else if (round) {
            outline.addRing(centre, radius, gap);
        } else {
            outline.addPolygon(corners, open, ShapeKeys.CORNER.numberIn(settings));
        }
        require(outline.solids.size() > 0, ".open", "every side is open");
    }

    /** Its drawing around its centre, which all its copies share. */
    Art art(Look look) {
        if (art == null) {
            Node color = StageKeys.COLOR.in(settings).or(Look.INK.in(look.settings));
            Paint ink = new Paint.Color(color.text());
            Node fill = ShapeKeys.FILL
                    .in(settings)
                    .or(container ? Look.GROUND.in(look.settings) : hollow ? Node.NONE : color);
            Shape[] shapes = plain
                    ? new Shape[] {new Shape.Box(0, 0, halfWidth, halfHeight, rounding, ink, 0)}
                    : outline.shapes(centre, fill, ink);
            art = new Art(halfWidth + Outline.HAIRLINE / 2, halfHeight + Outline.HAIRLINE / 2, shapes);
        }
        return art;
    }

    void require(boolean holds, String key, String message) {
        if (!holds) {
            throw new InvalidScene(path + key, message);
        }
    }

    private Point[] box(Node place) {
        Bounds box = StageKeys.boundsOf(place);
        require(box.width() > 0 && box.height() > 0, ".box", "its width and height must be above 0");
        return new Point[] {
            new Point(box.left(), box.top()),
            new Point(box.right(), box.top()),
            new Point(box.right(), box.bottom()),
            new Point(box.left(), box.bottom())
        };
    }

    /** A bar has its two ends, and only a circle without sides has none. */
    private Point[] corners(Node place, boolean circular, Point circle, double radius) {
        int sides = ShapeKeys.SIDES.wholeIn(settings);
        require(sides == 0 || (sides > 2 && circular), ".sides", "only a circle or ring has sides: 3 or more, or 0");
        Point[] corners = new Point[circular ? sides : place.size()];
        for (int i = 0; i < corners.length; i++) {
            corners[i] = circular ? circle.onCircle(radius, Portable.TURN * (i - 0.5) / sides) : Point.of(place.at(i));
        }
        return corners;
    }

    private boolean[] openSides(int count) {
        boolean[] open = new boolean[count];
        Node sides = ShapeKeys.OPEN.in(settings);
        for (int i = 0; i < sides.size(); i++) {
            int side = (int) sides.numberAt(i);
            require(side < count, ".open", "it has no side " + side + "; sides count from 0");
            open[side] = true;
        }
        if (count == 2) {
            // A bar has no way back from its second end.
            open[1] = true;
        }
        return open;
    }
}
