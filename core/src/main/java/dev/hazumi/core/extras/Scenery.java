package dev.hazumi.core.extras;

import dev.hazumi.core.math.Bounds;
import dev.hazumi.core.parts.Enclosure;
import dev.hazumi.core.parts.Stage;
import dev.hazumi.core.physics.Grid;
import dev.hazumi.core.physics.Solid;
import dev.hazumi.core.physics.Solids;
import dev.hazumi.core.scene.BallKeys;
import dev.hazumi.core.scene.Limits;
import dev.hazumi.core.scene.Node;
import dev.hazumi.core.scene.PlayKeys;
import dev.hazumi.core.scene.ShapeKeys;
import dev.hazumi.core.scene.StageKeys;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A scene's walls with its container, its obstacles of every shape, and places for the page's elements. */
final class Scenery extends Enclosure {
    /** The share of the room that a container without a shape fills. */
    private static final double FILL = 0.94;

    final @Nullable Prop container;
    final Prop[] obstacles;
    /** The last of all the solids. */
    final PageBox[] pageBoxes;

    final boolean moves;
    /** Whether there is any place, clear of every solid, where no ball belongs. */
    final boolean hasForbiddenPlaces;

    private final Bounds home;
    /** Finds the solid polygons, whose solids only line their outlines. */
    private final Grid polygons;

    private int pieces;

    Scenery(Node scene, Bounds view, int pageBoxCount) {
        super(scene, view);
        Node settings = StageKeys.CONTAINER.in(scene);
        container = settings.isOn() ? add(new Figure(shaped(settings, scene), "container", true), 0, 0) : null;
        home = container == null ? room : container.atStart(container.figure.bounds);
        obstacles = addObstacles(StageKeys.OBSTACLES.in(scene));

        polygons = new Grid(obstacles.length);
        polygons.reset(Math.sqrt(room.width() * room.height() / (obstacles.length + 1)), room.width(), room.height());
        boolean anyMoves = container != null && container.moves;
        boolean anyPolygon = false;
        for (int i = 0; i < obstacles.length; i++) {
            anyMoves |= obstacles[i].moves;
            if (obstacles[i].figure.outline != null && !obstacles[i].figure.hollow) {
                Bounds box = obstacles[i].always(obstacles[i].figure.bounds);
                polygons.visit(box.x(0.5), box.y(0.5), box.width() / 2, box.height() / 2, i);
                anyPolygon = true;
            }
        }
        moves = anyMoves;
        hasForbiddenPlaces = anyPolygon || isShut(container);

        pageBoxes = new PageBox[PlayKeys.PAGE.isOnIn(scene) ? pageBoxCount : 0];
        for (int i = 0; i < pageBoxes.length; i++) {
            pageBoxes[i] = new PageBox();
            add(pageBoxes[i], PlayKeys.PAGE.in(scene));
        }
    }

    static Scenery of(Stage stage) {
        return (Scenery) stage.enclosure;
    }

    @Override
    protected Solids solids(Solid[] all, int walls) {
        for (Solid solid : all) {
            if (!solid.isStillAndConvex()) {
                return new ShovingSolids(all, walls, walls + (container == null ? 0 : container.solids.length), room);
            }
        }
        return super.solids(all, walls);
    }

    @Override
    public boolean hasContainer() {
        return container != null;
    }

    @Override
    public Bounds home() {
        return home;
    }

    /** Balls that are given a place may start outside a container that is open, to fall into it. */
    @Override
    public boolean admits(Node entry, double x, double y) {
        return trespassed(x, y, 0) == null
                && (container == null
                        || container.contains(x, y, 0)
                        || BallKeys.POSITION.isOnIn(entry)
                        || BallKeys.AREA.isOnIn(entry));
    }

    /** The closed container that a point is outside of, or a solid polygon that it is inside; otherwise null. */
    @Nullable
    Prop trespassed(double x, double y, double time) {
        if (container != null && isShut(container) && !container.contains(x, y, time)) {
            return container;
        }
        for (int k = hasForbiddenPlaces ? polygons.visit(x, y, 0, 0, -1) - 1 : -1; k >= 0; k--) {
            if (obstacles[polygons.found[k]].contains(x, y, time)) {
                return obstacles[polygons.found[k]];
            }
        }
        return null;
    }

    private static boolean isShut(@Nullable Prop prop) {
        return prop != null && prop.figure.outline != null && prop.figure.outline.isClosed();
    }

    /** A container's settings, with the place and the size that fill the scene where it gives none. */
    private static Node shaped(Node settings, Node scene) {
        Bounds extent = StageKeys.extent(scene);
        double height = extent.height() - StageKeys.FLOOR.numberIn(StageKeys.WALLS.in(scene));
        Node radius = settings.get(StageKeys.RADIUS.name).or(Node.of(FILL * Math.min(extent.width(), height) / 2));
        Node sized = settings.with(StageKeys.RADIUS.name, radius);
        return Figure.shapeCount(settings) > 0
                ? sized
                : sized.with(StageKeys.CIRCLE.name, Node.numbers(extent.x(0.5), height / 2));
    }

    private Prop[] addObstacles(Node entries) {
        Prop[] props = new Prop[16];
        int count = 0;
        for (int i = 0; i < entries.size(); i++) {
            Figure figure = new Figure(entries.at(i), "obstacles[" + i + "]", false);
            Node copies = ShapeKeys.COPIES.in(figure.settings);
            Node step = ShapeKeys.STEP.in(copies);
            for (int row = 0; row < ShapeKeys.ROWS.wholeIn(copies); row++) {
                double first = ShapeKeys.SHIFT.isOnIn(copies) ? row % 2 / 2.0 : 0;
                for (double column = first; column <= ShapeKeys.COLUMNS.numberIn(copies) - 1; column++) {
                    props = count < props.length ? props : Arrays.copyOf(props, 2 * count);
                    props[count++] = add(figure, column * step.numberAt(0), row * step.numberAt(1));
                }
            }
        }
        return Arrays.copyOf(props, count);
    }

    private Prop add(Figure figure, double offsetX, double offsetY) {
        pieces += figure.solids.length;
        figure.require(
                pieces <= Limits.OBSTACLES,
                "",
                "with every side, round corner and copy, this is over the limit of " + Limits.OBSTACLES + " obstacles");
        Prop prop = new Prop(figure, offsetX, offsetY);
        for (Solid solid : prop.solids) {
            add(solid, figure.settings);
        }
        return prop;
    }
}
