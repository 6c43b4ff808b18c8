package dev.hazumi.e2e.vector;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser.NewContextOptions;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.ColorScheme;
import com.microsoft.playwright.options.ReducedMotion;
import dev.hazumi.core.play.SceneFormat;
import dev.hazumi.e2e.harness.Chromium;
import dev.hazumi.e2e.harness.Command;
import dev.hazumi.e2e.harness.Project;
import dev.hazumi.e2e.harness.Tab;
import dev.hazumi.e2e.harness.Tabs;
import dev.hazumi.export.ExportOptions;
import dev.hazumi.export.LoadedScene;
import dev.hazumi.export.clip.Clip;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.DoubleConsumer;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@ExtendWith(Chromium.class)
class LookTest {
    private static final String LABEL = "</script><b>&\"'${x}";
    private static final String COMMENT_ENDER = "*/ #{x} </style>";
    private static final ExportOptions WIDE = ExportOptions.DEFAULTS.withWidth(640);
    /** Pictures are compared in squares of this many px, within which edges may be smoothed differently. */
    private static final int SQUARE = 8;
    /** For faces, since a browser and Java2D may pick different fonts for Hebrew and Japanese. */
    private static final int LARGE_SQUARE = 16;
    /** The most that the mean of a square may differ, in levels. */
    private static final double ALIKE = 36;

    private Players players;

    @BeforeEach
    void serve(@TempDir Path folder) throws IOException {
        players = new Players(folder);
    }

    @AfterEach
    void stop() {
        players.close();
    }

    @ParameterizedTest
    @CsvSource({"faces.json, 0.64", "gravity-drop, 0.672", "pointer-orbit, 1.6", "staggered-jump, 0.8", "tumbler, 1.6"})
    void everyPlayerShowsWhatThePictureDoes(String name, double time, Tab tab) throws IOException {
        LoadedScene scene = Players.load(name, "look.background=#f8f5ef");
        BufferedImage picture = picture(scene, WIDE.withSeconds(time));
        ExportOptions options = name.equals("staggered-jump") ? WIDE : WIDE.withSeconds(2.5);
        Page page = players.open(tab);
        for (String file : List.of("loop.css", "loop.svg")) {
            Players.call(page, "showInPage", List.of(players.export(scene, options, file)));
            Players.call(page, "seekPage", time);
            assertAlike(name + file, screenshot(page), picture);
        }
        players.export(scene, options, "loop.json");
        for (String show : List.of("showInLottieWeb", "showInDotLottie")) {
            Players.call(page, show, "loop.json", time);
            assertAlike(name + show, screenshot(page), picture);
        }
        assertThat(tab.errors()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"staggered-jump, 10", "staggered-jump, 13", "ring-spinner, 10.1", "bouncing-dots, 10.1"})
    void aLoaderPlaysOnThroughItsPeriodsAndEndsAsItBegins(String name, double seconds, Tab tab) throws IOException {
        LoadedScene scene = Players.load(name, "look.background=#f8f5ef");
        double time = 8.4;
        BufferedImage picture = picture(scene, WIDE.withSeconds(time));
        // Lottie players cannot be sent to a time within the last frame.
        ExportOptions options = WIDE.withSeconds(seconds).withFps(240);
        // CSS has no end, and is back at its start after each period.
        double end = 9 * scene.start().loopSeconds();
        Page page = players.open(tab);
        for (String file : List.of("loop.css", "loop.svg")) {
            Players.call(page, "showInPage", List.of(players.export(scene, options, file)));
            assertPlays(name + file, page, at -> Players.call(page, "seekPage", at), time, picture, end - 0.0002);
        }
        players.export(scene, options, "loop.json");
        for (String show : List.of("showInLottieWeb", "showInDotLottie")) {
            DoubleConsumer seek = at -> Players.call(page, show, "loop.json", at);
            assertPlays(name + show, page, seek, time, picture, seconds - 0.0045);
        }
        assertThat(tab.errors()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"gravity-drop", "faces.json", "staggered-jump"})
    void aLoopEndsAsItBegins(String name, Tab tab) throws IOException {
        LoadedScene scene = Players.load(name);
        Page page = players.open(tab);
        Players.call(page, "showInPage", List.of(players.export(scene, WIDE, "loop.css")));
        Players.call(page, "seekPage", 0);
        BufferedImage start = screenshot(page);
        double seconds = Clip.of(scene, ExportOptions.DEFAULTS).seconds();
        Players.call(page, "seekPage", seconds - 0.0002);

        assertAlike(name + "seam", screenshot(page), start);
    }

    @ParameterizedTest
    @ValueSource(strings = {"loop.css", "loop.svg"})
    void reducedMotionShowsTheStillInThePagesTheme(String file, Tabs tabs) throws IOException {
        LoadedScene scene = Players.load("gravity-drop");
        double still = SceneFormat.STILL.numberIn(scene.root());
        Page page = players.open(tabs.open(
                new NewContextOptions().setReducedMotion(ReducedMotion.REDUCE).setColorScheme(ColorScheme.DARK)));
        Players.call(page, "showInPage", List.of(players.export(scene, WIDE, file)));

        assertThat(page.evaluate("document.getAnimations().length")).isEqualTo(0);
        assertAlike(
                file + "still",
                screenshot(page),
                picture(scene, WIDE.withSeconds(still).withDark(true)));
    }

    @ParameterizedTest
    @ValueSource(strings = {"loop.css", "loop.svg"})
    void withReducedMotionALoadersDotsOnlyFadeInTurn(String file, Tabs tabs) throws IOException {
        Page page = players.open(tabs.open(new NewContextOptions().setReducedMotion(ReducedMotion.REDUCE)));
        Players.call(page, "showInPage", List.of(players.export(Players.load("staggered-jump"), WIDE, file)));
        Players.call(page, "seekPage", 1.2);

        assertThat(page.evaluate("""
                document.getAnimations().map(({ effect }) =>
                  effect.getTiming().duration + ' ' + effect.getKeyframes().some((key) => 'transform' in key))"""))
                .isEqualTo(List.of("2400 false", "2400 false", "2400 false", "2400 false", "2400 false"));
        assertThat(page.evaluate("""
                [...document.querySelectorAll('b, [data-ball]')].map((dot) => (+getComputedStyle(dot).opacity).toFixed(2))""")).isEqualTo(List.of("0.35", "0.45", "0.55", "0.65", "0.75"));
        assertThat(page.evaluate("""
                new Set([...document.querySelectorAll('b, [data-ball]')].map((dot) => Math.round(dot.getBoundingClientRect().y))).size""")).isEqualTo(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"loop.css", "loop.svg"})
    void aPageSetsColoursAndSpeedByCustomProperties(String file, Tab tab) throws IOException {
        Page page = players.open(tab);
        LoadedScene scene = Players.load("staggered-jump", "look.colors=[\"red\",\"var(--brand, red)\"]");
        Players.call(page, "showInPage", List.of(players.export(scene, ExportOptions.DEFAULTS, file)));
        page.evaluate("document.body.style.cssText = '--hazumi-color-1:#00ff00;--brand:#0000ff;--hazumi-speed:2'");
        Players.call(page, "seekPage", 0.64);
        BufferedImage shown = screenshot(page);

        assertThat(shown.getRGB(40, 80)).isEqualTo(0xff00ff00);
        assertThat(shown.getRGB(68, 80)).isEqualTo(0xff0000ff);
        assertThat(page.evaluate("document.getAnimations()[0].effect.getTiming().duration"))
                .isEqualTo(650);
    }

    @Test
    void scssCompilesToTheSamePictureAndTakesItsVariables(Tab tab) throws IOException {
        LoadedScene scene = Players.load("faces.json");
        players.export(scene, ExportOptions.DEFAULTS.withSeconds(2), "_loop.scss");
        Files.writeString(players.folder.resolve("main.scss"), "@use 'loop' with ($width: 640px, $speed: 2);");
        Command.Result sass = Command.of(
                        "node", Project.nodeModules().resolve("sass/sass.js"), "--no-charset", "main.scss")
                .in(players.folder)
                .run()
                .succeeded();
        Files.writeString(players.folder.resolve("compiled.css"), sass.out());
        Page page = players.open(tab);
        Players.call(page, "showInPage", List.of("compiled.css"));
        Players.call(page, "seekPage", 0.32);

        assertThat(sass.err()).isEmpty();
        assertAlike("faces.json as SCSS", screenshot(page), picture(scene, WIDE.withSeconds(0.64)));
        assertThat(page.locator("text").allTextContents()).contains(LABEL, COMMENT_ENDER);
    }

    @Test
    void usersTextStaysTextAndNamesThePicture(Tab tab) throws IOException {
        LoadedScene scene = Players.load("faces.json");
        ExportOptions options = ExportOptions.DEFAULTS.withSeconds(1);
        Page page = players.open(tab);
        for (String file : List.of("loop.css", "loop.svg")) {
            Players.call(page, "showInPage", List.of(players.export(scene, options, file)));

            assertThat(page.locator("text").allTextContents()).contains(LABEL, COMMENT_ENDER, "弾み", "שלום!", "Hi 🎉");
            assertThat(page.locator("#stage > [role=img]").ariaSnapshot()).contains("*/ #{x} </style>", "弾み");
        }
        page.navigate(players.folder.resolve("loop.svg").toUri().toString());

        assertThat(page.locator("text").allTextContents()).contains(LABEL, COMMENT_ENDER);
        assertThat(tab.errors()).isEmpty();
    }

    private BufferedImage picture(LoadedScene scene, ExportOptions options) throws IOException {
        return ImageIO.read(players.folder
                .resolve(players.export(scene, options, "picture.png"))
                .toFile());
    }

    private static void assertPlays(
            String what, Page page, DoubleConsumer seek, double time, BufferedImage picture, double end)
            throws IOException {
        seek.accept(time);
        assertAlike(what, screenshot(page), picture);
        seek.accept(0);
        BufferedImage start = screenshot(page);
        seek.accept(end);
        assertAlike(what + "seam", screenshot(page), start);
    }

    private static BufferedImage screenshot(Page page) throws IOException {
        return ImageIO.read(new ByteArrayInputStream(page.locator("#stage").screenshot()));
    }

    private static void assertAlike(String what, BufferedImage shown, BufferedImage wanted) {
        int side = what.startsWith("faces.json") ? LARGE_SQUARE : SQUARE;
        assertThat(shown.getWidth()).as(what).isEqualTo(wanted.getWidth());
        double most = 0;
        for (int y = 0; y + side <= wanted.getHeight(); y += side) {
            for (int x = 0; x + side <= wanted.getWidth(); x += side) {
                for (int shift = 0; shift < 24; shift += 8) {
                    most = Math.max(most, Math.abs(level(shown, x, y, side, shift) - level(wanted, x, y, side, shift)));
                }
            }
        }
        assertThat(most).as(what).isLessThan(ALIKE);
    }

    private static double level(BufferedImage image, int x, int y, int side, int shift) {
        double sum = 0;
        for (int pixel : image.getRGB(x, y, side, side, null, 0, side)) {
            sum += pixel >> shift & 0xff;
        }
        return sum / (side * side);
    }
}
