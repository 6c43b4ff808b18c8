package dev.hazumi.core.scene;

import java.util.Arrays;

/** Holds values against their keys, and collects every mistake. */
public final class Checker {
    private final Host host;
    private Problem[] problems = {};
    private boolean sawExtra;

    // The way to the value in hand. It only becomes text for a mistake, since a scene may have millions of values.
    private final String[] names = new String[Limits.NESTING];
    private final int[] indexes = new int[Limits.NESTING];
    private int depth;

    public Checker(Host host) {
        this.host = host;
    }

    /** Checks a value, reports its mistakes under {@code path}, and returns whether there was no new one. */
    public boolean check(Key key, Node value, String path) {
        int before = problems.length;
        checkChild(key, value, path, -1);
        return problems.length == before;
    }

    /** Whether a value that was checked has a key that only the full browser module knows. */
    public boolean sawExtra() {
        return sawExtra;
    }

    public void report(String path, String message) {
        if (SmallModule.isThis()) {
            throw new InvalidScene(path, message);
        }
        for (Problem earlier : problems) {
            // What was refused as a whole is not looked into again.
            if ((path + ".").startsWith(earlier.path() + ".")) {
                return;
            }
        }
        problems = Arrays.copyOf(problems, problems.length + 1);
        problems[problems.length - 1] = new Problem(path, message);
        if (problems.length == Limits.PROBLEMS) {
            throwIfInvalid();
        }
    }

    public Problem[] problems() {
        return problems.clone();
    }

    public void throwIfInvalid() {
        if (!SmallModule.isThis() && problems.length > 0) {
            throw new InvalidScene(problems);
        }
    }

    /** The message for a word that is none of the choices. */
    public String unknown(String what, String word, String[] choices) {
        String nearest = host.nearest(word, choices);
        String message = "unknown " + what + " " + host.show(Node.of(word));
        if (SmallModule.isThis()) {
            return message + ", or one that needs hazumi-full.js";
        }
        return nearest.isEmpty() ? message : message + "; did you mean \"" + nearest + "\"?";
    }

    public static String[] childNames(Key key) {
        String[] childNames = new String[key.childCount()];
        for (int i = 0; i < childNames.length; i++) {
            childNames[i] = key.child(i).name;
        }
        return childNames;
    }

    private void checkChild(Key key, Node value, String name, int index) {
        names[depth] = name;
        indexes[depth++] = index;
        sawExtra |= !SmallModule.isThis() && key.isExtra();
        checkValue(key, value);
        depth--;
    }

    private void checkValue(Key key, Node value) {
        int type = key.type;
        int kind = value.kind();
        if (type == Key.FLAG) {
            expect(key, kind == Node.BOOLEAN, "true or false", value);
        } else if (type <= Key.WHOLE) {
            checkNumber(key, value);
        } else if (type <= Key.CHOICE) {
            if (expect(key, kind == Node.TEXT, "text", value)) {
                checkText(key, value);
            }
        } else if (type == Key.LIST) {
            if (expect(key, kind == Node.LIST, "a list", value) && checkSize(key, value.size(), " items")) {
                for (int i = 0; i < value.size(); i++) {
                    // An easing's first and third numbers are shares of its time.
                    Key item = key.isEasing() && i % 2 == 0 ? Key.number("", 0, 1) : key.child(0);
                    checkChild(item, value.at(i), "", i);
                }
            }
        } else if (type != Key.ANY) {
            // Only a named group can be switched on or off; a ball or a whole scene cannot.
            boolean isSwitch = kind == Node.BOOLEAN && type == Key.GROUP && !key.name.isEmpty();
            if (expect(key, kind == Node.OBJECT || isSwitch, "an object", value)) {
                checkObject(key, value);
            }
        }
    }

    private void checkNumber(Key key, Node value) {
        double number = value.number();
        if (!expect(key, value.kind() == Node.NUMBER && !Double.isNaN(number), "a number", value)) {
            return;
        }
        double nearest = Math.max(key.min, Math.min(key.max, number));
        if (nearest != number) {
            reportHere(show(number) + " is outside " + range(key) + "; the nearest valid value is " + show(nearest));
        } else {
            expect(key, key.type == Key.NUMBER || number == Math.floor(number), "a whole number", value);
        }
    }

    private void checkText(Key key, Node value) {
        String text = value.text();
        if (key.type == Key.TEXT) {
            checkSize(key, text.length(), " characters");
        } else if (key.type == Key.COLOR) {
            expect(key, text.length() <= Limits.TEXT && host.isColor(text), "a CSS colour", value);
        } else if (key.indexOf(text) < 0) {
            reportHere(unknown("choice", text, childNames(key)));
        } else if (!SmallModule.isThis()) {
            sawExtra |= key.child(key.indexOf(text)).isExtra();
        }
    }

    private void checkObject(Key key, Node value) {
        if (key.type == Key.MAP && !checkSize(key, value.size(), " keys")) {
            // Merging or applying that many would take long.
            throwIfInvalid();
        }
        for (int i = 0; i < value.size(); i++) {
            String name = value.nameAt(i);
            int index = key.type == Key.MAP ? 0 : key.indexOf(name);
            if (index < 0) {
                report(joined(path(), name), unknown("key", name, childNames(key)));
            } else {
                checkChild(key.child(index), value.at(i), name, -1);
            }
        }
    }

    private boolean checkSize(Key key, int size, String unit) {
        boolean fits = size >= key.min && size <= key.max;
        if (!fits) {
            reportHere("expected " + range(key) + unit + ", got " + show(size));
        }
        return fits;
    }

    private boolean expect(Key key, boolean holds, String expected, Node value) {
        if (!holds) {
            reportHere("expected " + expected + ", got " + host.show(value) + host.advice(key, value));
        }
        return holds;
    }

    private String range(Key key) {
        return key.min == key.max ? show(key.min) : show(key.min) + " to " + show(key.max);
    }

    private String show(double number) {
        return host.show(Node.of(number));
    }

    private void reportHere(String message) {
        report(path(), message);
    }

    private String path() {
        String path = "";
        for (int i = 0; i < depth; i++) {
            path = indexes[i] < 0 ? joined(path, names[i]) : path + "[" + show(indexes[i]) + "]";
        }
        return path;
    }

    private static String joined(String path, String name) {
        return path.isEmpty() ? name : path + "." + name;
    }
}
