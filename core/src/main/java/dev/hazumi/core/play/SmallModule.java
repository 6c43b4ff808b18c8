package dev.hazumi.core.play;

import dev.hazumi.core.look.Look;
import dev.hazumi.core.scene.BallKeys;
import dev.hazumi.core.scene.FaceKeys;
import dev.hazumi.core.scene.Key;
import dev.hazumi.core.scene.Node;
import dev.hazumi.core.scene.StageKeys;
import dev.hazumi.core.stagger.Loader;

/** What hazumi.js can do without hazumi-full.js. Each method takes a checked scene. */
public final class SmallModule {
    /** Beyond this many balls, the full module's way of painting crowds repays its download. */
    public static final int MOST_BALLS = 400;

    private SmallModule() {}

    public static boolean serves(Node scene) {
        return knows(SceneFormat.ROOT, scene) && draws(scene, MOST_BALLS);
    }

    /** Whether it can draw a scene whose keys it knows. It only moves labels and obstacles. */
    public static boolean draws(Node scene, double mostBalls) {
        Node entries = BallKeys.BALLS.in(scene);
        Node loader = Loader.KEY.in(scene);
        double room = mostBalls;
        for (int i = 0; i < entries.size(); i++) {
            room -= BallKeys.COUNT.numberIn(entries.at(i));
            if (room < 0 || FaceKeys.LABEL.isOnIn(entries.at(i))) {
                return false;
            }
        }
        return StageKeys.OBSTACLES.in(scene).size() == 0
                && !FaceKeys.LABEL.isOnIn(loader)
                && !(loader.isOn() && Look.SHADOW.choiceIn(Look.KEY.in(scene)) > Look.NO_SHADOW);
    }

    private static boolean knows(Key key, Node value) {
        for (int i = 0; i < value.size(); i++) {
            if (!knows(key.child(key.type == Key.GROUP ? key.indexOf(value.nameAt(i)) : 0), value.at(i))) {
                return false;
            }
        }
        return !key.isExtra();
    }
}
