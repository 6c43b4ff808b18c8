package dev.hazumi.editor.view;

import dev.hazumi.core.scene.Node;
import dev.hazumi.editor.controls.Control;
import dev.hazumi.web.Json;

/** An image, chosen from a file and kept in the scene. */
final class ImageField extends Field {
    private final El preview = element.find("img");
    private String shown = "";

    ImageField(Editor editor, Control control) {
        super(editor, control, row("image-field"));
        El chooser = labelled("input");
        chooser.on(
                "change",
                _ -> editor.browser.readFiles(chooser.files(), result -> {
                    Node read = Json.read(result);
                    chooser.setValue("");
                    if (read.get("images").size() > 0) {
                        set(read.get("images").at(0), false);
                    } else {
                        editor.toast(read.get("error")
                                .or(Node.of("That is not an image."))
                                .text());
                    }
                }));
    }

    @Override
    void show(Node value) {
        String embedded =
                control.value(editor.session.draft.take().whole().root()).text();
        if (!embedded.equals(shown) && !embedded.isEmpty()) {
            preview.attr("src", embedded);
        }
        shown = embedded;
        preview.show(!embedded.isEmpty());
        element.find(".choose span").text(embedded.isEmpty() ? "Choose an image…" : "Replace…");
    }
}
