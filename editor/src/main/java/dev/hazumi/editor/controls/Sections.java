package dev.hazumi.editor.controls;

import dev.hazumi.core.look.Look;
import dev.hazumi.core.play.SceneFormat;
import dev.hazumi.core.play.StaggeredMotion;
import dev.hazumi.core.scene.FaceKeys;
import dev.hazumi.core.scene.Knob;
import dev.hazumi.core.scene.Node;
import dev.hazumi.core.stagger.Jump;
import dev.hazumi.core.stagger.Loader;
import dev.hazumi.editor.document.Take;
import java.util.ArrayList;
import java.util.List;

/** Sorts a scene's controls into the panel's sections. A key that core gains shows up here by itself. */
public final class Sections {
    /** These say how the scene is written, not what it is, and are left to its text. */
    private static final List<String> TEXT_ONLY = List.of("$schema", "version", "preset");

    /** All that a loader reads. */
    private static final List<String> OF_LOADERS = List.of("title", "about", "size", "seed", "loader", "look");

    private Sections() {}

    public static List<Control> knobs(Node root) {
        List<Control> controls = new ArrayList<>();
        for (Knob knob : Knob.all(SceneFormat.ROOT, root)) {
            controls.add(new Control(Control.words(knob.name()), knob.about(), knob.path(), knob.key(), knob.name()));
        }
        return controls;
    }

    /** The easings of a loader's jump, where that is its profile. */
    public static List<Control> easings(Take take) {
        if (!(take.start().motion() instanceof StaggeredMotion motion && motion.loader.profile instanceof Jump)) {
            return List.of();
        }
        String jump = Loader.KEY.name + "." + Jump.KEY.name;
        return List.of(Control.of(jump, Jump.RISE), Control.of(jump, Jump.FALL));
    }

    /** An image and a label for every ball at once. */
    public static List<Control> brand(Node root) {
        String all = Branding.everyBall(root);
        return all.isEmpty()
                ? List.of()
                : List.of(
                        new Control("Logo", "Or drop an image on the stage.", all + ".image", FaceKeys.IMAGE, ""),
                        new Control("Word or emoji", "", all + ".label", FaceKeys.LABEL, ""));
    }

    /** The scene's own plain keys or, with {@code nested}, its groups and lists. */
    public static List<Control> keys(Node root, boolean nested) {
        List<Control> controls = new ArrayList<>();
        boolean isLoader = Loader.KEY.isOnIn(root);
        for (Control control : new Control("", "", "", SceneFormat.ROOT, "").children(root)) {
            String name = control.key().name;
            boolean applies = isLoader ? OF_LOADERS.contains(name) : !name.equals(Loader.KEY.name);
            boolean isNested = control.kind() == Control.Kind.GROUP || control.kind() == Control.Kind.LIST;
            if (applies && isNested == nested && !TEXT_ONLY.contains(name)) {
                controls.add(name.equals(Look.KEY.name) ? 0 : controls.size(), control);
            }
        }
        return controls;
    }

    /** The control of the ball, group or obstacle at this path. */
    public static Control piece(Node root, String path) {
        int open = path.indexOf('[');
        Control top = Control.of(
                "", SceneFormat.ROOT.child(SceneFormat.ROOT.indexOf(open < 0 ? path : path.substring(0, open))));
        return open < 0 ? top : top.item(root, Integer.parseInt(path.substring(open + 1, path.length() - 1)));
    }
}
