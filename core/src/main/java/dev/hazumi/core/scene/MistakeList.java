package dev.hazumi.core.scene;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Collects every mistake of a scene, each with what would be right. */
final class MistakeList implements Mistakes {
    private final List<Problem> problems = new ArrayList<>();

    @Override
    public void add(String path, String message) {
        for (Problem earlier : problems) {
            // What was refused as a whole is not looked into again.
            if ((path + ".").startsWith(earlier.path() + ".") || path.startsWith(earlier.path() + "[")) {
                return;
            }
        }
        problems.add(new Problem(path, message));
        if (problems.size() == Limits.PROBLEMS) {
            throwIfAny();
        }
    }

    @Override
    public void wrong(String path, Key key, Node value) {
        if (key.type == Key.CHOICE && value.kind() == Node.TEXT) {
            add(path, unknown("choice", value.text(), key.childNames()));
        } else {
            add(
                    path,
                    "expected " + key.expected() + ", got " + JvmHost.INSTANCE.show(value) + "; "
                            + Advice.on(key, value));
        }
    }

    @Override
    public void outside(String path, Key key, Node value) {
        double extent = value.extent();
        String range = key.min == key.max ? show(key.min) : show(key.min) + " to " + show(key.max);
        if (path.equals("version") && extent > key.max) {
            add(path, "format version " + show(extent) + " is newer than this Hazumi reads; upgrade it");
            // Whatever else it has may be right in that version.
            throwIfAny();
        } else if (Double.isNaN(extent)) {
            wrong(path, key, value);
        } else if (value.kind() == Node.NUMBER) {
            double nearest = Math.max(key.min, Math.min(key.max, extent));
            add(path, show(extent) + " is outside " + range + "; the nearest valid value is " + show(nearest));
        } else {
            String unit = value.kind() == Node.TEXT ? " characters" : value.kind() == Node.LIST ? " items" : " keys";
            add(path, "expected " + range + unit + ", got " + show(extent));
            if (value.kind() == Node.OBJECT) {
                // Merging or applying that many would take long.
                throwIfAny();
            }
        }
    }

    @Override
    public void unknownKey(String path, String name, Key group, Node knobs) {
        List<String> choices = new ArrayList<>();
        for (int i = 0; knobs.kind() == Node.OBJECT && i < knobs.size(); i++) {
            choices.add(knobs.nameAt(i));
        }
        String what = choices.isEmpty() ? "key" : "knob";
        choices.addAll(Arrays.asList(group.childNames()));
        add(path, unknown(what, name, choices.toArray(new String[0])));
    }

    @Override
    public void unknownPreset(Node name) {
        add("preset", unknown("preset", name.text(), PresetFiles.names()));
        // Its knobs are unknown too, and reporting each of them would bury the cause.
        throwIfAny();
    }

    @Override
    public void checkKnobs(Key format, Node scene) {
        Node knobs = Knobs.KEY.in(scene);
        for (int i = 0; knobs.kind() == Node.OBJECT && i < knobs.size(); i++) {
            Node paths = Knobs.SETS.in(knobs.at(i));
            String where = "knobs." + knobs.nameAt(i);
            for (int k = 0; k < Math.max(1, paths.size()); k++) {
                KeyPath end = new KeyPath(format, paths.at(k).text()).end();
                if (end.key == null) {
                    unknownKey(where + ".sets", end.step, end.parent, Node.NONE);
                } else if (Knobs.narrowed(end.key, knobs.at(i)).min > Knobs.narrowed(end.key, knobs.at(i)).max) {
                    add(where, "no value is within its min and max");
                }
            }
        }
    }

    @Override
    public int count() {
        return problems.size();
    }

    @Override
    public void throwIfAny() {
        if (!problems.isEmpty()) {
            throw new InvalidScene(problems.toArray(new Problem[0]));
        }
    }

    private String unknown(String what, String word, String[] choices) {
        String nearest = Spelling.nearest(word, choices);
        String message = "unknown " + what + " " + JvmHost.INSTANCE.show(Node.of(word));
        return nearest.isEmpty() ? message : message + "; did you mean \"" + nearest + "\"?";
    }

    private String show(double number) {
        return JvmHost.INSTANCE.show(Node.of(number));
    }
}
