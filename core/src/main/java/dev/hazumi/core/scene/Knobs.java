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

    /** The scene with a knob, or the key at a path, set. Mistakes are reported under {@code set.NAME}. */
    @SuppressWarnings("ReferenceEquality") // Knobs are only suggested for a first step.
    public static Node turn(Key format, Node scene, String name, Node value, Checker checker) {
        String where = "set." + name;
        Node knob = KEY.in(scene).get(name);
        Node paths = SETS.in(knob).or(Node.list(Node.of(name)));
        Mistakes mistakes = checker.mistakes;
        int before = mistakes.count();
        Node turned = scene;
        for (int i = 0; i < paths.size(); i++) {
            KeyPath path = new KeyPath(format, paths.at(i).text());
            KeyPath end = path.end();
            if (end.key == null) {
                mistakes.unknownKey(where, end.step, end.parent, end == path ? KEY.in(scene) : Node.NONE);
                continue;
            }
            Node meant = checker.host.meaning(end.key, value);
            Node written = path.write(turned, meant);
            if (written == null) {
                mistakes.add(where, "the scene has no " + paths.at(i).text());
            } else {
                checker.check(narrowed(end.key, knob), meant, where);
                turned = written;
            }
        }
        return mistakes.count() > before ? scene : turned;
    }

    /** The key with the knob's range, where that is narrower. */
    public static Key narrowed(Key key, Node knob) {
        return key.kind() == Node.NUMBER
                ? key.within(
                        Math.max(key.min, MIN.numberIn(knob, key.min)), Math.min(key.max, MAX.numberIn(knob, key.max)))
                : key;
    }
}
