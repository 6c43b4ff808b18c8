package dev.hazumi.editor.view;

import dev.hazumi.core.math.Bounds;
import dev.hazumi.core.scene.CheckedScene;
import dev.hazumi.core.scene.Node;
import dev.hazumi.core.scene.StageKeys;
import dev.hazumi.editor.Session;
import dev.hazumi.editor.export.Offer;
import dev.hazumi.editor.export.Snippets;
import dev.hazumi.export.BadInput;
import dev.hazumi.export.vector.VectorLoop;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The export panel. Choosing a format makes the file at once, so that its preview and size are the real ones. */
final class ExportView {
    private static final List<String> NUMBERS = List.of("seconds", "fps", "width");

    private final Editor editor;
    private final El dialog = El.id("export");
    private final ExportJobs jobs;
    private final Thumbnail live;
    private final Figures figures;
    private Offer offer = Offer.HTML;
    private Node options = Node.EMPTY_OBJECT;
    private Browser.@Nullable Job job;

    ExportView(Editor editor) {
        this.editor = editor;
        jobs = new ExportJobs(editor);
        live = new Thumbnail(editor, El.id("preview-live"));
        figures = new Figures(editor);
        listFormats();
        El.id("open-export").on("click", _ -> open());

        El.id("options").on("change", _ -> start());
        El.id("cancel-export").on("click", _ -> {
            stop();
            state("stopped", "Cancelled.");
            El.id("retry-export").focus();
        });
        El.id("retry-export").on("click", _ -> {
            start();
            El.id("cancel-export").focus();
        });
        El.id("copy-snippet").on("click", _ -> editor.copy(El.id("snippet").text(), "Snippet"));
        dialog.on("close", _ -> {
            if (!isOpen()) {
                stop();
            }
            editor.wake();
        });
    }

    boolean isOpen() {
        return dialog.flag("open");
    }

    /** Returns whether the preview moves. */
    boolean paint(double seconds) {
        return isOpen() && !live.picture.canvas.flag("hidden") && live.paint(seconds);
    }

    private void listFormats() {
        El family = El.id("formats");
        String name = "";
        for (Offer each : Offer.values()) {
            if (!each.family.equals(name)) {
                name = each.family;
                family = El.id("formats").add(El.from("family"));
                family.find("h3").text(name);
            }
            El option = family.add(El.from("format"));
            option.find("input").check(each == offer);
            option.on("change", _ -> {
                offer = each;
                start();
            });
            option.find("span").text(each.title);
            option.find("small").text(each.extension);
        }
    }

    private void open() {
        Session session = editor.session;
        if (!session.draft.mistakes().isEmpty()) {
            editor.toast("The scene's text has a mistake. Mend it or undo, then export.");
            return;
        }
        CheckedScene scene = session.draft.take().whole();
        Bounds extent = StageKeys.extent(scene.root());
        El.id("preview").styleNumber("--aspect", extent.width() / extent.height());
        El.id("option-dark").check(El.root().attr("data-backdrop").equals("dark"));
        live.show(() -> scene);
        dialog.showModal();
        El.id("formats").find(":checked").focus();
        start();
        figures.measure();
    }

    private void start() {
        stop();
        options = Node.EMPTY_OBJECT;
        for (String name : List.of("seconds", "fps", "width", "matte", "dark")) {
            El input = El.id("option-" + name);
            El.id("row-" + name).show(offer.takes(name));
            if (offer.takes(name)
                    && (name.equals("dark") ? input.checked() : !input.value().isBlank())) {
                options = options.with(
                        name, NUMBERS.contains(name) ? Node.of(input.number("value")) : Node.of(input.value()));
            }
        }
        El.id("row-seconds").find("span").text(offer == Offer.PNG ? "Moment, s" : "Length, s");
        El.id("format-title").text(offer.title);
        El.id("format-about").text(offer.about);
        live.picture.canvas.attr(
                "data-scheme", options.get("dark").isOn() ? "dark" : offer.takes("dark") ? "light" : "");
        showSnippet("");
        if (offer.needsJvm() && !editor.hasServer()) {
            state(
                    "unavailable",
                    "This format is drawn by the JVM. Export the scene file, and open it with: hazumi studio "
                            + Snippets.fileName(Offer.SCENE, jobs.baseName()));
            return;
        }
        state("working", "Rendering…");
        El.id("progress").flag("value", false);
        try {
            job = jobs.start(
                    offer, options, share -> El.id("progress").attr("value", Natives.text(share)), this::finish);
        } catch (BadInput error) {
            finish("", 0, String.valueOf(error.getMessage()));
        }
    }

    private void finish(String url, double bytes, String text) {
        if (url.isEmpty()) {
            state("failed", Editor.sentence(text.startsWith("--") ? text.substring(2) : text));
            return;
        }
        String file = Snippets.fileName(offer, jobs.baseName());
        boolean hadFocus = El.id("cancel-export").hasFocus();
        El.id("download").attr("href", url).attr("download", file);
        state("done", file + " · " + Offer.size(bytes));
        if (hadFocus) {
            El.id("download").focus();
        }
        showSnippet(text);
        if (offer == Offer.CSS) {
            editor.browser.previewCss(El.id("preview-frame"), text, VectorLoop.markupOf(text));
            preview("frame");
        } else if (offer.isVideo() || offer.isImage()) {
            El.id("preview-video").flag("autoplay", !editor.browser.matches(Editor.REDUCED_MOTION));
            El.id(offer.isVideo() ? "preview-video" : "preview-image").attr("src", url);
            preview(offer.isVideo() ? "video" : "image");
        }
    }

    private void stop() {
        preview("live");
        El.id("preview-video").flag("src", false);
        if (job != null) {
            job.cancel();
            job = null;
        }
    }

    private void showSnippet(String exported) {
        El.id("snippet").text(Snippets.of(offer, editor.session.root(), options, jobs.baseName(), exported));
    }

    private void preview(String kind) {
        for (String each : List.of("live", "image", "video", "frame")) {
            El.id("preview-" + each).show(each.equals(kind));
        }
        El.id("preview-note").text(kind.equals("live") ? "Played by the engine" : "The exported file");
        editor.wake();
    }

    private void state(String state, String message) {
        dialog.attr("data-state", state);
        El.id("export-status").text(message);
        El.id("progress").show(state.equals("working"));
        El.id("cancel-export").show(state.equals("working"));
        El.id("retry-export").show(state.equals("stopped") || state.equals("failed"));
        El.id("download").show(state.equals("done"));
    }
}
