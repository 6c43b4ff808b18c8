package dev.hazumi.core.scene;

/** Holds values against their keys. */
public final class Checker {
    public final Host host;
    public final Mistakes mistakes;

    public Checker(Host host) {
        this.host = host;
        mistakes = host.mistakes();
    }

    /** Checks a value and all that is in it, and reports its mistakes under {@code path}. */
    public void check(Key key, Node value, String path) {
        // Only a named group can be switched on or off; a ball or a whole scene cannot.
        if (key.type == Key.ANY || (key.type == Key.GROUP && value.kind() == Node.BOOLEAN && !key.name.isEmpty())) {
            return;
        }
        if (value.kind() != key.kind()) {
            mistakes.wrong(path, key, value);
        } else if (!(value.extent() >= key.min && value.extent() <= key.max)) {
            mistakes.outside(path, key, value);
        } else if ((key.type == Key.WHOLE && value.number() % 1 != 0)
                || (key.type == Key.COLOR && !host.isColor(value.text()))
                || (key.type == Key.CHOICE && key.indexOf(value.text()) < 0)) {
            mistakes.wrong(path, key, value);
        } else {
            for (int i = 0; i < value.size(); i++) {
                checkItem(key, value, i, path);
            }
        }
    }

    private void checkItem(Key key, Node value, int i, String path) {
        if (key.type == Key.LIST) {
            check(key.item(i), value.at(i), path + "[" + i + "]");
            return;
        }
        String name = value.nameAt(i);
        String where = path.isEmpty() ? name : path + "." + name;
        int index = key.type == Key.MAP ? 0 : key.indexOf(name);
        if (index < 0) {
            mistakes.unknownKey(where, name, key, Node.NONE);
        } else {
            check(key.child(index), value.at(i), where);
        }
    }
}
