package dev.hazumi.bench;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.Page;
import dev.hazumi.e2e.harness.SystemChromium;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.Objects;

/** The usual way from a canvas to a file: headless Chromium draws each frame and hands it over as a PNG. */
final class CanvasCapture implements AutoCloseable {
    /** Frames fetched in one call, so that the round trips to the browser count for little. */
    private static final int BATCH = 10;

    private static final String PREPARE = """
            async width => {
              const element = document.querySelector('hazumi-scene');
              await customElements.whenDefined('hazumi-scene');
              element.style.cssText = `position:fixed;left:0;top:0;width:${width}px;max-width:none;max-height:none`;
              element.pause();
              await element.ready;
              const canvas = element.shadowRoot.querySelector('canvas');
              while (canvas.width !== width) await new Promise(requestAnimationFrame);
              const film = Object.assign(document.createElement('canvas'), { width, height: canvas.height });
              const context = film.getContext('2d', { alpha: false, willReadFrequently: true });
              context.fillStyle = getComputedStyle(canvas).backgroundColor;
              element.reset();
              window.capture = async ([first, count, fps]) => {
                const frames = [];
                while (frames.length < count) {
                  // The element paints in a microtask.
                  await element.seek((first + frames.length) / fps);
                  context.fillRect(0, 0, film.width, film.height);
                  context.drawImage(canvas, 0, 0);
                  frames.push(film.toDataURL().split(',')[1]);
                }
                return frames;
              };
            }""";

    private final SystemChromium chromium = new SystemChromium();

    /** Starts a browser on an exported page, and writes its frames as PNG files one after the other. */
    void capture(Path html, int width, int frames, int fps, OutputStream out) throws IOException {
        try (Browser browser = chromium.launch()) {
            Page page = browser.newPage();
            page.navigate(html.toUri().toString());
            page.evaluate(PREPARE, width);
            for (int first = 0; first < frames; first += BATCH) {
                Object batch =
                        page.evaluate("batch => capture(batch)", List.of(first, Math.min(BATCH, frames - first), fps));
                for (Object png : (List<?>) Objects.requireNonNull(batch)) {
                    out.write(Base64.getDecoder().decode((String) png));
                }
            }
            // The encoder can finish while the browser closes.
            out.close();
        }
    }

    @Override
    public void close() {
        chromium.close();
    }
}
