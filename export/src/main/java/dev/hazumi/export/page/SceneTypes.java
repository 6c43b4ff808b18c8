package dev.hazumi.export.page;

import dev.hazumi.core.play.SceneFormat;
import dev.hazumi.core.scene.BallKeys;
import dev.hazumi.core.scene.JsonText;
import dev.hazumi.core.scene.JvmHost;
import dev.hazumi.core.scene.Key;
import dev.hazumi.core.scene.Node;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The scene format as TypeScript types. TypeScript reads an imported JSON file's words as any string and its pairs as
 * any array, so the types accept those; the element checks the rest.
 */
final class SceneTypes {
    private SceneTypes() {}

    static String declarations() {
        return "export type PresetName = " + words(Stream.of(JvmHost.INSTANCE.presetNames())) + ";\n\n"
                + "/** One ball or, with `count`, a group. */\nexport interface BallEntry " + object(BallKeys.ENTRY, "")
                + "\n\n/** What a scene file holds. */\nexport interface Scene " + object(SceneFormat.ROOT, "") + "\n";
    }

    private static String type(Key key, String margin) {
        if (key == SceneFormat.PRESET) {
            return "PresetName";
        }
        if (key == BallKeys.ENTRY) {
            return "BallEntry";
        }
        return switch (key.type) {
            case Key.FLAG -> "boolean";
            case Key.NUMBER, Key.WHOLE -> "number";
            case Key.TEXT, Key.COLOR -> "string";
            case Key.CHOICE -> words(children(key).map(option -> option.name));
            case Key.LIST -> "ReadonlyArray<" + type(key.child(0), margin) + ">";
            case Key.GROUP -> (key.name.isEmpty() ? "" : "boolean | ") + object(key, margin);
            case Key.MAP -> "Record<string, " + type(key.child(0), margin) + ">";
            default -> "unknown";
        };
    }

    private static String object(Key group, String margin) {
        String inner = margin + "  ";
        return children(group)
                .map(key -> inner + comment(key) + "\n" + inner + key.name + "?: " + type(key, inner) + ";\n")
                .collect(Collectors.joining("", "{\n", margin + "}"));
    }

    private static String comment(Key key) {
        String fallback = key.fallback().kind() == Node.NULL ? "" : " @default " + JsonText.line(key.fallback());
        return "/** " + (key.help() + fallback).replace("*/", "*\\/") + " */";
    }

    /** The last member admits any string, yet leaves the words for editors to offer. */
    private static String words(Stream<String> words) {
        return words.map(word -> "'" + word + "' | ").collect(Collectors.joining()) + "(string & {})";
    }

    private static Stream<Key> children(Key key) {
        return IntStream.range(0, key.childCount()).mapToObj(key::child);
    }
}
