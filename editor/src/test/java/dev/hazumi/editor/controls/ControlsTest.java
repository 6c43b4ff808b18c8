package dev.hazumi.editor.controls;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hazumi.core.play.SceneFormat;
import dev.hazumi.core.play.SceneReader;
import dev.hazumi.core.scene.BallKeys;
import dev.hazumi.core.scene.JsonText;
import dev.hazumi.core.scene.JvmHost;
import dev.hazumi.core.scene.Limits;
import dev.hazumi.core.scene.Node;
import dev.hazumi.core.stagger.Loader;
import dev.hazumi.editor.OnJvm;
import dev.hazumi.editor.document.Draft;
import dev.hazumi.editor.export.Offer;
import dev.hazumi.editor.export.Snippets;
import dev.hazumi.export.Format;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class ControlsTest {
    static String[] presets() {
        return JvmHost.INSTANCE.presetNames();
    }

    @ParameterizedTest
    @MethodSource("presets")
    void everySliderOfAPresetSpansItsValueWithinTheValidRange(String preset) {
        Node root = SceneReader.preset(preset, JvmHost.INSTANCE).root();
        List<Control> controls = all(root);
        controls.addAll(Sections.knobs(root));
        for (Control control : controls) {
            if (control.kind() == Control.Kind.SLIDER) {
                double value = control.value(root).number();
                SliderRange range = SliderRange.of(control, value);
                assertThat(range.holds(value)).as(control.path()).isTrue();
                assertThat(range.min()).as(control.path()).isBetween(control.key().min, range.max());
                assertThat(range.max()).as(control.path()).isLessThanOrEqualTo(control.key().max);
            }
        }
    }

    @Test
    void everyKeyOfTheFormatThatShapesASceneHasAControl() {
        List<Control> controls = all(OnJvm.scene("{balls: [{}], obstacles: [{circle: [9, 9]}]}"));
        controls.addAll(all(OnJvm.scene("{loader: true}")));
        List<String> expected = new ArrayList<>(Arrays.asList(SceneFormat.ROOT.childNames()));
        expected.removeAll(List.of("$schema", "version", "preset", "set", "knobs"));
        Arrays.stream(BallKeys.ENTRY.childNames()).forEach(name -> expected.add("balls[0]." + name));
        Arrays.stream(Loader.KEY.childNames()).forEach(name -> expected.add("loader." + name));

        assertThat(controls).extracting(Control::path).containsAll(expected);
    }

    @ParameterizedTest
    @ValueSource(strings = {"{balls: [{radius: 5}], obstacles: [{box: [30, 30, 9, 9]}]}", "{loader: true}"})
    void everyGroupSwitchesOnAndEveryListGrowsToAValidScene(String text) {
        Node root = OnJvm.scene(text);
        for (Control control : all(root)) {
            Draft draft = OnJvm.session(text).draft;
            if (control.hasSwitch()) {
                control.apply(draft, Suggestions.switchedOn(root, control), "");
                assertThat(control.value(draft.take().root()).isOn())
                        .as(control.path())
                        .isTrue();
            } else if (control.kind() == Control.Kind.LIST && !control.path().startsWith("container")) {
                draft.change(Suggestions.grown(root, control), "");
                assertThat(control.value(draft.take().root()).size())
                        .as(control.path())
                        .isGreaterThan(control.value(root).size());
            }
        }
    }

    @Test
    void anImageBrandsTheSelectedBallsOrAllInPlaceOfTheirLabels() {
        Node root = OnJvm.scene("{balls: [{label: a}, {labels: [b], radius: 3}]}");
        Node image = Node.list(Node.of("data:,"));

        assertThat(JsonText.compact(Branding.withImages(root, "", image)))
                .isEqualTo("{\"balls\":[{\"image\":\"data:,\"},{\"radius\":3,\"image\":\"data:,\"}]}");
        assertThat(JsonText.compact(Branding.withImages(root, "balls[1]", image)))
                .contains("\"label\":\"a\"")
                .doesNotContain("labels");
    }

    @Test
    void twoSettingsAreToldApartByWhatDiffers() {
        Node a = OnJvm.scene("{look: {outline: 0.1}, seed: 2}");

        assertThat(Differences.of(a, OnJvm.scene("{seed: 2}"))).isEqualTo("Outline 0.1");
    }

    @Test
    void aDifferenceIsNamedAlsoInAnItemThatHasNoControl() {
        String first = "{balls: [" + "{}, ".repeat(Control.MOST_ITEMS);

        assertThat(Differences.of(OnJvm.scene(first + "{radius: 3}]}"), OnJvm.scene(first + "{}]}")))
                .isEqualTo("Radius 3");
    }

    @Test
    void aWordTakesThePlaceOfEveryFaceInTheLongestListOfBalls() {
        Node[] balls = new Node[Limits.BALLS];
        Arrays.fill(balls, OnJvm.scene("{image: a, radius: 3}"));

        Node cleared = Branding.clearedFor(Node.EMPTY_OBJECT.with("balls", Node.list(balls)), "balls[*].label")
                .get("balls");

        assertThat(cleared.size()).isEqualTo(balls.length);
        assertThat(JsonText.compact(cleared.at(balls.length - 1))).isEqualTo("{\"radius\":3}");
    }

    @Test
    void everyFormatOfTheCommandLineIsOfferedWithASnippetThatKeepsTheTitleText() {
        Node root = OnJvm.scene("{title: '\"><script>'}");

        assertThat(Offer.values())
                .extracting(offer -> offer.extension)
                .containsAll(
                        Arrays.stream(Format.values()).map(Format::extension).toList());
        assertThat(Snippets.of(Offer.GIF, root, Node.NONE, "pit", ""))
                .isEqualTo("<img src=\"pit.gif\" width=\"320\" height=\"200\" alt=\"&quot;&gt;&lt;script&gt;\">");
    }

    @Test
    void aSnippetShowsAnExportAtTheWidthThatWasAskedFor() {
        assertThat(Snippets.of(Offer.MP4, Node.EMPTY_OBJECT, OnJvm.scene("{width: 1200}"), "pit", ""))
                .contains("width=\"1200\" height=\"750\"");
    }

    private static List<Control> all(Node root) {
        List<Control> all = new ArrayList<>(Sections.keys(root, false));
        all.addAll(Sections.keys(root, true));
        for (int i = 0; i < all.size(); i++) {
            all.addAll(all.get(i).children(root));
        }
        return all;
    }
}
