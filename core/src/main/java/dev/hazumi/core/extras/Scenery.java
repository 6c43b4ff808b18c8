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
        Bounds extent = StageKeys.extent(scene);
        Point middle = new Point(extent.x(0.5), (extent.height() - (view.bottom() - room.bottom())) / 2);
        container = settings.isOn() ? add(new Figure(settings, "container", middle), 0, 0) : null;
        containerPieces = pieces;
        Node entries = StageKeys.OBSTACLES.in(scene);
        for (int i = 0; i < entries.size(); i++) {
            addCopies(new Figure(entries.at(i), "obstacles[" + i + "]", null));
        }
        polygons = grid(obstacles.size());
        for (int i = 0; i < obstacles.size(); i++) {
            Prop prop = obstacles.get(i);
            if (!prop.figure.hollow && !prop.figure.plain) {
                polygons.list(i, prop.holding(prop.figure.bounds, true));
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

    /** Whether a ball of this radius could be at a point now: clear of every solid, and in no forbidden place. */
    static boolean isFree(Stage stage, double x, double y, double radius) {
        return stage.solids.isClear(x, y, radius, stage.age()) && !of(stage).forbids(x, y, stage.age());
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
        return !forbids(x, y, 0)
                && (container == null
                        || container.contains(x, y, 0)
                        || BallKeys.POSITION.isOnIn(entry)
                        || BallKeys.AREA.isOnIn(entry));
    }

    /** Whether a point is outside a closed container, or inside a solid polygon. */
    boolean forbids(double x, double y, double time) {
        boolean forbidden = container != null && container.figure.outline.isClosed() && !container.contains(x, y, time);
        for (int k = polygons.find(x, y, 0) - 1; k >= 0; k--) {
            forbidden |= obstacles.get(polygons.found(k)).contains(x, y, time);
        }
        return forbidden;
    }

    /** An empty grid for this many things that are spread over the room. */
    Grid grid(int count) {
        Grid grid = new Grid(count);
        grid.reset(Math.sqrt(room.width() * room.height() / (count + 1)));
        return grid;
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
        moves |= !figure.move.isStill;
        for (Solid piece : figure.outline.solids) {
            Solid solid = prop.isAsWritten ? piece : new CarriedSolid(piece, prop);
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
