package dev.hazumi.core.scene;

import dev.hazumi.core.color.CssColor;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** Guesses what a value of the wrong kind was meant to be. */
final class Advice {
    private static final List<String> YES = List.of("true", "yes", "y", "on", "1");
    private static final List<String> NO = List.of("false", "no", "n", "off", "0", "none");

    private Advice() {}

    static String on(Key key, Node value) {
        String shown = JvmHost.INSTANCE.show(value);
        String typed = (value.kind() == Node.TEXT ? value.text().strip() : shown).toLowerCase(Locale.ROOT);
        if (value.kind() == Node.NULL) {
            return key.type == Key.COLOR
                    ? "in YAML # starts a comment, so write a colour in quotes: \"#ff6b57\""
                    : "give it a value, or leave the key out";
        }
        boolean isSwitch = key.type == Key.FLAG || (key.type == Key.GROUP && !key.name.isEmpty());
        if (isSwitch && (YES.contains(typed) || NO.contains(typed))) {
            return "write " + YES.contains(typed) + ", without quotes";
        }
        return switch (key.type) {
            case Key.FLAG -> "write one of the two, without quotes";
            case Key.NUMBER, Key.WHOLE -> number(key, value);
            case Key.TEXT -> "put it in quotes";
            case Key.COLOR -> color(typed);
            case Key.CHOICE -> "the choices are " + KeyWords.range(key);
            default -> "write it like " + JsonText.line(example(key));
        };
    }

    private static String number(Key key, Node value) {
        if (value.kind() == Node.NUMBER && !Double.isNaN(value.number())) {
            return "the nearest valid value is " + Math.round(value.number());
        }
        String text = value.text().strip();
        boolean startsAsNumber = value.kind() == Node.TEXT && !text.isEmpty() && isDigitOrSign(text.charAt(0));
        return startsAsNumber
                ? "write it like 1234.5, without quotes, units or commas"
                : "it takes " + KeyWords.range(key);
    }

    private static boolean isDigitOrSign(char character) {
        return Character.isDigit(character) || "+-.".indexOf(character) >= 0;
    }

    private static String color(String typed) {
        if (typed.length() <= Limits.TEXT && CssColor.isValid("#" + typed)) {
            return "did you mean \"#" + typed + "\"?";
        }
        boolean isWord = !typed.isEmpty() && Character.isLetter(typed.charAt(0)) && typed.indexOf('(') < 0;
        return isWord
                ? "did you mean \"" + Spelling.nearest(typed, CssColor.names()) + "\"?"
                : "write it like \"tomato\", \"#ff6347\" or \"rgb(255 99 71 / 50%)\"";
    }

    private static Node example(Key key) {
        if (key.type != Key.GROUP && key.fallback().isOn()) {
            return key.fallback();
        }
        return switch (key.type) {
            case Key.FLAG -> Node.of(false);
            case Key.NUMBER, Key.WHOLE, Key.ANY -> Node.of(Math.max(key.min, Math.min(key.max, 1)));
            case Key.COLOR -> Node.of("tomato");
            case Key.LIST -> {
                Node[] items = new Node[(int) Math.max(1, key.min)];
                Arrays.fill(items, example(key.child(0)));
                yield Node.list(items);
            }
            case Key.GROUP, Key.MAP ->
                key.childCount() == 0
                        ? Node.EMPTY_OBJECT
                        : Node.EMPTY_OBJECT.with(
                                key.type == Key.MAP ? "name" : shownChild(key).name, example(shownChild(key)));
            default -> Node.of("text");
        };
    }

    /** The first key with a default, which makes a better example than one such as $schema. */
    private static Key shownChild(Key group) {
        for (int i = 0; i < group.childCount(); i++) {
            if (group.child(i).fallback().isOn()) {
                return group.child(i);
            }
        }
        return group.child(0);
    }
}
