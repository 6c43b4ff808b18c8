package dev.hazumi.core.scene;

/** A scene's knobs: short names, each with a range, for the keys that people most want to change. */
public final class Knobs {
    public static final Key SETS = Key.list("sets", 1, 20, Key.text("", Limits.TEXT))
            .help("The keys that the knob sets, as paths such as balls[*].restitution.");
    public static final Key MIN = Key.number("min", -1e9, 1e9).help("The least value; by default the key's own.");
    public static final Key MAX = Key.number("max", -1e9, 1e9).help("The greatest value; by default the key's own.");
    public static final Key ABOUT = Key.text("about", Limits.TEXT).help("What the knob does, in one line.");

    public static final Key KEY =
            Key.map("knobs", 100, Key.group("", SETS, MIN, MAX, ABOUT)).help("Names for the keys worth tuning.");
    public static final Key SET = Key.map("set", 200, Key.of("", Key.ANY))
            .help("Values for knobs or key paths, applied last, as --set does.");

    private Knobs() {}

    /** Reports each knob whose paths name no key, or whose range is empty. */
    public static void check(Key format, Node scene, Checker checker) {
        Node knobs = KEY.in(scene);
        for (int i = 0; knobs.kind() == Node.OBJECT && i < knobs.size(); i++) {
            Node paths = SETS.in(knobs.at(i));
            for (int k = 0; k < Math.max(1, paths.size()); k++) {
                String path = paths.at(k).text();
                Key key = new KeyPath(path).keyIn(format);
                String where = "knobs." + knobs.nameAt(i);
                if (key == null) {
                    checker.report(where + ".sets", unknown(format, Node.NONE, path, checker));
                } else if (narrowed(key, knobs.at(i)).min > narrowed(key, knobs.at(i)).max) {
                    checker.report(where, "no value is within its min and max");
                }
            }
        }
    }

    /** The scene with a knob, or the key at a path, set. Mistakes are reported under {@code set.NAME}. */
    public static Node turn(Key format, Node scene, String name, Node value, Checker checker) {
        String where = "set." + name;
        Node knob = KEY.in(scene).get(name);
        Node paths = SETS.in(knob).or(Node.list(Node.of(name)));
        Node turned = scene;
        for (int i = 0; i < paths.size(); i++) {
            String text = paths.at(i).text();
            KeyPath path = new KeyPath(text);
            Key key = path.keyIn(format);
            boolean isText = key != null && key.type >= Key.TEXT && key.type <= Key.CHOICE;
            Node meant = isText && !value.text().isEmpty() ? Node.of(value.text()) : value;
            Node written = path.write(format, turned, meant);
            if (key == null || written == null) {
                checker.report(
                        where,
                        key == null ? unknown(format, KEY.in(scene), text, checker) : "the scene has no " + text);
                return scene;
            }
            if (!checker.check(narrowed(key, knob), meant, where)) {
                return scene;
            }
            turned = written;
        }
        return turned;
    }

    /** The key with the knob's range, where that is narrower. */
    public static Key narrowed(Key key, Node knob) {
        double min = Math.max(key.min, MIN.numberIn(knob, key.min));
        double max = Math.min(key.max, MAX.numberIn(knob, key.max));
        return key.type == Key.NUMBER
                ? Key.number("", min, max)
                : key.type == Key.WHOLE ? Key.whole("", min, max, 0) : key;
    }

    /** The message for the first step of a path that names nothing. */
    private static String unknown(Key format, Node knobs, String text, Checker checker) {
        Key parent = format;
        KeyPath path = new KeyPath(text);
        for (Key child = path.childOf(parent); child != null && path.rest != null; child = path.childOf(parent)) {
            parent = child;
            path = path.rest;
        }
        int knobCount = parent == format && knobs.kind() == Node.OBJECT ? knobs.size() : 0;
        String[] choices = new String[knobCount + parent.childCount()];
        for (int i = 0; i < choices.length; i++) {
            choices[i] = i < knobCount ? knobs.nameAt(i) : parent.child(i - knobCount).name;
        }
        return checker.unknown(knobCount > 0 ? "knob" : "key", path.step, choices);
    }
}
