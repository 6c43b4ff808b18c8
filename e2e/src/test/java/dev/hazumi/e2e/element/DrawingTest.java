package dev.hazumi.e2e.element;

import static dev.hazumi.e2e.element.Site.number;
import static dev.hazumi.e2e.element.Site.run;
import static dev.hazumi.e2e.element.Site.text;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.ColorScheme;
import dev.hazumi.e2e.harness.Tab;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What the canvas shows. */
class DrawingTest extends OnASite {

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void resizingToNothingAndBackLosesNoBallAndKeepsThemRound(boolean fill, Tab tab) throws Exception {
        Page page = site.open(
                tab,
                Site.element(
                        "{balls: [{radius: 20, speed: 50}], look: {shading: 'flat', shadow: 'none', marks: false, squash: 0}}"));
        run(page, "scene.fill = " + fill + "; scene.style.height = '400px'");
        double time = 0;
        for (int width : new int[] {1200, 320, 0, 1200}) {
            double later =
                    number(page, "scene.style.width = '" + width + "px'; await settle(); play(10); return scene.time");
            assertThat(later).isGreaterThanOrEqualTo(width > 0 ? time + 0.1 : time);
            time = later;
            if (width > 0) {
                double radius = 20 * Math.min(2, width / 320.0);
                assertThat(number(page, "return count((r, g, b, a) => a > 127)"))
                        .isCloseTo(Math.PI * radius * radius, within(radius));
                assertThat(
                                text(
                                        page,
                                        "const box = canvas().getBoundingClientRect(); return [box.width - canvas().width, box.height - canvas().height]"))
                        .isEqualTo("[0, 0]");
                assertThat(number(page, "return canvas().width")).isEqualTo(fill ? width : Math.min(width, 640));
            }
        }
        assertThat(tab.errors()).isEmpty();
    }

    @Test
    void coloursFollowThePagesThemeAtOnceAlsoAtRest(Tab tab) throws Exception {
        Page page = site.open(
                tab,
                "<style>:root{color-scheme:light dark;--ball:light-dark(red,blue)} .brand{--ball:lime}</style>"
                        + Site.element("{balls: [{position: [160, 100], color: 'var(--ball)'}], " + Site.PLAIN + "}"));
        String color = "await settle(); return colorAt(0.5, 0.5)";
        assertThat(text(page, "play(100);" + color)).isEqualTo("255,0,0,255");
        page.emulateMedia(new Page.EmulateMediaOptions().setColorScheme(ColorScheme.DARK));
        assertThat(text(page, color)).isEqualTo("0,0,255,255");
        assertThat(text(page, "document.body.className = 'brand';" + color)).isEqualTo("0,255,0,255");
        assertThat(text(
                        page,
                        "scene.hidden = true; await settle(); scene.style.setProperty('--ball', 'black'); scene.hidden = false;"
                                + color))
                .isEqualTo("0,0,0,255");
        assertThat(text(page, "return events")).isEqualTo("[load, rest]");
    }

    @Test
    void onlyWhatMovedIsRepainted(Tab tab) throws Exception {
        Page page = site.scene(tab, "{balls: [{position: [40, 40], velocity: [30, 0]}]}");
        assertThat(
                        text(
                                page,
                                "const context = canvas().getContext('2d'); context.fillRect(500, 300, 40, 40); play(30); return colorAt(0.8, 0.8)"))
                .isEqualTo("0,0,0,255");
        assertThat(text(page, "return colorAt(0.1, 0.2).split(',')[3]")).isEqualTo("0");
    }

    @ParameterizedTest
    @ValueSource(strings = {"gravity-drop", "pointer-orbit", "staggered-jump", "newtons-cradle", "galton-board"})
    void repaintingTheDamageGivesThePictureThatRepaintingEverythingDoes(String preset, Tab tab) throws Exception {
        Page page = site.preset(tab, preset);
        assertThat(number(page, """
 play(90); scene.pause(); await settle();
 const piecemeal = pixels();
 scene.hidden = true; await settle(); scene.hidden = false; await settle();
 return pixels().filter((value, i) => i % 4 === 3 && Math.abs(value - piecemeal[i]) > 128).length""")).isZero();
    }

    @ParameterizedTest
    @ValueSource(strings = {"staggered-jump", "pointer-repel", "drag-throw", "elastic-collision"})
    void bothModulesDrawTheSamePicture(String preset, Tab tab) throws Exception {
        String picture = "await settle(); scene.seek(2.1); await settle(); return canvas().toDataURL()";
        Page page = site.preset(tab, preset);
        String small = text(page, picture);
        site.write("hazumi.js", "import './hazumi-full.js'");
        page.reload();
        assertThat(text(page, picture)).isEqualTo(small);
        assertThat(text(page, "return (await import('./hazumi.js')).presets === undefined"))
                .isEqualTo("true");
    }

    @Test
    void aCrowdLooksAsItDoesWhenTheCanvasDrawsEachBall(Tab tab) throws Exception {
        // Balls that have not been emitted make a crowd of a scene without changing its picture.
        Page page = site.scene(
                tab,
                "{gravity: [0, 600], collisions: false, walls: {floor: 20}, balls: [...Array.from({length: 30}, (_, i) => ({position: [15 + 10 * i, 20 + 4 * i], radius: 4 + i % 5, speed: 200})), {radius: 30, position: [160, 60]}]}");
        assertThat(number(page, """
 scene.seek(0.8); await settle();
 const plain = pixels();
 scene.retune({...scene.scene, balls: [...scene.scene.balls, {count: 300, radius: 1, emit: true, delay: 60, interval: 1}]});
 scene.reset(); scene.seek(0.8); await settle();
 const crowd = pixels();
 const weighted = (all, i) => i % 4 === 3 ? all[i] : all[i] * all[i | 3] / 255;
 return crowd.reduce((sum, _, i) => sum + Math.abs(weighted(crowd, i) - weighted(plain, i)), 0) / 4 / count()""")).isBetween(0.01, 3.0);
    }

    @Test
    void spritesStayWithinTheirMemoryAndTheRestIsStillDrawn(Tab tab) throws Exception {
        Page page = site.open(
                tab,
                """
 <script>
  window.spritePixels = 0;
  window.OffscreenCanvas = class extends OffscreenCanvas {
    constructor(width, height) { super(width, height); spritePixels += width * height; }
  };
 </script>"""
                        + Site.element(
                                "{collisions: false, balls: Array.from({length: 300}, (_, i) => ({position: [160, 100], velocity: [9, 0], radius: 90 - i / 10, color: `rgb(${i % 256},0,${i >> 8})`})), "
                                        + Site.PLAIN + "}"));
        assertThat(number(page, "play(3); return spritePixels")).isBetween(1e6, 2.0 * (1 << 22));
        assertThat(text(page, "return colorAt(0.5, 0.5)")).isEqualTo("43,0,1,255");
    }
}
