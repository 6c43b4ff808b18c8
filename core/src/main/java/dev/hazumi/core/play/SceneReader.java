package dev.hazumi.core.play;

import dev.hazumi.core.look.Look;
import dev.hazumi.core.scene.BallKeys;
import dev.hazumi.core.scene.CheckedScene;
import dev.hazumi.core.scene.Checker;
import dev.hazumi.core.scene.Host;
import dev.hazumi.core.scene.InvalidScene;
import dev.hazumi.core.scene.Knobs;
import dev.hazumi.core.scene.Limits;
import dev.hazumi.core.scene.Node;
import dev.hazumi.core.scene.SmallModule;
import dev.hazumi.core.scene.StageKeys;
import dev.hazumi.core.stagger.Loader;

/** Makes a checked scene of a parsed one: its preset, then its own keys, then its {@code set}. */
public final class SceneReader {
    /** The shortest {@code interval} of an emitter, s: a thousand balls a second. */
    private static final double LEAST_INTERVAL = 0.001;

    private SceneReader() {}

    public static CheckedScene preset(String name, Host host) {
        return read(Node.EMPTY_OBJECT.with("preset", Node.of(name)), host);
    }

    /**
     * Checks a scene. Whether its balls fit is only known once a {@link Motion} places them.
     *
     * @throws InvalidScene with every mistake that was found
     */
    public static CheckedScene read(Node written, Host host) {
        return read(written, Node.NONE, host);
    }

    /** Checks a scene with further knobs or key paths set, after its own. */
    public static CheckedScene read(Node written, Node settings, Host host) {
        Node version = SceneFormat.VERSION.in(written);
        if (version.number() > Limits.FORMAT_VERSION) {
            throw new InvalidScene(
                    "version", "format version " + host.show(version) + " is newer than this Hazumi reads; upgrade it");
        }
        Checker checker = new Checker(host);
        checker.check(SceneFormat.ROOT, written, "");
        Node scene = merged(presetOf(written, host, checker), written)
                .without("preset")
                .without("set");
        scene = turned(turned(scene, Knobs.SET.in(written), checker), settings, checker);
        if (!SmallModule.isThis()) {
            // There a knob may name an extra key. One that leads nowhere is still refused when it is turned.
            Knobs.check(SceneFormat.ROOT, scene, checker);
        }
        checkTogether(scene, checker);
        checker.throwIfInvalid();
        if (Knobs.SET.in(written).size() + settings.size() > 0) {
            // Only the whole shows whether a setting suits its list, and whether it turned on an extra around it.
            checker.check(SceneFormat.ROOT, scene, "");
            checker.throwIfInvalid();
        }
        boolean shadowedLoader = Loader.KEY.isOnIn(scene) && Look.SHADOW.choiceIn(Look.KEY.in(scene)) > Look.NO_SHADOW;
        return new CheckedScene(scene, checker.sawExtra() || shadowedLoader, host);
    }

    private static Node presetOf(Node written, Host host, Checker checker) {
        Node name = SceneFormat.PRESET.in(written);
        if (name.kind() != Node.TEXT) {
            return Node.NONE;
        }
        Node preset = host.preset(name.text());
        if (preset == null) {
            checker.report("preset", checker.unknown("preset", name.text(), host.presetNames()));
            // Its knobs are unknown too, and reporting each of them would bury the cause.
            checker.throwIfInvalid();
            return Node.NONE;
        }
        checker.check(SceneFormat.ROOT, preset, "");
        return preset;
    }

    /** Objects merge key by key; any other value replaces the preset's. */
    private static Node merged(Node base, Node changes) {
        if (base.kind() != Node.OBJECT || changes.kind() != Node.OBJECT) {
            return changes;
        }
        Node merged = base;
        for (int i = 0; i < changes.size(); i++) {
            merged = merged.with(changes.nameAt(i), merged(base.get(changes.nameAt(i)), changes.at(i)));
        }
        return merged;
    }

    private static Node turned(Node scene, Node settings, Checker checker) {
        Node turned = scene;
        for (int i = 0; settings.kind() == Node.OBJECT && i < settings.size(); i++) {
            turned = Knobs.turn(SceneFormat.ROOT, turned, settings.nameAt(i), settings.at(i), checker);
        }
        return turned;
    }

    /** The rules that span more than one key. */
    private static void checkTogether(Node scene, Checker checker) {
        if (SceneFormat.PRESET.isOnIn(scene) || Knobs.SET.isOnIn(scene)) {
            checker.report("", "preset and set cannot be settings");
        }
        Node entries = BallKeys.BALLS.in(scene);
        double total = 0;
        for (int i = 0; entries.kind() == Node.LIST && i < entries.size(); i++) {
            Node entry = entries.at(i);
            double count = BallKeys.COUNT.numberIn(entry);
            total += count <= Limits.BALLS ? count : 0;
            if (total > Limits.BALLS) {
                checker.report("balls[" + i + "].count", "the counts add up to over " + Limits.BALLS + " balls");
                total = Double.NaN;
            }
            if (BallKeys.POSITION.isOnIn(entry) && BallKeys.AREA.isOnIn(entry)) {
                checker.report("balls[" + i + "].area", "give either position or area");
            }
            if (BallKeys.AREA.in(entry).numberAt(2) < 0
                    || BallKeys.AREA.in(entry).numberAt(3) < 0) {
                checker.report("balls[" + i + "].area", "its width and height cannot be negative");
            }
            if (BallKeys.EMIT.isOnIn(entry) && count > 1 && BallKeys.INTERVAL.numberIn(entry) < LEAST_INTERVAL) {
                checker.report("balls[" + i + "].interval", "an emitter needs an interval of at least 0.001 s");
            }
        }
        if (Loader.KEY.isOnIn(scene) && entries.size() > 0) {
            checker.report("loader", "a scene has either a loader or balls");
        }
        double height = StageKeys.SIZE.in(scene).numberAt(1);
        if (height > 0 && StageKeys.FLOOR.numberIn(StageKeys.WALLS.in(scene)) >= height) {
            checker.report("walls.floor", "the floor is above the scene's top");
        }
        // Where there may be other shapes, the extras check them as they build them.
        Node obstacles = StageKeys.OBSTACLES.in(scene);
        for (int i = 0; i < obstacles.size(); i++) {
            Node obstacle = obstacles.at(i);
            if (obstacle.kind() == Node.OBJECT
                    && !checker.sawExtra()
                    && StageKeys.SEGMENT.isOnIn(obstacle) == StageKeys.CIRCLE.isOnIn(obstacle)) {
                checker.report("obstacles[" + i + "]", "give exactly one shape, such as segment or circle");
            }
        }
    }
}
