package dev.hazumi.export.read;

import static dev.hazumi.export.read.Texts.load;
import static dev.hazumi.export.read.Texts.mistakes;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hazumi.core.play.SmallModule;
import dev.hazumi.core.scene.JsonText;
import dev.hazumi.export.BadInput;
import org.junit.jupiter.api.Test;

class SceneMistakesTest {
    @Test
    void everyMistakeComesOnceWithItsLinePathValueAndASuggestion() {
        assertThat(mistakes("""
                        { "gravity": 900,
                          "seed": 1, "seed": 2,
                          "balls": [
                            { "colour": "red", "color": "tomatoe" },
                            { "count": 2e9, "label": 5, "interval": -1, "emit": true }],
                          "look": { "shading": "Flat", "marks": "yes" }, "knobs": { "a": 5 } }"""))
                .containsExactly(
                        "s:1:3: gravity: expected a list, got 900; write it like [0, 0]",
                        "s:2:14: seed: this key is given twice; keep one of the two",
                        "s:4:7: balls[0].colour: unknown key \"colour\"; did you mean \"color\"?",
                        "s:4:24: balls[0].color: expected a CSS colour, got \"tomatoe\"; did you mean \"tomato\"?",
                        "s:5:7: balls[1].count: 2000000000 is outside 0 to 250000; the nearest valid value is 250000",
                        "s:5:21: balls[1].label: expected text, got 5; put it in quotes",
                        "s:5:33: balls[1].interval: -1 is outside 0 to 3600; the nearest valid value is 0",
                        "s:6:13: look.shading: unknown choice \"Flat\"; did you mean \"flat\"?",
                        "s:6:32: look.marks: expected true or false, got \"yes\"; write true, without quotes",
                        "s:6:61: knobs.a: expected an object, got 5; write it like { \"sets\": [\"text\"] }");
    }

    @Test
    void aHashColourInYamlIsToldToTakeQuotes() {
        assertThat(mistakes("balls:\n  - color: #f00").get(0))
                .startsWith("s:2:5: balls[0].color")
                .contains("quotes");
    }

    @Test
    void aNewerVersionIsRefusedByNameAndItsKeysAreNotReported() {
        assertThat(mistakes("version: 2\nfuture: 1")).singleElement().asString().contains("format version 2");
    }

    @Test
    void ballsThatDoNotFitOrAreTooManyAreReportedAtTheirCount() {
        assertThat(mistakes("balls:\n  - count: 1000").get(0))
                .startsWith("s:2:5: balls[0].count")
                .contains("fit");
        assertThat(mistakes("balls: [&a {count: 200000}, *a, *a]"))
                .singleElement()
                .asString()
                .contains("balls[1].count");
    }

    @Test
    void aKeyInTheWrongPlaceIsToldWhereItBelongs() {
        assertThat(mistakes("{}", "radius=3").get(0))
                .startsWith("--set radius:")
                .contains("balls[*].radius");
    }

    @Test
    void aKeyCannotDriveTheTerminal() {
        assertThat(mistakes("{\"\\u001b[2J\\n\": 1}"))
                .singleElement()
                .asString()
                .doesNotContain("\u001b");
    }

    @Test
    void checkingStopsAtAHundredMistakes() {
        assertThat(mistakes("balls: [" + "1,".repeat(5000) + "]"))
                .hasSize(101)
                .endsWith("checking stopped at 100 mistakes");
    }

    @Test
    void aSettingIsJsonOrBareTextAsItsKeyNeeds() {
        assertThat(JsonText.line(
                        load("{}", "seed=1", "title=1.50", "about=true", "gravity=[0, 9]", "look.ink=#F00", "seed=7")
                                .root()))
                .isEqualTo(
                        "{ \"title\": \"1.50\", \"about\": \"true\", \"gravity\": [0, 9], \"look\": { \"ink\": \"#F00\" }, \"seed\": 7 }");
        assertThat(load("{}", "title=a=b // c").title()).isEqualTo("a=b // c");
        assertThat(load("{}", "title=\"quoted\"").title()).isEqualTo("quoted");
        assertThatThrownBy(() -> load("{}", "count"))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("KNOB=VALUE");
    }

    @Test
    void noSettingGetsPastTheChecks() {
        String knob = "knobs: {k: {sets: [seed, 'size[0]']}}";
        assertThat(mistakes(knob, "k=-5").get(0)).contains("-5 is outside 1 to");
        assertThat(mistakes("{}", "preset=hero").get(0)).contains("preset");
        assertThat(mistakes("{}", "knobs={a: {sets: ['nothing']}}").get(0)).contains("unknown key \"nothing\"");
        assertThat(mistakes("preset: hero", "cuont=1"))
                .containsExactly("--set cuont: unknown knob \"cuont\"; did you mean \"count\"?");
        assertThat(mistakes("knobs: {k: {sets: [seed], min: 5, max: 1}}").get(0))
                .contains("min and max");
    }

    @Test
    void aSettingInsideAnExtraMakesTheSceneNeedIt() {
        assertThat(SmallModule.serves(load("preset: hero").root())).isTrue();
        assertThat(SmallModule.serves(
                        load("preset: hero", "look.trail.seconds=0.2").root()))
                .isFalse();
    }
}
