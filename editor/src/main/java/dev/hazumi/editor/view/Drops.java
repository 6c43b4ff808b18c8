package dev.hazumi.editor.view;

import dev.hazumi.core.scene.Node;
import dev.hazumi.editor.Session;
import dev.hazumi.editor.controls.Branding;
import dev.hazumi.web.Json;
import org.teavm.jso.JSObject;

/** Files that are dropped on the page, pasted or chosen: images brand the balls, and a scene file opens. */
final class Drops {
    private final Editor editor;

    Drops(Editor editor) {
        this.editor = editor;
    }

    void listen() {
        El window = El.window();
        window.on("dragover", event -> {
            // Text that is dragged, as within the scene's text, is left to the browser.
            if (event.dragged().hasFiles()) {
                event.preventDefault();
                El.root().flag("data-dropping", true);
            }
        });
        window.on("dragleave", _ -> El.root().flag("data-dropping", false));
        window.on("drop", event -> {
            if (event.dragged().hasFiles()) {
                event.preventDefault();
                El.root().flag("data-dropping", false);
                take(event.dragged().files());
            }
        });
        window.on("paste", event -> {
            if (!El.focused().isIn("textarea, input")) {
                take(event.clipboard().files());
            }
        });
        El.id("open-file").on("change", event -> {
            take(event.target().files());
            event.target().setValue("");
        });
    }

    private void take(JSObject files) {
        editor.browser.readFiles(files, result -> {
            Node read = Json.read(result);
            Session session = editor.session;
            if (read.get("error").isOn()) {
                editor.toast(read.get("error").text());
            } else if (read.get("text").isOn()) {
                El.id("gallery").close();
                session.open(read.get("text").text());
                editor.present();
            } else if (read.get("images").size() > 0) {
                editor.attempt(() -> session.draft.change(
                        Branding.withImages(session.root(), session.selection(), read.get("images")), ""));
            }
        });
    }
}
