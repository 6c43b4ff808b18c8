package dev.hazumi.editor.view;

import dev.hazumi.core.look.Look;
import dev.hazumi.core.math.Bounds;
import dev.hazumi.core.play.SceneFormat;
import dev.hazumi.core.play.SceneReader;
import dev.hazumi.core.scene.Host;
import dev.hazumi.core.scene.JvmHost;
import dev.hazumi.core.scene.Node;
import dev.hazumi.core.scene.StageKeys;
import dev.hazumi.core.stagger.Loader;
import dev.hazumi.editor.controls.Control;
import java.util.ArrayList;
import java.util.List;

/** The presets to start from, all playing. Only those in view do any work. */
final class GalleryView {
    private static final String BLANK = """
            {
              "title": "My scene",
              "gravity": [0, 900],
              "balls": [
                { "position": [160, 40], "radius": 14 }
              ]
            }
            """;

    private final Editor editor;
    private final El dialog = El.id("gallery");
    private final List<Thumbnail> thumbnails = new ArrayList<>();

    GalleryView(Editor editor) {
        this.editor = editor;
        El.id("open-gallery").on("click", _ -> open(true));
        El.id("blank").on("click", _ -> pick(() -> editor.session.open(BLANK)));
        dialog.on("close", _ -> editor.wake());
        dialog.on("scroll", _ -> editor.wake());
    }

    boolean isOpen() {
        return dialog.flag("open");
    }

    /** With {@code hasDraft}, there is something to go back to. */
    void open(boolean hasDraft) {
        if (thumbnails.isEmpty()) {
            for (String name : JvmHost.INSTANCE.presetNames()) {
                addCard(name);
            }
        }
        El.id("resume").show(hasDraft);
        dialog.showModal();
        editor.wake();
    }

    /** Returns whether anything moves. */
    boolean paint(double seconds) {
        if (!isOpen()) {
            return false;
        }
        double height = El.window().number("innerHeight");
        boolean moves = false;
        for (Thumbnail thumbnail : thumbnails) {
            El canvas = thumbnail.picture.canvas;
            if (canvas.box("bottom") > 0 && canvas.box("top") < height) {
                moves |= thumbnail.paint(seconds);
            }
        }
        return moves;
    }

    private void addCard(String name) {
        Host host = editor.session.draft.host;
        Node preset = host.preset(name);
        El card = El.id("cards").add(El.from("card"));
        String title = SceneFormat.TITLE.in(preset).text();
        // A loader's title is for screen readers, and says only that something is loading.
        card.find("strong").text(Loader.KEY.isOnIn(preset) ? Control.words(name) : title);
        card.find("small").text(SceneFormat.ABOUT.in(preset).text());
        card.find("button").attr("data-preset", name).on("click", _ -> pick(() -> editor.session.openPreset(name)));
        Bounds extent = StageKeys.extent(preset);
        card.styleNumber("--aspect", extent.width() / extent.height());
        card.find(".thumb").style("background-color", new Look(preset).background());
        Thumbnail thumbnail = new Thumbnail(editor, card.find("canvas"));
        thumbnail.show(() -> SceneReader.preset(name, host));
        thumbnails.add(thumbnail);
    }

    private void pick(Runnable opening) {
        dialog.close();
        opening.run();
        if (El.id("resume").flag("hidden")) {
            editor.session.draft.forgetHistory();
        }
        editor.present();
    }
}
