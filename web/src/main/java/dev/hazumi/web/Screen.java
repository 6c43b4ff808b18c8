package dev.hazumi.web;

import dev.hazumi.core.math.Bounds;
import dev.hazumi.core.physics.Impacts;
import dev.hazumi.core.play.Extras;
import dev.hazumi.core.play.Input;
import dev.hazumi.core.play.Player;
import dev.hazumi.core.play.SceneFormat;
import dev.hazumi.core.play.SceneReader;
import dev.hazumi.core.scene.Node;
import dev.hazumi.core.scene.StageKeys;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSObject;
import org.teavm.jso.dom.html.HTMLCanvasElement;

/**
 * One scene playing on the element's canvas. The element may come from the other module, so all that it uses is
 * exported by name. Points are given as shares of the canvas's width and height, and times in seconds.
 */
public class Screen {
    /** 36 MB, which every browser grants; a larger canvas is stretched. */
    private static final double MOST_PIXELS = 9e6;

    final Player player;

    private final BrowserHost host;
    private final CanvasPainter painter;
    private final Input input;
    private boolean reduced;

    Screen(BrowserHost host, JSObject scene, JSObject knobs, Extras extras, Site site, CanvasPainter painter) {
        this.host = host;
        player = new Player(host.drawable(host.read(scene, knobs)), extras);
        input = new Input(player);
        this.painter = painter;
        player.afterStep = () -> {
            Impacts impacts = player.motion().impacts();
            int next = 0;
            while (next < impacts.count() && site.hear(Reports.impact(impacts, next))) {
                next++;
            }
        };
    }

    /** Changes the scene without a restart. */
    @JSExport
    public void retune(JSObject scene, JSObject knobs) {
        player.retune(host.drawable(host.read(scene, knobs)));
    }

    @JSExport
    public String title() {
        return SceneFormat.TITLE.in(player.scene().root()).text();
    }

    /** The ARIA role that fits the scene. */
    @JSExport
    public String role() {
        return player.isLoader() ? "status" : input.isInteractive() ? "application" : "img";
    }

    /** The scene's own width over its height. */
    @JSExport
    public double aspect() {
        Bounds extent = StageKeys.extent(player.scene().root());
        return extent.width() / extent.height();
    }

    /** Fits the canvas into a box of this size in CSS px, each of which covers {@code density} device pixels. */
    @JSExport
    public void fit(double width, double height, double density, boolean fill) {
        HTMLCanvasElement canvas = painter.canvas;
        player.fill(fill ? width / height : 0);
        Bounds view = view();
        double scale = Math.min(width / view.width(), height / view.height());
        double ratio = Math.min(density, Math.sqrt(MOST_PIXELS / view.width() / view.height()) / scale);
        int across = (int) Math.max(1, scale * view.width() * ratio + 0.5);
        int down = (int) Math.max(1, scale * view.height() * ratio + 0.5);
        if (across != canvas.getWidth() || down != canvas.getHeight()) {
            canvas.setWidth(across);
            canvas.setHeight(down);
            painter.forget();
        }
        // A whole number of device pixels, so that the browser does not resample it.
        setSize(canvas, across / ratio, down / ratio);
    }

    @JSExport
    public void configure(boolean paused, boolean reducedMotion) {
        player.paused = paused;
        if (reduced != reducedMotion) {
            reduced = reducedMotion;
            player.setReducedMotion(reduced);
        }
    }

    /** Lets time pass, and brings the canvas up to date. */
    @JSExport
    public void draw(double seconds) {
        player.advance(seconds);
        painter.paint(player.frame());
    }

    /** Has the next draw start afresh, for a colour or an image has changed. */
    @JSExport
    public void forget() {
        painter.forget();
    }

    @JSExport
    public String background() {
        return player.motion().frame().background;
    }

    @JSExport
    public boolean needsFrames() {
        return player.needsFrames();
    }

    @JSExport
    public boolean isAtRest() {
        return player.motion().isAtRest();
    }

    @JSExport
    public double time() {
        return player.time();
    }

    @JSExport
    public void seek(double seconds) {
        player.seek(seconds);
    }

    @JSExport
    public void reset() {
        player.reset();
    }

    @JSExport
    public int addBall(JSObject entry) {
        Node balls = Json.read(entry);
        host.drawable(SceneReader.read(Node.EMPTY_OBJECT.with("balls", Node.list(balls)), host));
        return player.addBalls(balls);
    }

    @JSExport
    public void removeBall(int ball) {
        player.removeBall(ball);
    }

    @JSExport
    public JSObject balls() {
        return Reports.balls(player.motion());
    }

    /** Moves or presses a pointer. Returns whether the press grabbed a ball or, for a move, whether one would. */
    @JSExport
    public boolean point(int id, double seconds, double across, double down, boolean press) {
        double x = view().x(across);
        double y = view().y(down);
        input.move(id, x, y, seconds);
        return press ? input.press(id, x, y, seconds) : input.canGrab(x, y);
    }

    @JSExport
    public void release(int id, double seconds) {
        input.release(id, seconds);
    }

    @JSExport
    public void leave(int id) {
        input.leave(id);
    }

    /** Takes a KeyboardEvent's key, and returns whether the scene used it. */
    @JSExport
    public boolean key(String key) {
        int dx = key.equals("ArrowRight") ? 1 : key.equals("ArrowLeft") ? -1 : 0;
        int dy = key.equals("ArrowDown") ? 1 : key.equals("ArrowUp") ? -1 : 0;
        return (dx != dy || key.equals("Enter") || key.equals(" ")) && input.key(dx, dy);
    }

    final Bounds view() {
        return player.motion().frame().view;
    }

    @JSBody(
            params = {"canvas", "width", "height"},
            script = "canvas.style.width = width + 'px'; canvas.style.height = height + 'px';")
    private static native void setSize(JSObject canvas, double width, double height);
}
