package dev.hazumi.e2e.studio;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.BoundingBox;
import dev.hazumi.core.extras.AllExtras;
import dev.hazumi.core.math.Bounds;
import dev.hazumi.core.physics.Balls;
import dev.hazumi.core.physics.World;
import dev.hazumi.core.play.Motion;
import dev.hazumi.core.play.SceneReader;
import dev.hazumi.core.scene.CheckedScene;
import dev.hazumi.core.scene.JvmHost;
import dev.hazumi.core.scene.StageKeys;
import dev.hazumi.e2e.harness.Chromium;
import dev.hazumi.e2e.harness.Tab;
import dev.hazumi.e2e.harness.Tabs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

@ExtendWith({Chromium.class, SharedStudio.class})
class JourneysTest {
    private final Studio studio;

    JourneysTest(Studio studio) {
        this.studio = studio;
    }

    @Test
    void aPresetIsTunedBrandedAndExportedAndTheExportPlays(Tabs tabs, @TempDir Path folder) throws IOException {
        Tab tab = tabs.open();
        Page page = Studio.pick(tab, studio.url, "hero");
        page.fill("[data-knob=count] [type=range]", "12");
        page.click("[data-knob=palette] [value=sunset]");
        page.evaluate("""
                base64 => {
                  const dataTransfer = new DataTransfer();
                  const bytes = Uint8Array.from(atob(base64), letter => letter.charCodeAt(0));
                  dataTransfer.items.add(new File([bytes], 'logo.png', { type: 'image/png' }));
                  document.getElementById('surface').dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
                }""", Base64.getEncoder().encodeToString(Files.readAllBytes(Studio.logo(folder))));
        Studio.awaitLogo(page, "#canvas");

        page.click("#open-export");
        Path html = Studio.export(page, "Web page", folder);

        assertThat(page.locator("#snippet")).containsText("<iframe src=\"hero.html\"");
        page.waitForSelector("#verdict:text-is('Lively')");
        assertThat(tab.errors()).isEmpty();
        Page exported = tabs.open().open(html);
        Studio.awaitLogo(exported, "hazumi-scene canvas");
        exported.waitForFunction("() => document.querySelector('hazumi-scene').time > 0.2");
        assertThat(exported.evaluate("document.querySelector('hazumi-scene').balls().length"))
                .isEqualTo(17);
        assertThat(Files.readString(html)).contains("\"palette\":\"sunset\"");
    }

    @Test
    void everyFormatGivesAFileWithItsPreviewSizeAndSnippet(Tab tab, @TempDir Path folder) throws IOException {
        Page page = Studio.pick(tab, studio.url, "staggered-jump");
        page.click("#open-export");
        page.fill("#option-width", "96");
        List<String> formats = page.locator("#formats span").allTextContents();

        for (String format : formats) {
            Path file = Studio.export(page, format, folder);
            String shown = page.textContent("#export-status").split(" ", -1)[2];
            double size = (double) Files.size(file);
            assertThat(Double.parseDouble(shown)).as(format).isCloseTo(size < 1000 ? size : size / 1000, within(0.051));
            assertThat(page.locator("#snippet")).containsText("loading");
            page.waitForFunction("""
                    () => {
                      const shown = document.querySelector('#preview > [id]:not([hidden])');
                      return shown.naturalWidth || shown.videoWidth || shown.contentDocument?.getAnimations().length || shown.getContext;
                    }""");
        }
        assertThat(formats).hasSize(13);
        assertThat(tab.errors()).isEmpty();
    }

    @Test
    void aLongExportShowsProgressAndCancellingFreesItsTurn(Tab tab, @TempDir Path folder) {
        Page page = Studio.pick(tab, studio.url, "hero");
        page.click("#open-export");
        page.click("#formats label:has-text('GIF')");
        page.fill("#option-seconds", "600");
        page.press("#option-seconds", "Enter");
        for (int round = 0; round < 3; round++) {
            page.waitForSelector("#progress[value]");
            page.click("#cancel-export");
            assertThat(page.locator("#export-status")).hasText("Cancelled.");
            page.click("#retry-export");
        }

        assertThat(Studio.export(page, "Web page", folder)).isNotEmptyFile();
    }

    @Test
    void aShareLinkGivesTheSameBitsInANewProfile(Tabs tabs, @TempDir Path folder) throws IOException {
        Page sender = Studio.pick(tabs.open(), studio.url, "elastic-collision");
        sender.fill("[data-knob=restitution] [type=number]", "0.8123456789012345");
        sender.setInputFiles("#brand [type=file]", Studio.logo(folder));
        Studio.awaitLogo(sender, "#canvas");
        sender.click("#open-share");
        String link = sender.inputValue("#link");
        sender.keyboard().press("Escape");

        Page receiver = tabs.open().open(link);
        Studio.awaitLogo(receiver, "#canvas");
        Studio.seek(sender, 20);
        Studio.seek(receiver, 20);

        assertThat(Studio.pixels(receiver).equals(Studio.pixels(sender))).isTrue();
        assertThat(Studio.textNow(receiver)).contains("0.8123456789012345");
        receiver.click("#open-share");
        assertThat(receiver.inputValue("#link")).isEqualTo(link);

        receiver.fill("#pasted-link", link.substring(0, link.length() - 40));
        receiver.press("#pasted-link", "Enter");
        assertThat(receiver.locator("#toast")).containsText("cut short");
    }

    @Test
    void aJumpBackInEveryPresetShowsWhereTheJvmHasTheBall(Tab tab) {
        Page page = Studio.pick(tab, studio.url, "hero");
        for (String preset : JvmHost.INSTANCE.presetNames()) {
            CheckedScene scene = SceneReader.preset(preset, JvmHost.INSTANCE);
            Motion motion = Motion.of(scene, new AllExtras());
            motion.skip(170);
            Balls balls = motion.balls();
            if (!scene.root().get("loader").isOn() && balls.isPresent(0)) {
                Studio.text(page).fill("preset: " + preset);
                Studio.settle(page);
                Studio.seek(page, 4);
                Studio.seek(page, 170 * World.STEP);
                Bounds extent = StageKeys.extent(scene.root());
                String left = (String) page.locator("#chosen").evaluate("ring => ring.style.getPropertyValue('--x')");
                String top = (String) page.locator("#chosen").evaluate("ring => ring.style.getPropertyValue('--y')");

                assertThat(Double.parseDouble(left) * extent.width())
                        .as(preset)
                        .isCloseTo(balls.x[0] - balls.radius[0], within(1e-9));
                assertThat(Double.parseDouble(top) * extent.height())
                        .as(preset)
                        .isCloseTo(balls.y[0] - balls.radius[0], within(1e-9));
            }
        }
        assertThat(tab.errors()).isEmpty();
    }

    @Test
    void aFarJumpInALargeSceneShowsItsProgressAndCanBeGivenUp(Tab tab) {
        Page page = Studio.pick(tab, studio.url, "hero");
        Studio.text(page).fill("{size: [1200, 800], balls: [{count: 10000, radius: 2, speed: 150, restitution: 1}]}");
        page.locator("#scrubber").fill("30");

        page.waitForFunction("() => document.querySelector('#waiting:not([hidden]) progress')?.value > 0");
        assertThat(page.locator("#waiting")).hasText("Playing ahead to 30.0 s");
        page.click("#rewind");
        Studio.settle(page);
        assertThat(page.locator("#waiting")).isHidden();
        assertThat(page.locator("#time")).hasText("0.00");
    }

    @Test
    void theStageOffersPlayOnlyWhereItAnswersAndALoaderIsNamedAsOne(Tab tab) {
        Page page = Studio.pick(tab, studio.url, "hero");
        assertThat(page.locator("#stage-hint")).containsText("Play with it");
        page.click("#compare");
        assertThat(page.locator("#stage-hint")).containsText("Click a ball");

        Studio.text(page).fill("preset: staggered-jump");
        assertThat(page.locator("#name")).hasText("Loader “Loading”");
    }

    @Test
    void cutTextHasItsImagesWholeAndDraggedTextIsLeftToTheBrowser(Tab tab, @TempDir Path folder) throws IOException {
        Page page = Studio.pick(tab, studio.url, "gravity-drop");
        page.setInputFiles("#brand [type=file]", Studio.logo(folder));
        Studio.awaitLogo(page, "#canvas");

        Object cut = Studio.text(page).evaluate("""
                area => {
                  const clipboardData = new DataTransfer();
                  area.select();
                  area.dispatchEvent(new ClipboardEvent('cut', { clipboardData }));
                  return clipboardData.getData('text/plain');
                }""");
        assertThat((String) cut).contains(Base64.getEncoder().encodeToString(Files.readAllBytes(Studio.logo(folder))));
        assertThat(Studio.textNow(page)).isEmpty();

        Object leftAlone = Studio.text(page).evaluate("""
                area => {
                  const dataTransfer = new DataTransfer();
                  dataTransfer.setData('text/plain', 'seed: 3');
                  return area.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
                }""");
        assertThat(leftAlone).isEqualTo(true);
    }

    @Test
    void textAndControlsFollowEachOtherAndAReloadKeepsEvenAMistake(Tab tab) {
        Page page = Studio.pick(tab, studio.url, "hero");
        Studio.text(page).fill("# mine\nseed: 4 # lucky\nballs:\n  - count: 3\n");
        assertThat(page.locator("[data-path=seed] [type=number]")).hasValue("4");
        page.fill("[data-path=seed] [type=number]", "9");
        assertThat(Studio.textNow(page)).isEqualTo("# mine\nseed: 9 # lucky\nballs:\n  - count: 3\n");

        Studio.text(page).fill("{\n  // mine\n  \"sed\": 9,\n}");
        page.reload();

        assertThat(page.locator("#lines > div").nth(2)).containsText("did you mean \"seed\"");
        assertThat(page.locator("#mistakes")).containsText("Line 3");
        page.click("#undo");
        assertThat(Studio.textNow(page)).contains("seed: 9 # lucky");
        assertThat(tab.errors()).isEmpty();
    }

    @Test
    void aTextTooLongToColourScrollsByTheWheelAndToAChangeOrAMistake(Tab tab) {
        Page page = Studio.pick(tab, studio.url, "hero");
        String comments = "// more\n".repeat(4000);
        Locator text = Studio.text(page);
        String type =
                "(area, text) => { area.value = text; area.scrollTop = 0; area.dispatchEvent(new Event('input')); }";
        String showsTheEnd = "area => area.scrollTop > 0.99 * (area.scrollHeight - area.clientHeight)";

        text.evaluate(type, comments + "{\"seed\": 4}");
        Studio.settle(page);
        text.hover();
        page.mouse().wheel(0, 500);
        assertThat(text).hasJSProperty("scrollTop", 500);
        Studio.settle(page);
        assertThat(text).hasJSProperty("scrollTop", 500);

        page.fill("[data-path=seed] [type=number]", "9");
        Studio.settle(page);
        assertThat(text.evaluate(showsTheEnd)).isEqualTo(true);

        text.evaluate(type, comments + "{\"sed\": 4}");
        page.click("#mistakes button");
        Studio.settle(page);
        assertThat(text.evaluate(showsTheEnd)).isEqualTo(true);
    }

    @Test
    void piecesAreAddedDraggedResizedAndComparedWithThePointer(Tab tab) {
        Page page = tab.open(studio.url);
        page.click("#blank");
        page.click("[aria-label='Add a peg']");
        Studio.textNow(page);

        drag(page, 160, 110, 100, 150);
        drag(page, 114, 150, 130, 150);
        assertThat(Studio.textNow(page)).contains("\"circle\": [100, 150], \"radius\": 30");

        page.click("#compare");
        page.click("#remove-piece");
        assertThat(page.locator("#pinned-caption")).hasText("Obstacles × 1");
        page.click("#keep-pinned");
        assertThat(Studio.textNow(page)).contains("\"circle\"");
        assertThat(tab.errors()).isEmpty();
    }

    @Test
    void aLoadersEasingIsDraggedAndItsTracksFollow(Tab tab) {
        Page page = Studio.pick(tab, studio.url, "staggered-jump");
        assertThat(page.locator("#tracks path")).hasCount(5);
        String before = page.locator("#tracks path").first().getAttribute("d");

        page.locator("#easings .handle")
                .first()
                .dragTo(page.locator("#easings .graph").first());

        assertThat(Studio.textNow(page)).containsPattern("\"rise\": \\[0.(49|5|51), 0.(49|5|51), ");
        assertThat(page.locator("#tracks path").first().getAttribute("d")).isNotEqualTo(before);
    }

    /** Between two points of a scene of the usual size. */
    private static void drag(Page page, double fromX, double fromY, double toX, double toY) {
        BoundingBox box = page.locator("#surface").boundingBox();
        double scale = box.width / 320;
        page.mouse().move(box.x + fromX * scale, box.y + fromY * scale);
        page.mouse().down();
        page.mouse().move(box.x + toX * scale, box.y + toY * scale);
        page.mouse().up();
    }
}
