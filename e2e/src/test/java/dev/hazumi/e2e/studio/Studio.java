package dev.hazumi.e2e.studio;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Download;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import dev.hazumi.e2e.harness.Command;
import dev.hazumi.e2e.harness.Tab;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.stream.Stream;
import javax.imageio.ImageIO;

/** A running {@code hazumi studio}, and what the tests do on its page. */
final class Studio implements AutoCloseable {
    final String url;

    private final Process process;

    Studio(Object... arguments) {
        Stream<Object> words = Stream.concat(Stream.of("studio", "--no-open", "--port", "0"), Stream.of(arguments));
        try {
            process = Command.hazumi(words.toArray()).start();
            url = Objects.requireNonNull(process.inputReader(UTF_8).readLine(), "the studio did not start");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void close() {
        process.destroy();
        process.onExit().join();
    }

    /** Opens the studio as a new user does, and picks a preset. */
    static Page pick(Tab tab, String url, String preset) {
        Page page = tab.open(url);
        page.click("[data-preset=" + preset + "]");
        return page;
    }

    static Locator text(Page page) {
        if (!page.isVisible("#text")) {
            page.click("#show-code");
        }
        settle(page);
        return page.locator("#text");
    }

    /** The text, once the page has caught up with every change. */
    static String textNow(Page page) {
        return text(page).inputValue();
    }

    static void settle(Page page) {
        page.evaluate("() => new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))");
        page.waitForSelector("#stage[aria-busy=false]");
    }

    static void seek(Page page, double seconds) {
        page.locator("#scrubber")
                .evaluate("(range, time) => { range.value = time; range.dispatchEvent(new Event('input')); }", seconds);
        settle(page);
    }

    static String pixels(Page page) {
        return (String) page.locator("#canvas").evaluate("canvas => canvas.toDataURL()");
    }

    /** With the export panel open, chooses a format and saves its file. */
    static Path export(Page page, String format, Path folder) {
        page.locator("#formats label", new Page.LocatorOptions().setHas(page.locator("span:text-is('" + format + "')")))
                .click();
        page.waitForSelector(
                "#export:not([data-state=working])", new Page.WaitForSelectorOptions().setTimeout(120_000));
        assertThat(page.getAttribute("#export", "data-state"))
                .as(page.textContent("#export-status"))
                .isEqualTo("done");
        Download download = page.waitForDownload(() -> page.click("#download"));
        Path file = folder.resolve(download.suggestedFilename());
        download.saveAs(file);
        return file;
    }

    /** Writes a square of pure green, which no palette has. */
    static Path logo(Path folder) throws IOException {
        BufferedImage image = new BufferedImage(64, 64, BufferedImage.TYPE_INT_ARGB);
        Graphics2D graphics = image.createGraphics();
        graphics.setColor(Color.GREEN);
        graphics.fillRect(0, 0, 64, 64);
        ImageIO.write(image, "png", folder.resolve("logo.png").toFile());
        return folder.resolve("logo.png");
    }

    /** Waits until a canvas shows that logo. */
    static void awaitLogo(Page page, String canvas) {
        Locator shown = page.locator(canvas).first();
        page.waitForCondition(() -> (Boolean) shown.evaluate("""
                canvas => {
                  const copy = new OffscreenCanvas(canvas.width || 1, canvas.height || 1).getContext('2d');
                  if (canvas.width) copy.drawImage(canvas, 0, 0);
                  const { data } = copy.getImageData(0, 0, copy.canvas.width, copy.canvas.height);
                  return data.some((red, i) => i % 4 === 0 && red < 30 && data[i + 1] > 215 && data[i + 2] < 30);
                }"""));
    }
}
