package dev.hazumi.export.clip;

import dev.hazumi.core.parts.Kick;
import dev.hazumi.core.parts.Restart;
import dev.hazumi.core.physics.World;
import dev.hazumi.core.scene.BallKeys;
import dev.hazumi.core.scene.Key;
import dev.hazumi.core.scene.Node;
import dev.hazumi.core.scene.StageKeys;
import dev.hazumi.export.LoadedScene;

/** Rules out a restart from a scene's keys alone, which spares playing it in vain. In doubt it rules out nothing. */
final class RestartOutlook {
    private RestartOutlook() {}

    /** For a scene with {@code restart}. */
    static boolean mayComeWithin(LoadedScene scene, double seconds) {
        Node root = scene.root();
        Node after = setting(root, Restart.KEY, "after");
        if (!scene.behaviours().isEmpty() || (after.isOn() && after.number() < seconds)) {
            return true;
        }
        double hold = setting(root, Restart.KEY, "hold").number();
        // A ball may sleep for the one step until its kick.
        boolean kicked = hold >= World.STEP && kicksEach(root) && isWalledIn(root);
        Node entries = BallKeys.BALLS.in(root);
        for (int i = 0; i < entries.size(); i++) {
            Node entry = entries.at(i);
            if (BallKeys.REPEAT.isOnIn(BallKeys.EMIT.in(entry)) || (kicked && playsFromTheStart(entry))) {
                return false;
            }
        }
        return hold < seconds;
    }

    private static boolean kicksEach(Node root) {
        return Kick.KEY.isOnIn(root)
                && setting(root, Kick.KEY, "when").text().equals("each")
                && setting(root, Kick.KEY, "below").number() > 0;
    }

    /** A round also ends when all the balls have left. */
    private static boolean isWalledIn(Node root) {
        Node walls = StageKeys.WALLS.in(root);
        return walls.isOn()
                && StageKeys.LEFT.isOnIn(walls)
                && StageKeys.RIGHT.isOnIn(walls)
                && StageKeys.TOP.isOnIn(walls)
                && StageKeys.BOTTOM.isOnIn(walls);
    }

    private static boolean playsFromTheStart(Node entry) {
        return BallKeys.COUNT.wholeIn(entry) > 0 && !BallKeys.waits(entry) && BallKeys.DELAY.numberIn(entry) == 0;
    }

    private static Node setting(Node root, Key group, String name) {
        return group.child(group.indexOf(name)).in(group.in(root));
    }
}
