package dev.hazumi.editor.view;

import dev.hazumi.core.play.SceneFormat;
import dev.hazumi.core.scene.InvalidScene;
import dev.hazumi.core.scene.Node;
import dev.hazumi.editor.Session;
import dev.hazumi.editor.share.ShareLink;
import java.util.ArrayList;
import java.util.List;

/** The page: it ties the session to the views, and runs the frames. */
public final class Editor {
    static final String REDUCED_MOTION = "(prefers-reduced-motion: reduce)";

    /** One slice of recording ahead, ms; short enough to fit between two frames. */
    private static final double SLICE = 6;

    /** How often the page shows how far the recording has come, where nothing else asks for frames. */
    private static final int PROGRESS_MILLIS = 80;

    private static final int TOAST_MILLIS = 6000;

    final Browser browser;
    final Session session;

    /** What the server, or whoever wrote the static site, told the page. */
    final Node start;

    private final StageView stage;
    private final TimelineView timeline;
    private final GalleryView gallery;
    private final ExportView export;
    private final Keeping keeping;
    private final List<Runnable> refreshers = new ArrayList<>();
    private boolean stale;
    private boolean frameAsked;
    private boolean preparing;
    private double lastFrame = Double.NaN;
    private double paintedAt;
    private int toasts;

    @SuppressWarnings("NullAway") // The views only keep the editor here; they call it from events.
    public Editor(Browser browser, Natives.Copier copier, Node start) {
        this.browser = browser;
        this.start = start;
        session = new Session(new Natives(), Natives.copier(copier), browser::now);
        keeping = new Keeping(this);
        stage = new StageView(this);
        timeline = new TimelineView(this);
        gallery = new GalleryView(this);
        export = new ExportView(this);
        FileView file = new FileView(this);
        refreshers.add(new TopBar(this)::refresh);
        refreshers.add(stage::refresh);
        refreshers.add(new ArrangeView(this)::refresh);
        refreshers.add(new ControlsView(this)::refresh);
        refreshers.add(new CodeView(this)::refresh);

        refreshers.add(file::refresh);
        new ShareView(this).listen();
        new StageInput(this).listen();
        new Shortcuts(this).listen();
        new Drops(this).listen();
        begin(file);
    }

    /** One of core's messages, with a capital and a full stop. */
    static String sentence(String message) {
        return message.isEmpty()
                ? ""
                : Character.toUpperCase(message.charAt(0)) + message.substring(1) + (message.endsWith("?") ? "" : ".");
    }

    boolean hasServer() {
        return start.get("server").isOn();
    }

    /** Makes a change and shows it or, where the scene would be invalid, says why not. Returns whether it was made. */
    boolean attempt(Runnable change) {
        try {
            change.run();
            return true;
        } catch (InvalidScene e) {
            toast(sentence(e.problems()[0].message()));
            return false;
        } finally {
            changed();
        }
    }

    /** Has every view follow the session by the next frame. */
    void changed() {
        session.sync();
        stale = true;
        keeping.keepSoon();
        wake();
    }

    /** Plays a scene that was just opened, unless the person wants no motion. */
    void present() {
        El.id("controls").setNumber("scrollTop", 0);
        session.timeline.playing = !browser.matches(REDUCED_MOTION);
        session.timeline.seek(session.timeline.playing ? 0 : SceneFormat.STILL.numberIn(session.root()));
        changed();
    }

    void toast(String message) {
        int mine = ++toasts;
        El toast = El.id("toast");
        (El.root().has("dialog[open]")
                        ? El.root().find("dialog[open]")
                        : El.root().find("main"))
                .add(toast);
        toast.text(message);
        browser.later(() -> toast.text(mine == toasts ? "" : toast.text()), TOAST_MILLIS);
    }

    void copy(String text, String what) {
        browser.copyText(
                text, () -> toast(what + " copied."), () -> toast("The browser refused; select it and copy it."));
    }

    /** Asks for a frame. */
    public void wake() {
        if (!frameAsked) {
            frameAsked = true;
            browser.nextFrame(this::frame);
        }
    }

    private void begin(FileView file) {
        Node scene = start.get("scene");
        boolean restored = keeping.restore();
        if (!restored) {
            if (scene.isOn()) {
                // A file comes as its text, and any other scene as a value.
                session.open(scene.kind() == Node.TEXT ? scene.text() : session.draft.notation.write(scene));
            } else {
                session.openPreset("hero");
            }
            session.draft.forgetHistory();
            file.opened();
            Node settings = start.get("settings");
            for (int i = 0; i < settings.size(); i++) {
                int index = i;
                attempt(() -> session.draft.turn(settings.nameAt(index), settings.at(index), "settings"));
            }
            present();
        }
        file.follow();
        El.window().on("hashchange", _ -> openFragment());
        if (!openFragment() && !scene.isOn() && !keeping.isReload()) {
            gallery.open(restored);
        }
        changed();
    }

    private boolean openFragment() {
        String fragment = browser.fragment();
        if (!ShareLink.isOne(fragment)) {
            return false;
        }
        if (attempt(() -> session.openLink(fragment))) {
            El.id("gallery").close();
            present();
            // From here on the stored draft is newer than the link, and a reload has to show that.
            if (keeping.keep()) {
                browser.clearFragment();
            }
        }
        return true;
    }

    private void frame(double millis) {
        frameAsked = false;
        paintedAt = millis;
        double seconds = Double.isNaN(lastFrame) ? 0 : (millis - lastFrame) / 1000;
        boolean covered = gallery.isOpen() || export.isOpen();
        if (stale) {
            stale = false;
            refreshers.forEach(Runnable::run);
        }
        session.timeline.advance(covered ? 0 : seconds);
        stage.paint();
        timeline.paint();
        boolean galleryMoves = gallery.paint(seconds);
        boolean previewMoves = export.paint(seconds);
        boolean stageMoves = session.timeline.needsFrames() && !(covered && session.timeline.hasArrived());
        boolean again = galleryMoves || previewMoves || stageMoves;
        lastFrame = again ? millis : Double.NaN;
        if (again) {
            wake();
        }
        if (!preparing && !session.timeline.isPrepared()) {
            preparing = true;
            browser.soon(this::prepare);
        }
    }

    private void prepare() {
        preparing = session.timeline.prepare(SLICE);
        if (preparing) {
            browser.soon(this::prepare);
        }
        if (!preparing || browser.now() - paintedAt > PROGRESS_MILLIS) {
            wake();
        }
    }
}
