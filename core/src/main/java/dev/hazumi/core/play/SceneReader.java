package dev.hazumi.core.play;

import dev.hazumi.core.scene.BallKeys;
import dev.hazumi.core.scene.CheckedScene;
import dev.hazumi.core.scene.Checker;
import dev.hazumi.core.scene.Host;
import dev.hazumi.core.scene.InvalidScene;
import dev.hazumi.core.scene.Knobs;
import dev.hazumi.core.scene.Limits;
import dev.hazumi.core.scene.Mistakes;
import dev.hazumi.core.scene.Node;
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
    @SuppressWarnings("ReferenceEquality") // Whether anything was set.
    public static CheckedScene read(Node written, Node settings, Host host) {
        Checker checker = new Checker(host);
        Mistakes mistakes = checker.mistakes;
        checker.check(SceneFormat.VERSION, SceneFormat.VERSION.in(written), "version");
        checker.check(SceneFormat.ROOT, written, "");
        Node name = SceneFormat.PRESET.in(written);
        Node preset = host.preset(name.text());
        if (name.kind() == Node.TEXT && !preset.isOn()) {
            mistakes.unknownPreset(name);
        }
        Node plain = merged(preset.or(Node.EMPTY_OBJECT), written, true);
        Node scene = turned(turned(plain, Knobs.SET.in(written), checker), settings, checker);
        mistakes.checkKnobs(SceneFormat.ROOT, scene);
        checkTogether(scene, mistakes);
        mistakes.throwIfAny();
        if (scene != plain) {
            // Only the whole shows whether a setting suits its list.
            checker.check(SceneFormat.ROOT, scene, "");
            mistakes.throwIfAny();
        }
        return new CheckedScene(scene, host);
    }

    /** Objects merge key by key; any other value replaces the preset's. The root loses its preset and its set. */
    private static Node merged(Node base, Node changes, boolean isRoot) {
        if (base.kind() != Node.OBJECT || changes.kind() != Node.OBJECT) {
            return changes;
        }
        Node merged = base;
        for (int i = 0; i < changes.size(); i++) {
            String name = changes.nameAt(i);
            if (!isRoot || !(name.equals("preset") || name.equals("set"))) {
                merged = merged.with(name, merged(base.get(name), changes.at(i), false));
            }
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
    private static void checkTogether(Node scene, Mistakes mistakes) {
        if (SceneFormat.PRESET.isOnIn(scene) || Knobs.SET.isOnIn(scene)) {
            mistakes.add("", "preset and set cannot be settings");
        }
        Node entries = BallKeys.BALLS.in(scene);
        double total = 0;
        for (int i = 0; i < entries.size(); i++) {
            Node entry = entries.at(i);
            String path = "balls[" + i + "].";
            double count = BallKeys.COUNT.numberIn(entry);
            total += count;
            if (total > Limits.BALLS && total - count <= Limits.BALLS) {
                mistakes.add(path + "count", "the counts add up to over " + Limits.BALLS + " balls");
            }
            if (BallKeys.POSITION.isOnIn(entry) && BallKeys.AREA.isOnIn(entry)) {
                mistakes.add(path + "area", "give either position or area");
            }
            if (Math.min(
                            BallKeys.AREA.in(entry).numberAt(2),
                            BallKeys.AREA.in(entry).numberAt(3))
                    < 0) {
                mistakes.add(path + "area", "its size cannot be negative");
            }
            if (BallKeys.EMIT.isOnIn(entry) && count > 1 && BallKeys.INTERVAL.numberIn(entry) < LEAST_INTERVAL) {
                mistakes.add(path + "interval", "emit needs at least 0.001");
            }
        }
        if (Loader.KEY.isOnIn(scene) && entries.size() > 0) {
            mistakes.add("loader", "give either loader or balls");
        }
        double height = StageKeys.SIZE.in(scene).numberAt(1);
        if (height > 0 && StageKeys.FLOOR.numberIn(StageKeys.WALLS.in(scene)) >= height) {
            mistakes.add("walls.floor", "it is above the top");
        }
    }
}
