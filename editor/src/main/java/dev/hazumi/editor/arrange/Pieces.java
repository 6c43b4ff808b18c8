package dev.hazumi.editor.arrange;

import dev.hazumi.core.math.Bounds;
import dev.hazumi.core.math.Portable;
import dev.hazumi.core.parts.Roster;
import dev.hazumi.core.play.SimulatedMotion;
import dev.hazumi.core.scene.BallKeys;
import dev.hazumi.core.scene.Key;
import dev.hazumi.core.scene.Node;
import dev.hazumi.core.scene.ShapeKeys;
import dev.hazumi.core.scene.StageKeys;
import dev.hazumi.editor.document.Edits;
import dev.hazumi.editor.document.Take;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds the pieces of a scene by their path or by a point on the stage. */
public final class Pieces {
    private final Node root;
    private final @Nullable Roster roster;

    public Pieces(Take take) {
        root = take.root();
        roster = take.start().motion() instanceof SimulatedMotion motion ? motion.stage.roster : null;
    }

    /** The paths of all, in the order that the keyboard goes through them. */
    public List<String> paths() {
        List<String> paths = new ArrayList<>();
        for (Key list : List.of(BallKeys.BALLS, StageKeys.OBSTACLES)) {
            for (int i = 0; roster != null && i < list.in(root).size(); i++) {
                paths.add(list.name + "[" + i + "]");
            }
        }
        if (roster != null && StageKeys.CONTAINER.isOnIn(root)) {
            paths.add(StageKeys.CONTAINER.name);
        }
        return paths;
    }

    public @Nullable Piece get(String path) {
        Node entry = path.isEmpty() ? Node.NONE : Edits.get(root, path);
        if (roster == null || !entry.isOn()) {
            return null;
        }
        Key shape = Shapes.keyOf(entry);
        if (shape != null) {
            return new Piece(
                    root,
                    path,
                    shape,
                    shape.in(entry),
                    Shapes.bounds(
                            shape.in(entry), Edits.get(root, path + ".radius").number()));
        }
        return balls(roster, path, entry);
    }

    /** The path of the piece within {@code slack} px of a point, or an empty one. Balls win, and then smaller pieces. */
    public String at(double x, double y, double slack) {
        for (int i = roster == null ? -1 : roster.balls.count - 1; roster != null && i >= 0; i--) {
            if (Portable.length(x - roster.startX[i], y - roster.startY[i])
                    <= Math.max(slack, roster.balls.radius[i])) {
                return BallKeys.BALLS.name + "[" + roster.entryIndex(i) + "]";
            }
        }
        Piece best = null;
        for (String path : paths()) {
            Piece piece = get(path);
            if (piece != null && anyCopyCovers(piece, x, y, slack) && (best == null || size(piece) < size(best))) {
                best = piece;
            }
        }
        return best == null ? "" : best.path();
    }

    private boolean anyCopyCovers(Piece piece, double x, double y, double slack) {
        Node copies = ShapeKeys.COPIES.in(Edits.get(root, piece.path()));
        Node step = ShapeKeys.STEP.in(copies);
        double row = nearestCopy(y - piece.bounds().y(0.5), step.numberAt(1), ShapeKeys.ROWS.numberIn(copies));
        double shift = ShapeKeys.SHIFT.isOnIn(copies) ? row % 2 * step.numberAt(0) / 2 : 0;
        double column =
                nearestCopy(x - shift - piece.bounds().x(0.5), step.numberAt(0), ShapeKeys.COLUMNS.numberIn(copies));
        Node written = piece.turn().reversed().of(x - shift - column * step.numberAt(0), y - row * step.numberAt(1));
        return covers(piece, written.numberAt(0), written.numberAt(1), slack);
    }

    private static double nearestCopy(double distance, double step, double count) {
        return step == 0 ? 0 : Portable.clamp(Math.rint(distance / step), 0, count - 1);
    }

    private boolean covers(Piece piece, double x, double y, double slack) {
        if (piece.isBalls() && !BallKeys.AREA.isOnIn(Edits.get(root, piece.path()))) {
            return false;
        }
        if (Shapes.isPointList(piece.value()) && piece.value().size() == 2) {
            return Shapes.distanceToSegment(piece.value(), x, y)
                    <= slack + Edits.get(root, piece.path() + ".thickness").number() / 2;
        }
        Bounds box = piece.bounds();
        return Math.abs(x - box.x(0.5)) <= box.width() / 2 + slack
                && Math.abs(y - box.y(0.5)) <= box.height() / 2 + slack;
    }

    private static double size(Piece piece) {
        return piece.bounds().width() + piece.bounds().height();
    }

    private Piece balls(Roster placed, String path, Node entry) {
        Node area = BallKeys.AREA.in(entry);
        if (area.isOn()) {
            return new Piece(root, path, BallKeys.AREA, area, StageKeys.boundsOf(area));
        }
        int index = Integer.parseInt(path.substring(path.indexOf('[') + 1, path.length() - 1));
        int first = placed.firstBall[index];
        int end = placed.firstBall[index + 1];
        Bounds bounds = StageKeys.extent(root);
        for (int i = first; i < end; i++) {
            Bounds ball = Shapes.around(placed.startX[i], placed.startY[i], placed.balls.radius[i]);
            bounds = i == first ? ball : Shapes.union(bounds, ball);
        }
        if (end - first == 1 || BallKeys.POSITION.isOnIn(entry)) {
            Node position = BallKeys.POSITION.in(entry).or(Node.numbers(bounds.x(0.5), bounds.y(0.5)));
            return new Piece(root, path, BallKeys.POSITION, position, bounds);
        }
        Node around = Node.numbers(
                Math.floor(bounds.left()),
                Math.floor(bounds.top()),
                Math.ceil(bounds.width()) + 1,
                Math.ceil(bounds.height()) + 1);
        return new Piece(root, path, BallKeys.AREA, around, bounds);
    }
}
