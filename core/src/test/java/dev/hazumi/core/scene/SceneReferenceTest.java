package dev.hazumi.core.scene;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hazumi.core.play.SceneFormat;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Writes docs/scene-reference.md from the keys, and holds it to them. */
class SceneReferenceTest {
    private static final String UPDATE = "./mvnw -q -pl core -am test -Dtest=SceneReferenceTest -Dhazumi.update";
    private static final String INTRODUCTION = """
            # Scene reference

            Every key of a scene. [Scene files](scene-files.md) explains the syntax, presets, knobs and limits.

            Units are pixels, seconds and radians, and y points down. Every key may be left out. For a key that takes "an
            object, true or false", `true` means all its defaults and `false` turns it off. In a browser, keys marked †
            need `hazumi-full.js`, which the element [loads by itself](element.md#the-two-modules).

            This page is generated from the keys' declarations by
            `%s`.
            """.formatted(UPDATE);

    private final StringBuilder page = new StringBuilder(INTRODUCTION);
    private final IdentityHashMap<Key, String> described = new IdentityHashMap<>();

    @Test
    void theReferencePageIsCurrent() throws IOException {
        Path file = Path.of(System.getProperty("hazumi.root"), "docs", "scene-reference.md");
        section(SceneFormat.ROOT, "");
        if (System.getProperty("hazumi.update") != null) {
            Files.writeString(file, page);
        }
        assertThat(file).as("to update it: " + UPDATE).content().isEqualToNormalizingNewlines(page.toString());
    }

    private void section(Key group, String path) {
        page.append("\n## ")
                .append(path.isEmpty() ? "Top level" : "`" + path + "`")
                .append("\n\n");
        String earlier = described.putIfAbsent(group, path);
        if (earlier != null) {
            page.append("The same keys as `").append(earlier).append("`.\n");
            return;
        }
        page.append("| Key | Takes | Default | Meaning |\n| --- | --- | --- | --- |\n");
        Map<String, Key> inner = new LinkedHashMap<>();
        for (int i = 0; i < group.childCount(); i++) {
            Key key = group.child(i);
            assertThat(key.help()).as("the help of %s.%s", path, key.name).isNotEmpty();
            String fallback = key.fallback().kind() == Node.NULL ? "" : "`" + JsonText.line(key.fallback()) + "`";
            page.append("| %s | %s | %s | %s |\n"
                    .formatted(named(key), takes(key), fallback, key.help().replace("*", "\\*")));
            boolean holdsMany = key.type == Key.LIST || key.type == Key.MAP;
            Key item = holdsMany ? key.child(0) : key;
            if (item.type == Key.GROUP && item.childCount() > 0) {
                String suffix = key.type == Key.LIST ? "[*]" : holdsMany ? ".NAME" : "";
                inner.put((path.isEmpty() ? "" : path + ".") + key.name + suffix, item);
            }
        }
        inner.forEach((innerPath, key) -> section(key, innerPath));
    }

    private static String takes(Key key) {
        if (key.type != Key.CHOICE) {
            return KeyWords.range(key);
        }
        String[] options = new String[key.childCount()];
        for (int i = 0; i < options.length; i++) {
            options[i] = named(key.child(i));
        }
        return String.join(", ", options);
    }

    private static String named(Key key) {
        return "`" + key.name + "`" + (key.isExtra() ? " †" : "");
    }
}
