package dev.hazumi.core.extras;

import dev.hazumi.core.math.Portable;
import dev.hazumi.core.math.SeededRandom;
import dev.hazumi.core.scene.InvalidScene;
import dev.hazumi.core.scene.Key;
import dev.hazumi.core.scene.Node;
import dev.hazumi.core.scene.StageKeys;
import dev.hazumi.core.stagger.Easing;
import dev.hazumi.core.stagger.FormationKeys;
import dev.hazumi.core.stagger.Loader;

/** Gives each dot its delay, from how far it stands from where the wave begins. */
final class Stagger {
    private static final int CENTER = 1;
    private static final int END = 2;
    private static final int EDGES = 3;
    private static final int INDEX = 4;
    private static final int RANDOM = 5;
    private static final int X = 1;
    private static final int Y = 2;

    private Stagger() {}

    /** Fills in the layout's delays, in frames. Of the profile it knows only the period. */
    static void apply(Node scene, Layout layout, double period) {
        Node loader = Loader.KEY.in(scene);
        Node settings = FormationKeys.STAGGER.in(loader);
        // An index alone says where the wave begins.
        boolean indexed = settings.get("index").isOn() && !settings.get("from").isOn();
        int from = indexed ? INDEX : FormationKeys.FROM.choiceIn(settings);
        int axis = FormationKeys.AXIS.choiceIn(settings);
        Point origin = origin(from, FormationKeys.INDEX.wholeIn(settings), layout);
        SeededRandom random = new SeededRandom(StageKeys.SEED.wholeIn(scene), 0);
        double[] delays = layout.places.delay;
        double least = Double.POSITIVE_INFINITY;
        double most = Double.NEGATIVE_INFINITY;
        for (int i = 0; i < layout.count; i++) {
            Point cell = layout.cell(i);
            double distance = Portable.length(
                    axis == Y && layout.rows > 1 ? 0 : cell.x() - origin.x(), axis == X ? 0 : cell.y() - origin.y());
            int other = i;
            if (from == RANDOM) {
                // Each dot brings its number, and swaps it with one of those so far.
                distance = i;
                other = (int) (random.next() * (i + 1));
            } else if (from == EDGES) {
                distance = -distance;
            } else if (from == INDEX && layout.ring) {
                distance = Math.min(distance, layout.count - distance);
            }
            delays[i] = delays[other];
            delays[other] = distance;
            least = Math.min(least, distance);
            most = Math.max(most, distance);
        }
        double span = most - least + Point.TINY;
        Key spacing = Rivals.chosen(settings, "loader.stagger", FormationKeys.SPREAD, FormationKeys.WAVES);
        double perDot = spacing.isOnIn(settings)
                ? spacing.numberIn(settings) / (spacing == FormationKeys.WAVES ? (span + 1) / period : span)
                : Loader.STAGGER.numberIn(loader);
        Node ease = settings.get("ease");
        for (int i = 0; i < layout.count; i++) {
            double distance = delays[i] - least;
            delays[i] = perDot * (ease.isOn() ? span * Easing.of(ease).at(distance / span) : distance);
        }
    }

    /** The column and the row that distances count from. A wave from the edges ends there. */
    private static Point origin(int from, int index, Layout layout) {
        if (from == INDEX && index >= layout.count) {
            throw new InvalidScene("loader.stagger.index", "the last dot is " + (layout.count - 1));
        }
        double share = from == END ? 1 : from == CENTER || from == EDGES ? 0.5 : 0;
        return from == INDEX ? layout.cell(index) : new Point(share * (layout.columns - 1), share * (layout.rows - 1));
    }
}
