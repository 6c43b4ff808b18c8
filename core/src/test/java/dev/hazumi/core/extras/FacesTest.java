package dev.hazumi.core.extras;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.hazumi.core.Items;
import dev.hazumi.core.Run;
import dev.hazumi.core.color.CssColor;
import dev.hazumi.core.look.Frame;
import dev.hazumi.core.look.Item;
import dev.hazumi.core.look.Paint;
import dev.hazumi.core.look.Shape;
import dev.hazumi.core.physics.World;
import dev.hazumi.core.play.Player;
import dev.hazumi.core.play.SceneReader;
import dev.hazumi.core.play.SmallModule;
import dev.hazumi.core.scene.CheckedScene;
import dev.hazumi.core.scene.JsonText;
import dev.hazumi.core.scene.JvmHost;
import dev.hazumi.core.scene.Node;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FacesTest {
    private static final String IMAGE = "data:image/png;base64,AAAA";

    @Test
    void aLabelIsItsVeryCharactersAndNeedsTheFullModule() {
        String label = "</script><b>&\"'${x}";
        Node scene = Run.node("{}").with("balls", Node.list(Run.node("{}").with("label", Node.of(label))));
        CheckedScene checked = SceneReader.read(scene, JvmHost.INSTANCE);
        assertThat(SmallModule.serves(checked.root())).isFalse();
        assertThat(labels(new Player(checked, new AllExtras()).frame())).containsExactly(label);
    }

    @Test
    void eachGroupTakesItsLabelsInTurnAndAnEmptyOneIsNoFace() {
        Frame frame = Run.player("{balls: [{}, {count: 5, labels: ['弾み', '', 'שלום']}]}")
                .frame();
        assertThat(labels(frame)).containsExactly("弾み", "שלום", "弾み");
        assertThat(Items.of(frame, Item.FACE)).extracting(item -> item.ball).containsExactly(1, 3, 4);
    }

    @Test
    void ballsShareTheirFacesHoweverLongTheirTurnIs() {
        String labels = IntStream.range(0, 43).mapToObj(i -> "'" + i + "'").collect(Collectors.joining(","));
        Frame frame = Run.player("{balls: [{count: 1000, radius: 2, labels: [%s]}]}", labels)
                .frame();
        // One for each label in each of the palette's six colours.
        assertThat(Items.of(frame, Item.FACE).stream().map(item -> item.art).distinct())
                .hasSize(43 * 6);
    }

    @Test
    void aFaceTurnsAsItsBallRollsWhileTheLightOverItDoesNot() {
        Player player = rolling("image: '" + IMAGE + "'");
        Item body = Items.of(player.frame(), Item.BODY).get(0);
        List<Item> faces = Items.of(player.frame(), Item.FACE);
        assertThat(faces.get(0).art.shapes).singleElement().isInstanceOf(Shape.Image.class);
        assertThat(faces.get(0).spin).isGreaterThan(1).isCloseTo(player.motion().balls().angle[0], within(1e-6));
        assertThat(faces.get(1).spin).isZero();
        assertThat(faces.get(1).art.shapes).allMatch(shape -> ((Shape.Box) shape).paint() instanceof Paint.Glow);
        assertThat(body.art.shapes).hasSize(1);
        assertThat(faces).allMatch(face -> face.x == body.x && face.y == body.y && face.scaleY == body.scaleY);
    }

    @Test
    void aFaceCanStayReadable() {
        assertThat(Items.of(rolling("label: 'A', face: {turn: 'none'}").frame(), Item.FACE)
                        .get(0)
                        .spin)
                .isZero();
        assertThat(Math.abs(Items.of(rolling("label: 'A', face: {turn: 'sway'}").frame(), Item.FACE)
                        .get(0)
                        .spin))
                .isBetween(0.001, 0.3);
    }

    @Test
    void ballsThatLookAlikeShareTheirArts() {
        Frame frame = Run.player("{balls: [{count: 60, radius: 5, image: '%s'}]}", IMAGE)
                .frame();
        assertThat(Items.of(frame, Item.FACE).stream().map(item -> item.art).distinct())
                .hasSizeLessThan(8);
    }

    @ParameterizedTest
    @ValueSource(strings = {"navy", "white", "black", "tomato", "#777", "#8566ff", "gold", "light-dark(ivory, indigo)"})
    void inkStandsOutOnItsBallInBothThemes(String color) {
        Frame frame = Run.player("{balls: [{color: '%s', label: 'A'}]}", color).frame();
        String ink = ((Paint.Color) ((Shape.Text) Items.of(frame, Item.FACE).get(0).art.shapes[0]).paint()).css();
        for (boolean dark : new boolean[] {false, true}) {
            double ratio =
                    (luminance(CssColor.argb(ink, dark)) + 0.05) / (luminance(CssColor.argb(color, dark)) + 0.05);
            assertThat(CssColor.argb(ink, dark) >>> 24).isEqualTo(255);
            assertThat(Math.max(ratio, 1 / ratio)).isGreaterThan(3.5);
        }
    }

    @Test
    void aLoadersDotsCarryTheirFaces() {
        Player player = Run.player("{loader: {count: 4, labels: ['L', 'O', 'A', 'D']}}");
        player.seek(0.3);
        assertThat(labels(player.frame())).containsExactly("L", "O", "A", "D");
        assertThat(Items.of(player.frame(), Item.FACE).get(1).y)
                .isEqualTo(Items.of(player.frame(), Item.BODY).get(1).y);
    }

    @Test
    void everyImageIsFoundWithItsKeyPath() {
        Node scene = Run.node("{balls: [{}, {image: 'a', images: ['b', '']}], loader: {image: 'c'}}");
        assertThat(JsonText.compact(ImageSources.replace(scene, (path, source) -> path + "=" + source)))
                .isEqualTo(
                        "{\"balls\":[{},{\"image\":\"balls[1].image=a\",\"images\":[\"balls[1].images[0]=b\",\"\"]}],"
                                + "\"loader\":{\"image\":\"loader.image=c\"}}");
    }

    private static Player rolling(String face) {
        Player player = Run.player(
                "{gravity: [0, 900], balls: [{position: [20, 188], velocity: [150, 0], friction: 0.5, %s}]}", face);
        player.seek(30 * World.STEP);
        return player;
    }

    private static List<String> labels(Frame frame) {
        return Items.of(frame, Item.FACE).stream()
                .map(item -> ((Shape.Text) item.art.shapes[0]).text())
                .toList();
    }

    /** As WCAG defines it. */
    private static double luminance(int argb) {
        return 0.2126 * linear(argb >> 16) + 0.7152 * linear(argb >> 8) + 0.0722 * linear(argb);
    }

    private static double linear(int channel) {
        double share = (channel & 255) / 255.0;
        return share <= 0.04045 ? share / 12.92 : Math.pow((share + 0.055) / 1.055, 2.4);
    }
}
