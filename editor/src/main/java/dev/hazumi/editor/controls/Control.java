package dev.hazumi.editor.controls;

import dev.hazumi.core.look.Look;
import dev.hazumi.core.scene.BallKeys;
import dev.hazumi.core.scene.FaceKeys;
import dev.hazumi.core.scene.Key;
import dev.hazumi.core.scene.Node;
import dev.hazumi.editor.arrange.Shapes;
import dev.hazumi.editor.document.Draft;
import dev.hazumi.editor.document.Edits;
import dev.hazumi.editor.text.Nodes;
import java.util.ArrayList;
import java.util.List;

/**
 * Something to set, derived from a key. It holds no value, so it serves for every state of the scene.
 *
 * @param knob the knob that it turns, or empty where it sets its path
 */
public record Control(String label, String help, String path, Key key, String knob) {
    /** How a control is shown. */
    public enum Kind {
        SWITCH,
        SLIDER,
        TEXT,
        IMAGE,
        COLOR,
        CHOICE,
        PALETTE,
        VECTOR,
        EASING,
        LIST,
        GROUP
    }

    /** The most items of a list that get controls; the stage and the text reach the rest. */
    public static final int MOST_ITEMS = 40;

    /** Groups whose defaults apply also where they are off, so that a switch would do nothing. */
    private static final List<String> ALWAYS_ON = List.of("look", "demo", "face", "jump", "stagger", "loader");

    public static Control of(String parentPath, Key key) {
        String path = parentPath.isEmpty() ? key.name : parentPath + "." + key.name;
        return new Control(words(key.name), key.help(), path, key, "");
    }

    /** "repelRadius" as "Repel radius". */
    public static String words(String name) {
        StringBuilder words = new StringBuilder();
        for (int i = 0; i < name.length(); i++) {
            char letter = name.charAt(i);
            if (i == 0 && letter >= 'a' && letter <= 'z') {
                words.append((char) (letter - 'a' + 'A'));
            } else if (i > 0 && letter >= 'A' && letter <= 'Z') {
                words.append(' ').append((char) (letter - 'A' + 'a'));
            } else {
                words.append(letter == '-' ? ' ' : letter);
            }
        }
        return name.equals("fps") ? "FPS" : words.toString();
    }

    @SuppressWarnings("ReferenceEquality") // Each key exists once.
    public Kind kind() {
        return switch (key.type) {
            case Key.FLAG -> Kind.SWITCH;
            case Key.NUMBER, Key.WHOLE -> Kind.SLIDER;
            case Key.COLOR -> Kind.COLOR;
            case Key.CHOICE -> key == Look.PALETTE ? Kind.PALETTE : Kind.CHOICE;
            case Key.GROUP -> Kind.GROUP;
            case Key.LIST -> key.isEasing() ? Kind.EASING : isVector() ? Kind.VECTOR : Kind.LIST;
            default -> key == FaceKeys.IMAGE ? Kind.IMAGE : Kind.TEXT;
        };
    }

    /** The scene's value or the default; {@code Node.NONE} where that depends on other keys. */
    public Node value(Node root) {
        return Edits.get(root, path);
    }

    /** Whether it is an item of a list, which can be removed but has no default. */
    public boolean isItem() {
        return knob.isEmpty() && path.endsWith("]");
    }

    /** Whether an emptied box means the default. */
    public boolean isOptional() {
        return knob.isEmpty() && !isItem();
    }

    /** Whether the scene gives a value here that it could do without. */
    public boolean canReset(Node root) {
        return isOptional() && !Shapes.KEYS.contains(key) && !Nodes.same(value(root), key.fallback());
    }

    public boolean hasSwitch() {
        return key.type == Key.GROUP && !key.name.isEmpty() && !ALWAYS_ON.contains(key.name);
    }

    /** What the numbers of a vector are called. */
    public List<String> parts() {
        return key.isEasing()
                ? List.of("x1", "y1", "x2", "y2")
                : key.max == 4
                        ? List.of("x", "y", "w", "h")
                        : key.name.equals("size") ? List.of("w", "h") : List.of("x", "y");
    }

    /** The controls of a group's keys or of a list's items. */
    public List<Control> children(Node root) {
        List<Control> children = new ArrayList<>();
        Node value = value(root);
        for (int i = 0; key.type == Key.LIST && i < Math.min(value.size(), MOST_ITEMS); i++) {
            children.add(item(root, i));
        }
        Key shape = Shapes.keyOf(value);
        for (int i = 0; key.type == Key.GROUP && i < key.childCount(); i++) {
            Key child = key.child(i);

            if (child.type < Key.MAP && (shape == null || Shapes.uses(shape, child))) {
                children.add(of(path, child));
            }
        }
        return children;
    }

    /** The control of one of a list's items. */
    public Control item(Node root, int index) {
        Node item = value(root).at(index);
        Key shape = Shapes.keyOf(item);
        String noun = shape != null
                ? words(Shapes.nameOf(shape))
                : label.endsWith("s")
                        ? label.substring(0, label.length() - 1)
                        : key.child(0).type == Key.LIST ? "Point" : "Item";
        boolean isGroup = path.equals(BallKeys.BALLS.name) && BallKeys.COUNT.numberIn(item) != 1;
        return new Control(
                (isGroup ? "Group" : noun) + " " + (index + 1), "", path + "[" + index + "]", key.child(0), "");
    }

    /** Sets it in a draft; {@code Node.NONE} takes the value out. It throws {@link InvalidScene} where it cannot. */
    public void apply(Draft draft, Node value, String gesture) {
        Node root = draft.take().root();
        if (value.kind() == Node.NULL) {
            draft.change(Edits.remove(root, path), gesture);
        } else if (knob.isEmpty()) {
            draft.change(Edits.set(Branding.clearedFor(root, path), path, value), gesture);
        } else {
            draft.turn(knob, value, gesture);
        }
    }

    private boolean isVector() {
        return key.min == key.max && (key.max == 2 || key.max == 4) && key.child(0).type == Key.NUMBER;
    }
}
