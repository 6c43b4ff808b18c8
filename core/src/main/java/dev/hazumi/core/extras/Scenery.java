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
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A scene's walls with its container, its obstacles of every shape, and places for the page's elements. */
final class Scenery extends Enclosure {
    /** The share of the room that a container without a shape fills. */
    private static final double FILL = 0.94;

    final @Nullable Prop container;
    final List<Prop> obstacles = new ArrayList<>();
    /** The last of all the solids. */
    final List<PageBox> pageBoxes = new ArrayList<>();
    /** How many solids the container and the obstacles have. */
    int pieces;

    boolean moves;

    private final int containerPieces;
    /** Finds the solid polygons, whose solids only line their outlines. */
    private final Grid polygons;
    /** Whether any solid moves or is hollow. */
    private boolean restless;

    Scenery(Node scene, Bounds view, int pagePlaces) {
        super(scene, view);
        Node settings = StageKeys.CONTAINER.in(scene);
        container = settings.isOn() ? add(new Figure(shaped(settings, scene), "container", true), 0, 0) : null;
        containerPieces = pieces;
        Node entries = StageKeys.OBSTACLES.in(scene);
        for (int i = 0; i < entries.size(); i++) {
            addCopies(new Figure(entries.at(i), "obstacles[" + i + "]", false));
        }
        polygons = grid(obstacles.size());
        for (int i = 0; i < obstacles.size(); i++) {
            Prop prop = obstacles.get(i);
            if (!prop.figure.hollow && !prop.figure.plain) {
                Bounds box = prop.holding(prop.figure.bounds, true);
                polygons.visit(box.x(0.5), box.y(0.5), box.width() / 2, box.height() / 2, i);
            }
        }
        for (int i = 0; i < pagePlaces && PlayKeys.PAGE.isOnIn(scene); i++) {
            PageBox box = new PageBox();
            pageBoxes.add(box);
            add(box, PlayKeys.PAGE.in(scene));
        }
    }

    static Scenery of(Stage stage) {
        return (Scenery) stage.enclosure;
    }

    /** Whether a ball of this radius could be at a point now: clear of every solid, and trespassing nowhere. */
    static boolean isFree(Stage stage, double x, double y, double radius) {
        return stage.solids.isClear(x, y, radius, stage.age()) && of(stage).trespassed(x, y, stage.age()) == null;
    }

    @Override
    protected Solids solids(Solid[] all, int walls) {
        return restless ? new ShovingSolids(all, walls, walls + containerPieces, room) : super.solids(all, walls);
    }

    @Override
    public boolean hasContainer() {
        return container != null;
    }

    @Override
    public Bounds home() {
        return container == null ? room : container.holding(container.figure.bounds, false);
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
        if (container != null && container.figure.outline.isClosed() && !container.contains(x, y, time)) {
            return container;
        }
        for (int k = polygons.visit(x, y, 0, 0, -1) - 1; k >= 0; k--) {
            Prop polygon = obstacles.get(polygons.found[k]);
            if (polygon.contains(x, y, time)) {
                return polygon;
            }
        }
        return null;
    }

    /** An empty grid for this many things that are spread over the room. */
    Grid grid(int count) {
        Grid grid = new Grid(count);
        grid.reset(Math.sqrt(room.width() * room.height() / (count + 1)), room.width(), room.height());
        return grid;
    }

    /** A container's settings, with the place and the size that fill the scene where it gives none. */
    private static Node shaped(Node settings, Node scene) {
        Bounds extent = StageKeys.extent(scene);
        double x = extent.width() / 2;
        double y = (extent.height() - StageKeys.FLOOR.numberIn(StageKeys.WALLS.in(scene))) / 2;
        Node sized = settings.with("radius", settings.get("radius").or(Node.of(FILL * Math.min(x, y))));
        return Figure.shapeCount(settings) > 0 ? sized : sized.with("circle", Node.list(Node.of(x), Node.of(y)));
    }

    private void addCopies(Figure figure) {
        Node copies = ShapeKeys.COPIES.in(figure.settings);
        Point step = Point.of(ShapeKeys.STEP.in(copies));
        for (int row = 0; row < ShapeKeys.ROWS.numberIn(copies); row++) {
            double first = ShapeKeys.SHIFT.isOnIn(copies) ? row % 2 / 2.0 : 0;
            for (double column = first; column <= ShapeKeys.COLUMNS.numberIn(copies) - 1; column++) {
                obstacles.add(add(figure, column * step.x(), row * step.y()));
            }
        }
    }

    private Prop add(Figure figure, double offsetX, double offsetY) {
        Prop prop = new Prop(figure, offsetX, offsetY);
        moves |= prop.moves;
        for (Solid solid : prop.solids) {
            figure.require(
                    ++pieces <= Limits.OBSTACLES,
                    "",
                    "with every side, round corner and copy, this is over the limit of " + Limits.OBSTACLES
                            + " obstacles");
            restless |= !solid.isStillAndConvex();
            add(solid, figure.settings);
        }
        return prop;
    }
}
