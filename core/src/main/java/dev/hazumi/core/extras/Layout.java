package dev.hazumi.core.extras;

import dev.hazumi.core.math.Bounds;
import dev.hazumi.core.math.Portable;
import dev.hazumi.core.scene.Node;
import dev.hazumi.core.stagger.Formation;
import dev.hazumi.core.stagger.FormationKeys;
import dev.hazumi.core.stagger.Loader;

/** Stands a loader's dots in a row, a column, a grid or a ring. */
final class Layout {
    private static final int COLUMN = 1;
    private static final int GRID = 2;
    private static final int RING = 3;

    /** All but the delays. */
    final Formation places;

    final int count;
    /** Any layout but a grid counts as one row. */
    final int columns;

    final int rows;
    final boolean ring;

    /** Unless the loader has a position, a dot that is lifted by {@code middle} is centred. */
    Layout(Node settings, Bounds extent, double middle) {
        int kind = FormationKeys.LAYOUT.choiceIn(settings);
        int given = FormationKeys.COLUMNS.wholeIn(settings);
        ring = kind == RING;
        count = Loader.COUNT.wholeIn(settings);
        columns = kind != GRID ? count : given > 0 ? Math.min(given, count) : (int) Math.ceil(Math.sqrt(count));
        rows = (count + columns - 1) / columns;
        Node position = Loader.POSITION.in(settings);
        Point centre = position.isOn() ? Point.of(position) : new Point(extent.x(0.5), extent.y(0.5));
        double pitch = Loader.WIDTH.numberIn(settings) + Loader.GAP.numberIn(settings);
        double rowPitch = Math.max(pitch, Loader.HEIGHT.numberIn(settings) + Loader.GAP.numberIn(settings));
        double radius =
                FormationKeys.RADIUS.numberIn(settings, count > 1 ? pitch / 2 / Portable.sin(Math.PI / count) : 0);
        places = new Formation(count, 0, 0, 0, 0);
        for (int i = 0; i < count; i++) {
            // A column is a row that is turned clockwise, and in a ring each dot is turned by itself.
            double upX = ring ? Portable.sin(Portable.TURN * i / count) : kind == COLUMN ? 1 : 0;
            double upY = ring ? -Portable.cos(Portable.TURN * i / count) : upX - 1;
            Point cell = cell(i);
            double aside = ring ? 0 : (cell.x() - (columns - 1) / 2.0) * pitch;
            double up = ring ? radius : ((rows - 1) / 2.0 - cell.y()) * rowPitch - (position.isOn() ? 0 : middle);
            places.x[i] = centre.x() + upX * up - upY * aside;
            places.y[i] = centre.y() + upY * up + upX * aside;
            places.upX[i] = upX;
            places.upY[i] = upY;
        }
    }

    /** A dot's column and row. */
    Point cell(int dot) {
        int row = dot / columns;
        return new Point(dot % columns, row);
    }
}
