package dev.hazumi.core.extras;

import dev.hazumi.core.math.Bounds;
import dev.hazumi.core.math.Portable;
import dev.hazumi.core.scene.Node;
import dev.hazumi.core.stagger.Formation;
import dev.hazumi.core.stagger.FormationKeys;
import dev.hazumi.core.stagger.Loader;

/** Stands a loader's dots in a row, a column, a grid or a ring. */
final class Layout {
    private static final int ROW = 0;
    private static final int COLUMN = 1;
    private static final int GRID = 2;
    private static final int RING = 3;

    final int count;
    /** Any layout but a grid counts as one row. */
    final int columns;

    final int rows;

    private final Node settings;
    private final int kind;

    Layout(Node settings) {
        this.settings = settings;
        kind = FormationKeys.LAYOUT.choiceIn(settings);
        count = Loader.COUNT.wholeIn(settings);
        int given = FormationKeys.COLUMNS.wholeIn(settings);
        columns = kind != GRID ? count : given > 0 ? Math.min(given, count) : (int) Math.ceil(Math.sqrt(count));
        rows = (count + columns - 1) / columns;
    }

    boolean isRing() {
        return kind == RING;
    }

    /** The dots' places. Unless the loader has a position, a dot that is lifted by {@code middle} is centred. */
    Formation formation(Bounds extent, double middle) {
        Node centre = Loader.POSITION
                .in(settings)
                .or(Node.numbers(
                        extent.x(0.5) - (kind == COLUMN ? middle : 0),
                        extent.y(0.5) + (kind == ROW || kind == GRID ? middle : 0)));
        double x = centre.numberAt(0);
        double y = centre.numberAt(1);
        double width = Loader.WIDTH.numberIn(settings);
        double pitch = width + Loader.GAP.numberIn(settings);
        double rowPitch = pitch + Math.max(0, Loader.HEIGHT.numberIn(settings) - width);
        double radius =
                FormationKeys.RADIUS.numberIn(settings, count > 1 ? pitch / 2 / Portable.sin(Math.PI / count) : 0);
        Formation places = new Formation(count, x, y, pitch, 0);
        for (int i = 0; i < count; i++) {
            if (kind == COLUMN) {
                places.y[i] += places.x[i] - x;
                places.x[i] = x;
                places.upX[i] = 1;
                places.upY[i] = 0;
            } else if (kind == GRID) {
                int row = i / columns;
                places.x[i] = x + (i % columns - (columns - 1) / 2.0) * pitch;
                places.y[i] = y + (row - (rows - 1) / 2.0) * rowPitch;
            } else if (kind == RING) {
                places.upX[i] = Portable.sin(Portable.TURN * i / count);
                places.upY[i] = -Portable.cos(Portable.TURN * i / count);
                places.x[i] = x + radius * places.upX[i];
                places.y[i] = y + radius * places.upY[i];
            }
        }
        return places;
    }
}
