package dev.hazumi.editor.view;

import dev.hazumi.core.extras.AllExtras;
import dev.hazumi.core.look.Frame;
import dev.hazumi.core.play.Player;
import dev.hazumi.core.play.SceneFormat;
import dev.hazumi.core.scene.Node;
import dev.hazumi.editor.document.Draft;
import dev.hazumi.editor.document.OpenedFile;
import dev.hazumi.editor.document.Take;
import dev.hazumi.editor.export.Offer;
import dev.hazumi.export.ExportLimits;
import dev.hazumi.export.ExportOptions;
import dev.hazumi.export.page.PageFiles;
import dev.hazumi.web.Json;

/** Has each format made where it can be: by the server or, on a static site, in the browser. */
final class ExportJobs {
    private final Editor editor;

    ExportJobs(Editor editor) {
        this.editor = editor;
    }

    String baseName() {
        OpenedFile file = editor.session.file;
        return PageFiles.slug(
                file == null
                        ? SceneFormat.TITLE.in(editor.session.root()).text()
                        : file.name.substring(
                                0, file.name.contains(".") ? file.name.lastIndexOf('.') : file.name.length()));
    }

    Browser.Job start(Offer offer, Node options, Browser.OnNumber progress, Browser.OnFile done) {
        Browser browser = editor.browser;
        Draft draft = editor.session.draft;
        Node scene = draft.take().whole().root();
        if (offer == Offer.SCENE) {
            return browser.exportText(draft.notation.write(scene), offer.type, done);
        }
        Node request = options.with("file", Node.of(baseName() + offer.extension));
        String json = editor.session.wholeJson();
        if (editor.hasServer()) {
            return browser.exportOnServer(Json.write(request), json, offer.type, progress, done);
        }
        if (offer == Offer.PNG) {
            return still(options, done);
        }
        Frame frame = editor.session.timeline.reel().player().frame();
        Node faces = offer.isVector()
                ? new FaceNotes(browser, offstage(options)).of(frame, offer == Offer.LOTTIE)
                : Node.NONE;
        return browser.exportInWorker(
                Json.write(request.with("scene", scene).with("faces", faces)), offer.type, progress, done);
    }

    private Browser.Job still(Node options, Browser.OnFile done) {
        Take take = editor.session.draft.take();
        ExportOptions checked = ExportOptions.of(options);
        Player player = new Player(take.whole(), new AllExtras());
        player.seek(checked.secondsOr(SceneFormat.STILL.numberIn(take.root())));
        Frame frame = player.frame();
        Picture picture = offstage(options);
        int width = checked.widthOr((int) Math.ceil(2 * frame.view.width()));
        ExportLimits.checkPictures(width, (long) (width * frame.view.height() / frame.view.width()), 1);
        picture.paint(frame, width);
        return editor.browser.exportCanvas(picture.canvas, done);
    }

    /** A new canvas out of sight, in the export's theme. */
    private Picture offstage(Node options) {
        El holder = El.id("offstage");
        holder.clear();
        El canvas = holder.add(El.make("canvas", ""));
        return new Picture(
                editor, canvas.attr("data-scheme", options.get("dark").isOn() ? "dark" : "light"));
    }
}
