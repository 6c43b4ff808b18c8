package dev.hazumi.editor.view;

import dev.hazumi.core.look.Frame;
import dev.hazumi.web.CanvasPainter;
import dev.hazumi.web.CrowdPainter;
import dev.hazumi.web.FaceBrush;
import java.util.HashMap;
import java.util.Map;
import org.teavm.jso.JSObject;
import org.teavm.jso.dom.html.HTMLCanvasElement;

/** A canvas that shows frames, as sharp as its size on the screen allows. */
final class Picture {
    /** The longest side of a canvas on the screen, px. */
    private static final double LONGEST = 4096;

    final El canvas;

    private final CanvasPainter painter;
    private final Map<String, String> colors = new HashMap<>();
    private String theme = "";
    private String background = "";
    private double width;

    Picture(Editor editor, El canvas) {
        this.canvas = canvas;
        Browser browser = editor.browser;
        Browser.Task arrived = () -> {
            forget();
            editor.wake();
        };
        painter = new CrowdPainter(
                (HTMLCanvasElement) (JSObject) canvas,
                new FaceBrush(
                        css -> colors.computeIfAbsent(css, _ -> browser.resolveColor(canvas, css)),
                        source -> browser.image(source, arrived)));
        canvas.onResize(_ -> {
            width = 0;
            editor.wake();
        });
    }

    void paint(Frame frame) {
        if (width == 0) {
            width = canvas.number("clientWidth") * El.window().number("devicePixelRatio");
        }
        if (width > 0) {
            paint(frame, Math.min(width, LONGEST * Math.min(1, frame.view.width() / frame.view.height())));
        }
    }

    /** Paints it this many px wide, whatever its size on the screen. */
    void paint(Frame frame, double wanted) {
        double aspect = frame.view.width() / frame.view.height();
        double across = Math.max(1, Math.rint(wanted));
        double down = Math.max(1, Math.rint(across / aspect));
        String now = El.root().attr("data-scheme") + El.root().attr("data-backdrop") + canvas.attr("data-scheme");
        if (across != canvas.number("width") || down != canvas.number("height") || !now.equals(theme)) {
            canvas.setNumber("width", across);
            canvas.setNumber("height", down);
            theme = now;
            colors.clear();
            forget();
        }
        if (!frame.background.equals(background)) {
            background = frame.background;
            canvas.style("background-color", background);
        }
        painter.paint(frame);
    }

    private void forget() {
        painter.forget();
    }
}
