package dev.hazumi.export.read;

import static dev.hazumi.export.read.Texts.load;
import static dev.hazumi.export.read.Texts.mistakes;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hazumi.core.scene.JsonText;
import dev.hazumi.core.scene.Node;
import java.nio.charset.Charset;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class SceneSyntaxTest {
    private static final String STRICT =
            "{\"title\":\"弾み\",\"gravity\":[0,900],\"balls\":[{\"radius\":10,\"color\":\"RED\"},{\"radius\":0.5,\"color\":\"RED\"}]}";
    private static final String RELAXED = """
            // Two balls.
            { title: '弾み', /* down */ "gravity": [+0, 9e2,],
              "balls": [{ "radius": 10., "color": "RED" }, { "radius": .5, "color": "RED", },], }
            """;
    private static final String YAML = """
            # Two balls.
            ---
            title: 弾み
            gravity: [0, 900]
            balls:
              - &first
                radius: 010
                color: &red RED
              - radius: .5
                <<: [*first, { color: *red }]
            ---
            """;

    @Test
    void everySyntaxEncodingAndLineEndingGivesTheSameScene() {
        for (String text : List.of(STRICT, RELAXED, YAML)) {
            for (String newline : List.of("\n", "\r\n", "\r")) {
                for (String charset : List.of("UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE")) {
                    byte[] bytes = ("\uFEFF" + text.replace("\n", newline)).getBytes(Charset.forName(charset));
                    assertThat(JsonText.compact(SceneLoader.text(bytes, "s", null, Node.NONE)
                                    .root()))
                            .isEqualTo(STRICT);
                }
            }
        }
    }

    @Test
    void anOlderEncodingIsNamedAsTheCause() {
        for (String text : List.of(STRICT, YAML)) {
            assertThatThrownBy(
                            () -> SceneLoader.text(text.getBytes(Charset.forName("Shift_JIS")), "s", null, Node.NONE))
                    .hasMessageContaining("save it as UTF-8");
        }
    }

    @Test
    void aMistakeOfSyntaxHasItsLineAndNoWordOfTheParser() {
        assertThat(mistakes("{\n\"size\": [1, 2}"))
                .containsExactly("s:2:14: not valid JSON: unexpected close marker '}': expected ']'");
        assertThat(mistakes("{“seed”: 1}").get(0)).contains("straight quotes");
        assertThat(mistakes("{\"seed\": 1").get(0)).contains("end-of-input").doesNotContain("Source", "`");
        assertThat(mistakes("balls:\n\t- {}").get(0))
                .startsWith("s:2:1: not valid YAML")
                .contains("TAB");
        assertThat(mistakes("title:\u00a0a\nseed: 1").get(0)).contains("no-break");
        assertThat(mistakes("```\n{}\n```").get(0)).contains("remove the ```");
        assertThat(mistakes("ｓｅｅｄ: 1").get(0)).contains("did you mean \"seed\"");
        assertThat(mistakes("{} {}").get(0)).contains("one scene");
        assertThat(mistakes("seed: 1\n---\nseed: 2").get(0)).contains("one scene");
        assertThat(mistakes(" ").get(0)).contains("no scene");
        assertThat(mistakes("balls: &a [*a]").get(0)).contains("*a");
    }

    @Test
    void nestingAndAliasesThatMultiplyAreRefused() {
        assertThat(mistakes("{\"set\":" + "[".repeat(100_000)).get(0)).contains("nested more than 16");
        assertThat(mistakes("set: " + "[".repeat(100_000)).get(0)).contains("nested more than 16");
        assertThat(mistakes(aliases(10, 9)).get(0)).contains("limit of 4000000 values");
        assertThat(mistakes(aliases(20, 1)).get(0)).contains("nested more than 16");
    }

    @Test
    void aDataUrlOfMegabytesIsReadFromYaml() {
        String text = "x".repeat(5_000_000);
        assertThat(SceneText.parse("s", ("title: " + text).getBytes(UTF_8))
                        .root()
                        .get("title")
                        .text()
                        .length())
                .isEqualTo(text.length());
    }

    @Property(tries = 300, seed = "1")
    void whatIsWrittenAsJsonReadsBackTheSame(@ForAll String text, @ForAll long bits) {
        double number = Double.isFinite(Double.longBitsToDouble(bits)) ? Double.longBitsToDouble(bits) : -0.0;
        Node written = Node.list(Node.of(text), Node.of(number), Node.of(bits / 1e9));
        for (String json : List.of(JsonText.compact(written), JsonText.pretty(written))) {
            Node read = SceneText.value(json.getBytes(UTF_8)).orElseThrow();
            assertThat(read.at(0).text()).isEqualTo(text);
            assertThat(List.of(read.numberAt(1), read.numberAt(2))).containsExactly(number, bits / 1e9);
        }
    }

    @Test
    void anEmptyObjectIsAScene() {
        assertThat(load("{}").start().balls().count).isZero();
    }

    private static String aliases(int levels, int copies) {
        StringBuilder yaml = new StringBuilder("a0: &a0 [1]\n");
        for (int i = 1; i <= levels; i++) {
            yaml.append("a%d: &a%1$d [%s]\n".formatted(i, ("*a" + (i - 1) + ", ").repeat(copies)));
        }
        return yaml.toString();
    }
}
