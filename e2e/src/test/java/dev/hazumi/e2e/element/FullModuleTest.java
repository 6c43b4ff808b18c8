package dev.hazumi.e2e.element;

import static dev.hazumi.e2e.element.Site.number;
import static dev.hazumi.e2e.element.Site.run;
import static dev.hazumi.e2e.element.Site.text;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.microsoft.playwright.CDPSession;
import com.microsoft.playwright.Page;
import dev.hazumi.e2e.harness.Tab;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Faces, the page's elements as obstacles, tilt and clicks. */
class FullModuleTest extends OnASite {

    private static final String FACE =
            "{balls: [{position: [160, 100], radius: 80, color: 'white', %s}], " + Site.PLAIN + "}";
    private static final String FALLING =
            "{gravity: [0, 900], page: {selector: '.solid'}, balls: [{position: [%d, 20], radius: 10, restitution: 0}]}";
    private static final String SHELF =
            "<div id=shelf class=solid style='position:absolute;left:200px;top:200px;width:240px;height:100px;%s'></div>";

    @ParameterizedTest
    @ValueSource(strings = {"</script><b>&\"'${x}", "弾むボール", "שלום!", "مرحبا", "🎈"})
    void aLabelIsDrawnAsThoseVeryCharactersWithinItsBall(String label, Tab tab) throws Exception {
        Page page = site.open(tab, """
 <script>
  const {prototype} = CanvasRenderingContext2D, {fillText} = prototype;
  prototype.fillText = function (...rest) { window.written = rest[0]; fillText.apply(this, rest); };
 </script><hazumi-scene id=scene></hazumi-scene>""");
        page.evaluate("(label) => { scene.scene = " + FACE.formatted("label") + " }", label);
        assertThat(text(page, "await settle(); return written.slice(1, -1)")).isEqualTo(label);
        assertThat(number(page, "return count((r, g, b, a) => a === 255 && g < 128)"))
                .isGreaterThan(1000);
        assertThat(number(page, "return count((r, g, b, a) => a > 127)")).isCloseTo(Math.PI * 160 * 160, within(200.0));
    }

    @ParameterizedTest
    @ValueSource(strings = {"png", "jpeg", "svg"})
    void anImageIsFoundBesideTheScenesFile(String format, Tab tab) throws Exception {
        Path scene = site.write("scenes/logo.json", """
 {"balls": [{"position": [160, 100], "radius": 60, "image": "logo.%s"}], "look": {"shading": "flat"}}""".formatted(format));
        if (format.equals("svg")) {
            site.write(
                    "scenes/logo.svg",
                    "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 2 1'><path d='M0 0h2v1H0z'/></svg>");
        } else {
            ImageIO.write(
                    new BufferedImage(40, 20, BufferedImage.TYPE_INT_RGB),
                    format,
                    scene.resolveSibling("logo." + format).toFile());
        }
        Page page = site.open(tab, "<hazumi-scene id=scene src=scenes/logo.json></hazumi-scene>");
        page.waitForFunction(
                "colorAt(0.5, 0.5) === '0,0,0,255'", null, new Page.WaitForFunctionOptions().setPollingInterval(20));
        assertThat(text(
                        page,
                        "return [colorAt(0.6, 0.5), colorAt(0.5, 0.66)].map((color) => color.startsWith('0,0,0'))"))
                .isEqualTo("[true, false]");
    }

    @Test
    void aMissingImageIsAnErrorThatNamesTheFile(Tab tab) throws Exception {
        Page page = site.scene(tab, FACE.formatted("image: 'logos/gone.png'"));
        page.waitForFunction("events.length > 1", null, new Page.WaitForFunctionOptions().setPollingInterval(20));
        assertThat(text(page, "return events")).isEqualTo("[load, cannot load the image logos/gone.png]");
    }

    @Test
    void aBallRestsOnAnElementAndFollowsItsLayoutItsTransformAndScrolling(Tab tab) throws Exception {
        Page page = site.open(
                tab,
                "<div style=position:fixed>" + Site.element(FALLING.formatted(160)) + "</div>" + SHELF.formatted("")
                        + "<div style=height:3000px></div>");
        String rest = "; await settle(); play(1); await settle(); play(300); return scene.balls()[0].y";
        assertThat(number(page, rest)).isCloseTo(90, within(0.5));
        assertThat(number(page, "await settle(); play(1); await settle(); return requested()"))
                .isZero();
        assertThat(number(page, "shelf.style.top = '240px'" + rest)).isCloseTo(110, within(0.5));
        assertThat(number(page, "shelf.style.translate = '0 20px'" + rest)).isCloseTo(120, within(0.5));
        assertThat(number(page, "scrollTo(0, 30)" + rest)).isCloseTo(105, within(0.5));
        assertThat(number(page, "shelf.remove()" + rest)).isCloseTo(190, within(0.5));
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 50})
    void aBallRollsOffARoundedCornerThatASquareOneHolds(int corner, Tab tab) throws Exception {
        Page page = site.open(
                tab, Site.element(FALLING.formatted(104)) + SHELF.formatted("border-radius:" + corner + "px"));
        assertThat(number(page, "play(300); return scene.balls()[0].y")).isCloseTo(corner > 0 ? 190 : 90, within(0.5));
    }

    @Test
    void aSelectorThatIsNoneIsReportedOnce(Tab tab) throws Exception {
        Page page = site.scene(tab, "{page: {selector: '<b'}, balls: [{speed: 50}]}");
        assertThat(number(page, "play(11); return scene.time")).isPositive();
        assertThat(tab.errors()).singleElement().asString().contains("page.selector", "<b");
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 90, 180, 270})
    void ballsRollTheWayThatTheDeviceLeansHoweverItsScreenIsTurned(int angle, Tab tab) throws Exception {
        Page page = site.scene(tab, "{tilt: true, gravity: [0, 900], balls: [{position: [160, 100]}]}");
        CDPSession devTools = page.context().newCDPSession(page);
        String type = List.of("portraitPrimary", "landscapePrimary", "portraitSecondary", "landscapeSecondary")
                .get(angle / 90);
        Site.send(
                devTools,
                "Emulation.setDeviceMetricsOverride",
                Map.of(
                        "width",
                        800,
                        "height",
                        800,
                        "deviceScaleFactor",
                        1,
                        "mobile",
                        false,
                        "screenOrientation",
                        Map.of("type", type, "angle", angle)));
        // The device's own right edge is down.
        assertThat(text(page, """
 await settle();
 dispatchEvent(new DeviceOrientationEvent('deviceorientation', {beta: 0, gamma: 60}));
 play(15);
 const [{x, y}] = scene.balls();
 return Math.abs(x - 160) > Math.abs(y - 100) ? (x > 160 ? 'right' : 'left') : y > 100 ? 'down' : 'up'"""))
                .isEqualTo(List.of("right", "up", "left", "down").get(angle / 90));
    }

    @Test
    void aClickOnASceneThatTiltsAsksForPermission(Tab tab) throws Exception {
        Page page = site.scene(tab, "{tilt: true, balls: [{}]}");
        run(
                page,
                "window.asked = 0; DeviceOrientationEvent.requestPermission = async () => { asked++; return 'denied'; }");
        page.mouse().click(900, 100);
        page.mouse().click(100, 100);
        assertThat(number(page, "return asked")).isEqualTo(1);
    }

    @Test
    void aClickScattersTheBallsAroundItAndAddsOthers(Tab tab) throws Exception {
        Page page = site.scene(
                tab,
                "{burst: true, demo: false, balls: [{position: [180, 100]}, {count: 9, radius: 3, onClick: {count: 3}}]}");
        run(page, "play(5)");
        page.mouse().click(280, 200);
        assertThat(text(page, "play(6); return [scene.balls()[0].vx > 50, scene.balls().length]"))
                .isEqualTo("[true, 4]");
    }
}
