package dev.hazumi.editor.view;

import dev.hazumi.editor.export.Offer;
import dev.hazumi.editor.share.ShareLink;

/** Makes a link of the scene, and opens one that was made elsewhere. */
final class ShareView {
    /** Chromium opens no longer address. */
    private static final int LONGEST_ADDRESS = 2 << 20;

    private final Editor editor;

    ShareView(Editor editor) {
        this.editor = editor;
    }

    void listen() {
        El link = El.id("link");
        El.id("open-share").on("click", _ -> {
            String json = editor.session.wholeJson();
            boolean fits = json.length() <= ShareLink.LARGEST;
            String address = fits ? editor.browser.address() + "#" + ShareLink.fragment(json) : "";
            link.setValue(address);
            El.id("link-note")
                    .text(
                            !fits
                                    ? "This scene is too large for a link. Export it as a scene file."
                                    : address.length() > LONGEST_ADDRESS
                                            ? "It is too long for a browser's address bar, but it opens when pasted below."
                                            : "Nothing is uploaded. It takes " + Offer.size(address.length()) + ".");
            El.id("link-local").show(editor.hasServer());
            El.id("share").showModal();
        });
        link.on("focus", _ -> link.select());
        El.id("copy-link").on("click", _ -> editor.copy(link.value(), "Link"));
        El.id("open-link").on("submit", event -> {
            event.preventDefault();
            El pasted = El.id("pasted-link");
            if (editor.attempt(() -> editor.session.openLink(pasted.value()))) {
                pasted.setValue("");
                El.id("share").close();
                editor.present();
            }
        });
    }
}
