package dev.hazumi.core.extras;

import dev.hazumi.core.math.Portable;
import dev.hazumi.core.math.SeededRandom;
import dev.hazumi.core.scene.InvalidScene;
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
        if (FormationKeys.SPREAD.isOnIn(settings) && FormationKeys.WAVES.isOnIn(settings)) {
            throw new InvalidScene("loader.stagger.waves", "give either spreadFrames or waves");
        }
        // An index alone says where the wave begins.
        boolean indexed = settings.get("index").isOn() && !settings.get("from").isOn();
        int from = indexed ? INDEX : FormationKeys.FROM.choiceIn(settings);
        SeededRandom random = new SeededRandom(StageKeys.SEED.wholeIn(scene), 0);
        double[] delays = layout.places.delay;
        double least = Double.MAX_VALUE;
        double most = -Double.MAX_VALUE;
        for (int i = 0; i < layout.count; i++) {
            // At random, each dot brings its number and swaps it with one of those so far.
            double distance = from == RANDOM ? i : distance(i, from, settings, layout);
            int other = from == RANDOM ? (int) (random.next() * (i + 1)) : i;
            delays[i] = delays[other];
            delays[other] = distance;
            least = Math.min(least, distance);
            most = Math.max(most, distance);
        }
        double span = most - least + Point.TINY;
        double perDot = FormationKeys.WAVES.isOnIn(settings)
                ? FormationKeys.WAVES.numberIn(settings) * period / (span + 1)
                : FormationKeys.SPREAD.isOnIn(settings)
                        ? FormationKeys.SPREAD.numberIn(settings) / span
                        : Loader.STAGGER.numberIn(loader);
        Node ease = settings.get("ease");
        for (int i = 0; i < layout.count; i++) {
            double distance = delays[i] - least;
            delays[i] = perDot * (ease.isOn() ? span * Easing.of(ease).at(distance / span) : distance);
        }
    }

    /** In dots; from the edges it is negative, and counts towards the middle. */
    private static double distance(int dot, int from, Node settings, Layout layout) {
        int index = FormationKeys.INDEX.wholeIn(settings);
        if (from == INDEX && index >= layout.count) {
            throw new InvalidScene("loader.stagger.index", "the last dot is " + (layout.count - 1));
        }
        double share = from == END ? 1 : from == CENTER || from == EDGES ? 0.5 : 0;
        int row = dot / layout.columns;
        int indexRow = index / layout.columns;
        double across = dot % layout.columns - (from == INDEX ? index % layout.columns : share * (layout.columns - 1));
        double down = row - (from == INDEX ? indexRow : share * (layout.rows - 1));
        int axis = FormationKeys.AXIS.choiceIn(settings);
        double distance = Portable.length(axis == Y && layout.rows > 1 ? 0 : across, axis == X ? 0 : down);
        boolean bothWaysRound = from == INDEX && layout.ring;
        return bothWaysRound ? Math.min(distance, layout.count - distance) : from == EDGES ? -distance : distance;
    }
}
