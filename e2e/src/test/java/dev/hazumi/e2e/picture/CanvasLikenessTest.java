package dev.hazumi.e2e.picture;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.ColorScheme;
import dev.hazumi.core.scene.JsonText;
import dev.hazumi.core.scene.JvmHost;
import dev.hazumi.core.scene.Node;
import dev.hazumi.e2e.harness.Chromium;
import dev.hazumi.e2e.harness.Project;
import dev.hazumi.e2e.harness.Tabs;
import dev.hazumi.export.ExportOptions;
import dev.hazumi.export.Exports;
import dev.hazumi.export.LoadedScene;
import dev.hazumi.export.read.SceneLoader;
import java.awt.Color;
import java.awt.GradientPaint;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.Objects;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The same moment from Java2D and from the element. Both pictures are left in e2e/target/likeness. */
@ExtendWith(Chromium.class)
class CanvasLikenessTest {
    private static final int WIDTH = 640;
    /** Within a step, and late enough for squash and marks. */
    private static final double MOMENT = 1.51;
    /** Pictures are compared in blocks of this side, px, since no two painters antialias an edge alike. */
    private static final int BLOCK = 4;
    /** Chromium hints letters, and moves their baseline to a whole pixel. */
    private static final int TEXT_BLOCK = 16;
    /** For scripts that a label's own fonts lack, the two may fall back on different ones. */
    private static final int FALLBACK_BLOCK = 40;

    private static final String CAPTURE = """
            async ([width, time]) => {
              const element = document.querySelector('hazumi-scene');
              await customElements.whenDefined('hazumi-scene');
              element.style.cssText = `position:fixed;left:0;top:0;width:${width}px;max-width:none;max-height:none`;
              element.pause();
              await element.ready;
              const canvas = element.shadowRoot.querySelector('canvas');
              while (canvas.width !== width) await new Promise(requestAnimationFrame);
              element.reset();
              element.seek(time);
              await new Promise(requestAnimationFrame);
              await new Promise(requestAnimationFrame);
              const both = Object.assign(document.createElement('canvas'), { width, height: canvas.height });
              const context = both.getContext('2d');
              context.fillStyle = getComputedStyle(canvas).backgroundColor;
              context.fillRect(0, 0, both.width, both.height);
              context.drawImage(canvas, 0, 0);
              return both.toDataURL().split(',')[1];
            }""";

    static List<String> presets() {
        return List.of(JvmHost.INSTANCE.presetNames());
    }

    @ParameterizedTest
    @MethodSource("presets")
    void everyPresetLooksTheSame(String preset, Tabs tabs) throws IOException {
        LoadedScene scene = SceneLoader.preset(preset, Node.NONE);
        boolean lettered = JsonText.compact(scene.root()).contains("\"label");

        assertAlike(scene, false, lettered ? TEXT_BLOCK : BLOCK, tabs);
    }

    @Test
    void theDarkThemeWithGlossAndOutlinesLooksTheSame(Tabs tabs) throws IOException {
        Node look = SceneLoader.settings(List.of("look.shading=glossy", "look.outline=0.1"));
        assertAlike(new LoadedScene(SceneLoader.preset("hero", look).checked(), "dark", List.of()), true, BLOCK, tabs);
    }

    @Test
    void labelsAndImagesLookTheSame(Tabs tabs, @TempDir Path folder) throws IOException {
        BufferedImage photo = new BufferedImage(900, 600, BufferedImage.TYPE_INT_RGB);
        Graphics2D graphics = photo.createGraphics();
        graphics.setPaint(new GradientPaint(0, 0, Color.ORANGE, 900, 600, Color.BLUE));
        graphics.fillRect(0, 0, 900, 600);
        graphics.clearRect(300, 100, 150, 300);
        ImageIO.write(photo, "jpeg", folder.resolve("photo.jpg").toFile());
        ImageIO.write(photo, "png", folder.resolve("photo.png").toFile());
        Files.writeString(folder.resolve("logo.svg"), """
                <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 12"><style>.sun{fill:gold}</style>
                <rect width="24" height="12" rx="3"/><circle class="sun" cx="6" cy="6" r="4"/></svg>""");
        Path scene = Files.writeString(folder.resolve("faces.json"), """
                {"balls": [
                  {"count": 4, "layout": "row", "area": [0, 0, 320, 66], "radius": 32,
                   "labels": ["Hi", "AVATAR", "弾み", "</script><b>&\\"'${x}"]},
                  {"count": 4, "layout": "row", "area": [0, 67, 320, 66], "radius": 32,
                   "labels": ["café", "👍🏽", "😀", "I ❤️ it"]},
                  {"count": 3, "layout": "row", "area": [0, 134, 240, 66], "radius": 32,
                   "images": ["photo.jpg", "logo.svg", "photo.png"]},
                  {"position": [280, 167], "radius": 32, "image": "photo.jpg", "face": {"fit": "cover"}}]}""");

        assertAlike(SceneLoader.file(scene, Node.NONE), false, TEXT_BLOCK, tabs);
    }

    @Test
    void rightToLeftLabelsTakeTheSamePlaceAndOrder(Tabs tabs, @TempDir Path folder) throws IOException {
        Path scene = Files.writeString(folder.resolve("right-to-left.json"), """
                {"balls": [{"count": 2, "layout": "row", "radius": 48, "labels": ["שלום 🍎", "مرحبا 🍎"]}]}""");

        assertAlike(SceneLoader.file(scene, Node.NONE), false, FALLBACK_BLOCK, tabs);
    }

    private static void assertAlike(LoadedScene scene, boolean dark, int block, Tabs tabs) throws IOException {
        Path folder = Files.createDirectories(Project.ROOT.resolve("e2e/target/likeness"));
        Path still = folder.resolve(scene.name() + "-java2d.png");
        Path html = folder.resolve(scene.name() + ".html");
        Exports.export(scene, ExportOptions.DEFAULTS, html);
        Exports.export(
                scene,
                ExportOptions.DEFAULTS.withWidth(WIDTH).withSeconds(MOMENT).withDark(dark),
                still);
        Page page = tabs.open(
                        new Browser.NewContextOptions().setColorScheme(dark ? ColorScheme.DARK : ColorScheme.LIGHT))
                .open(html);
        byte[] png = Base64.getDecoder()
                .decode((String) Objects.requireNonNull(page.evaluate(CAPTURE, List.of(WIDTH, MOMENT))));
        Files.write(folder.resolve(scene.name() + "-canvas.png"), png);

        BufferedImage java2d = ImageIO.read(still.toFile());
        BufferedImage canvas = ImageIO.read(new ByteArrayInputStream(png));
        assertThat(canvas.getHeight()).isEqualTo(java2d.getHeight());
        double worst = 0;
        double sum = 0;
        int blocks = 0;
        for (int y = 0; y + block <= canvas.getHeight(); y += block) {
            for (int x = 0; x < WIDTH; x += block) {
                double apart = levelsApart(java2d, canvas, x, y, block);
                worst = Math.max(worst, apart);
                sum += apart;
                blocks++;
            }
        }
        assertThat(sum / blocks).as("mean difference, levels").isLessThan(1.5);
        assertThat(worst).as("difference in the worst block, levels").isLessThan(32);
    }

    /** Between the mean premultiplied colours of one block, in the channel that differs most. */
    private static double levelsApart(BufferedImage one, BufferedImage other, int left, int top, int block) {
        double most = 0;
        for (int shift = 0; shift < 32; shift += 8) {
            double sum = 0;
            for (int i = 0; i < block * block; i++) {
                int x = left + i % block;
                int y = top + i / block;
                sum += level(one.getRGB(x, y), shift) - level(other.getRGB(x, y), shift);
            }
            most = Math.max(most, Math.abs(sum) / (block * block));
        }
        return most;
    }

    private static double level(int color, int shift) {
        return (color >> shift & 255) * (shift == 24 ? 1 : (color >>> 24) / 255.0);
    }
}
