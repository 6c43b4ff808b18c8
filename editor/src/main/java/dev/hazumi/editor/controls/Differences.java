package dev.hazumi.editor.controls;

import dev.hazumi.core.play.SceneFormat;
import dev.hazumi.core.scene.JvmHost;
import dev.hazumi.core.scene.Node;
import dev.hazumi.editor.text.Nodes;
import java.util.ArrayList;
import java.util.List;

/** Names what sets two settings of a scene apart. */
public final class Differences {
    private static final int MOST = 3;

    private Differences() {}

    /** The first few values of {@code mine} that {@code other} does not share, knobs by their names. */
    public static String of(Node mine, Node other) {
        List<String> found = new ArrayList<>();
        for (Control knob : Sections.knobs(mine)) {
            if (!Nodes.same(knob.value(mine), knob.value(other))) {
                found.add(knob.label() + " " + shown(knob.value(mine)));
            }
        }
        if (found.isEmpty()) {
            collect(new Control("", "", "", SceneFormat.ROOT, ""), mine, other, found);
        }
        return String.join(" · ", found.subList(0, Math.min(MOST, found.size()))) + (found.size() > MOST ? " …" : "");
    }

    private static void collect(Control control, Node mine, Node other, List<String> found) {
        Node value = control.value(mine);
        Node theirs = control.value(other);
        if (found.size() > MOST || Nodes.same(value, theirs)) {
            return;
        }
        boolean isList = control.kind() == Control.Kind.LIST;
        if (isList && value.size() != theirs.size()) {
            found.add(control.label() + " × " + value.size());
        } else if (control.hasSwitch() && value.isOn() != theirs.isOn()) {
            found.add(control.label() + (value.isOn() ? " on" : " off"));
        } else if (isList) {
            // Also the items that have no control in the panel.
            for (int i = 0; i < value.size() && found.size() <= MOST; i++) {
                if (!Nodes.same(value.at(i), theirs.at(i))) {
                    collect(control.item(mine, i), mine, other, found);
                }
            }
        } else if (control.kind() == Control.Kind.GROUP) {
            control.children(mine).forEach(child -> collect(child, mine, other, found));
        } else {
            found.add(control.label() + " " + shown(value));
        }
    }

    private static String shown(Node value) {
        String text = value.text();
        if (value.kind() == Node.TEXT) {
            return text.length() > 24 ? text.substring(0, 22) + "…" : text;
        }
        return value.kind() == Node.NULL ? "auto" : JvmHost.INSTANCE.show(value);
    }
}
