package dev.hazumi.editor.document;

import dev.hazumi.core.play.SceneFormat;
import dev.hazumi.core.play.SceneReader;
import dev.hazumi.core.scene.Host;
import dev.hazumi.core.scene.InvalidScene;
import dev.hazumi.core.scene.Knobs;
import dev.hazumi.core.scene.Node;
import dev.hazumi.editor.text.Nodes;

/** Says a changed scene the way its author said the old one: on top of the same preset and settings, if it can. */
final class Rewording {
    private Rewording() {}

    /** What to write so that it reads as {@code after}, where {@code written} reads as {@code before}. */
    static Node of(Node written, Node before, Node after, Host host) {
        if (!SceneFormat.PRESET.isOnIn(written) && !Knobs.SET.isOnIn(written)) {
            return after;
        }
        Node expected = SceneReader.read(after, host).root();
        Node amended = amended(written, before, after);
        if (readsAs(amended, expected, host)) {
            return amended;
        }
        // A setting overrides the change, so the settings are written into the keys themselves.
        Node unset = written.without(Knobs.SET.name);
        Node spelled = amended(unset, SceneReader.read(unset, host).root(), after);
        return readsAs(spelled, expected, host) ? spelled : after;
    }

    /** {@code written} with the differences between two values, which merges over a preset as the reader does it. */
    private static Node amended(Node written, Node before, Node after) {
        if (before.kind() != Node.OBJECT || after.kind() != Node.OBJECT) {
            return after;
        }
        Node amended = written.kind() == Node.OBJECT ? written : Node.EMPTY_OBJECT;
        for (int i = 0; i < after.size(); i++) {
            String name = after.nameAt(i);
            if (!Nodes.same(before.get(name), after.at(i))) {
                amended = amended.with(name, amended(written.get(name), before.get(name), after.at(i)));
            }
        }
        for (int i = 0; i < before.size(); i++) {
            if (after.get(before.nameAt(i)).kind() == Node.NULL) {
                amended = amended.without(before.nameAt(i));
            }
        }
        return amended;
    }

    private static boolean readsAs(Node written, Node root, Host host) {
        try {
            return Nodes.same(SceneReader.read(written, host).root(), root);
        } catch (InvalidScene e) {
            return false;
        }
    }
}
