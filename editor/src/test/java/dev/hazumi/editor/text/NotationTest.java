package dev.hazumi.editor.text;

import static dev.hazumi.editor.OnJvm.NOTATION;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hazumi.core.scene.JsonText;
import dev.hazumi.core.scene.Node;
import dev.hazumi.editor.OnJvm;
import dev.hazumi.editor.document.Edits;
import dev.hazumi.export.read.SceneLoader;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NotationTest {
    private static final String JSON = """
            // A pit
            {
              "seed": 3, // lucky
              /* down */ "gravity": [0, 900],
              "balls": [
                // small
                { "count": 4, "radius": 6 },
                { "radius": 20, "label": "😀 // not a comment" }
              ],
              "look": { "shading": "flat" }
            }
            """;
    private static final String YAML = """
            # A pit
            title: "😀 # not a comment"
            seed: 3 # lucky
            gravity: [0, 900]
            balls:
            # small
            - count: 4
              radius: 6
            - radius: 20 # large
              label: Hi
            look:
              shading: flat # plain
            """;

    @ParameterizedTest
    @ValueSource(
            strings = {
                JSON,
                YAML,
                "{\"seed\": 1e1, \"gravity\": [-0.5, 9E+2,], \"title\": \"\\u00e9\\n\\/\",}",
                "# hash\n{\"seed\": 2}",
                "---\nseed: 5\nwalls: false\ntitle: 'no'\nabout: >\n  two\n  lines\n",
                "balls:\n  - &one {radius: 4.5}\n  - *one\n",
                "title: no\ngravity: [.5, +3]\ncollisions: True\n",
                "{seed: +4, title: 'It\\'s', still: .5} // lenient",
            })
    void aTextReadsAsItDoesOnTheCommandLine(String text) {
        Node expected =
                SceneLoader.text(text.getBytes(UTF_8), "-", null, Node.NONE).root();

        assertThat(JsonText.line(NOTATION.read(text).root().value())).isEqualTo(JsonText.line(expected));
    }

    @Test
    void commentsAreFoundAndTextThatLooksLikeOneIsNot() {
        assertThat(NOTATION.read(JSON).comments()).containsExactly("// A pit", "// lucky", "/* down */", "// small");
        assertThat(NOTATION.read(YAML).comments())
                .containsExactly("# A pit", "# lucky", "# small", "# large", "# plain");
    }

    @Test
    void aChangedValueLeavesEveryOtherCharacterAlone() {
        assertThat(edited(JSON, "gravity[1]", Node.of(450))).isEqualTo(JSON.replace("900", "450"));
        assertThat(edited(YAML, "balls[1].radius", Node.of(9.5))).isEqualTo(YAML.replace("20", "9.5"));
    }

    @Test
    void aNewKeyFollowsTheLayoutAroundIt() {
        assertThat(edited(JSON, "still", Node.of(2))).contains("\"flat\" },\n  \"still\": 2\n}");
        assertThat(edited(JSON, "look.marks", Node.of(false))).contains("{ \"shading\": \"flat\", \"marks\": false }");
        assertThat(edited(YAML, "look.marks", Node.of(false))).endsWith("flat # plain\n  marks: false\n");
    }

    @Property(tries = 300, seed = "6")
    void anyRunOfEditsKeepsTheCommentsAndSaysTheScene(@ForAll boolean yaml, @ForAll long seed) {
        Random random = new Random(seed);
        String text = yaml ? YAML : JSON;
        String[] paths = {
            "seed", "still", "look.outline", "balls[0].count", "balls[0].radius", "walls.floor", "balls[0].mass"
        };
        for (int i = 0; i < 8; i++) {
            Outline outline = NOTATION.read(text);
            Node scene = outline.root().value();
            String path = paths[random.nextInt(paths.length)];
            int balls = scene.get("balls").size();
            Node wanted = switch (random.nextInt(5)) {
                case 0 -> Edits.remove(scene, path);
                case 1 -> Edits.append(scene, "balls", OnJvm.scene("position: [" + i + ", 2]"));
                case 2 -> balls > 1 ? Edits.remove(scene, "balls[" + random.nextInt(balls) + "]") : scene;
                default -> Edits.set(scene, path, Node.of(random.nextInt(99)));
            };
            text = NOTATION.rewrite(text, outline, wanted).text();

            assertThat(Nodes.same(NOTATION.read(text).root().value(), wanted))
                    .as(text)
                    .isTrue();
            assertThat(text).contains("A pit", "lucky");
        }
    }

    @Property(tries = 1500, seed = "7")
    void aDamagedTextIsReadOrItsMistakeHasAPlace(@ForAll boolean yaml, @ForAll long seed) {
        Random random = new Random(seed);
        StringBuilder text = new StringBuilder(yaml ? YAML : JSON);
        String letters = "{}[]:,\"'\\#/*&!|>-?%\n\t 0e\0";
        for (int i = 0; i < 3; i++) {
            int at = random.nextInt(text.length());
            text.replace(at, at + random.nextInt(3), "" + letters.charAt(random.nextInt(letters.length())));
        }
        text.setLength(random.nextInt(4) == 0 ? random.nextInt(text.length()) : text.length());
        try {
            assertThat(NOTATION.read(text.toString()).root().end()).isLessThanOrEqualTo(text.length());
        } catch (BadSyntax mistake) {
            assertThat(mistake.offset).isBetween(0, text.length());
        }
        Highlight highlight = new Highlight();
        for (String line : text.toString().split("\n", -1)) {
            assertThat(String.join(
                            "",
                            highlight.line(line).stream()
                                    .map(Highlight.Run::text)
                                    .toList()))
                    .isEqualTo(line);
        }
    }

    @Test
    void deepNestingRepeatedKeysAndMultiplyingAliasesAreRefused() {
        StringBuilder bomb = new StringBuilder("a0: &a0 [1, 1]\n");
        for (int i = 1; i < 12; i++) {
            bomb.append("a%d: &a%d [%s]\n".formatted(i, i, ("*a" + (i - 1) + ", ").repeat(9)));
        }

        assertThatThrownBy(() -> NOTATION.read("{\"a\":" + "[".repeat(100_000))).hasMessageContaining("nested");
        assertThatThrownBy(() -> NOTATION.read("{\"a\": 1, \"a\": 2}")).hasMessageContaining("twice");
        assertThatThrownBy(() -> NOTATION.read(bomb.toString())).hasMessageContaining("aliases");
    }

    private static String edited(String text, String path, Node value) {
        Outline outline = NOTATION.read(text);
        return NOTATION.rewrite(text, outline, Edits.set(outline.root().value(), path, value))
                .text();
    }
}
