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

    /** Fills in the delays, in frames. Of the profile it knows only the period. */
    static void apply(Node scene, Layout layout, double period, double[] delays) {
        Node loader = Loader.KEY.in(scene);
        Node settings = FormationKeys.STAGGER.in(loader);
        if (FormationKeys.SPREAD.isOnIn(settings) && FormationKeys.WAVES.isOnIn(settings)) {
            throw new InvalidScene("loader.stagger.waves", "give either spreadFrames or waves");
        }
        double[] distances = FormationKeys.FROM.choiceIn(settings) == RANDOM
                ? shuffled(layout.count, StageKeys.SEED.wholeIn(scene))
                : distances(settings, layout);
        double least = Double.MAX_VALUE;
        double most = -Double.MAX_VALUE;
        for (double distance : distances) {
            least = Math.min(least, distance);
            most = Math.max(most, distance);
        }
        double span = most - least;
        double perDot = FormationKeys.WAVES.isOnIn(settings)
                ? FormationKeys.WAVES.numberIn(settings) * period / (span + 1)
                : FormationKeys.SPREAD.isOnIn(settings)
                        ? FormationKeys.SPREAD.numberIn(settings) / span
                        : Loader.STAGGER.numberIn(loader);
        Easing ease = Easing.of(FormationKeys.EASE.in(settings));
        boolean even = ease.x1() == ease.y1() && ease.x2() == ease.y2();
        for (int i = 0; span > 0 && i < delays.length; i++) {
            double distance = distances[i] - least;
            delays[i] = perDot * (even ? distance : span * ease.at(distance / span));
        }
    }

    /** In dots; from the edges they are negative, and count towards the middle. */
    private static double[] distances(Node settings, Layout layout) {
        // An index alone says where the wave begins.
        boolean indexed = settings.get(FormationKeys.INDEX.name).isOn()
                && !settings.get(FormationKeys.FROM.name).isOn();
        int from = indexed ? INDEX : FormationKeys.FROM.choiceIn(settings);
        int index = FormationKeys.INDEX.wholeIn(settings);
        if (from == INDEX && index >= layout.count) {
            throw new InvalidScene("loader.stagger.index", "the last dot is " + (layout.count - 1));
        }
        double share = from == END ? 1 : from == CENTER || from == EDGES ? 0.5 : 0;
        int indexRow = index / layout.columns;
        double fromColumn = from == INDEX ? index % layout.columns : share * (layout.columns - 1);
        double fromRow = from == INDEX ? indexRow : share * (layout.rows - 1);
        int axis = layout.rows > 1 ? FormationKeys.AXIS.choiceIn(settings) : X;
        double[] distances = new double[layout.count];
        for (int i = 0; i < distances.length; i++) {
            int row = i / layout.columns;
            double distance =
                    Portable.length(axis == Y ? 0 : i % layout.columns - fromColumn, axis == X ? 0 : row - fromRow);
            boolean bothWaysRound = from == INDEX && layout.isRing();
            distances[i] =
                    bothWaysRound ? Math.min(distance, layout.count - distance) : from == EDGES ? -distance : distance;
        }
        return distances;
    }

    private static double[] shuffled(int count, int seed) {
        SeededRandom random = new SeededRandom(seed, 0);
        double[] order = new double[count];
        for (int i = 0; i < count; i++) {
            int other = (int) (random.next() * (i + 1));
            order[i] = order[other];
            order[other] = i;
        }
        return order;
    }
}
