package dev.hazumi.editor.view;

import dev.hazumi.core.scene.Node;
import dev.hazumi.editor.document.Draft;
import dev.hazumi.editor.document.OpenedFile;
import java.util.List;

/** Follows the opened scene file and saves it, asking before anything made elsewhere is lost. */
final class FileView {
    private static final int POLL_MILLIS = 400;
    private static final int OK = 200;
    private static final int UNCHANGED = 204;
    private static final int CHANGED_ELSEWHERE = 412;

    private final Editor editor;
    private final Draft draft;
    private String trouble = "";
    private Runnable confirmed = () -> {};

    /** Counts the starts and ends of saves, so that a poll which overlaps one is dropped. */
    private int saves;

    FileView(Editor editor) {
        this.editor = editor;
        draft = editor.session.draft;
        Node about = editor.start.get("file");
        El.id("save").show(about.isOn());
        if (!about.isOn()) {
            return;
        }
        OpenedFile file = new OpenedFile(about.get("name").text(), "", "");
        editor.session.file = file;
        draft.images.request = this::fetchImage;
        El.root().attr("data-code", "open");
        El.id("save").on("click", _ -> askThenSave(file));
        El.id("take-theirs").on("click", _ -> editor.attempt(() -> file.takeTheirs(draft)));
        El.id("keep-mine").on("click", _ -> editor.attempt(file::keepMine));
        El.id("confirm-yes").on("click", _ -> confirmed.run());
    }

    /** Notes that the draft is the file as the server first sent it. */
    void opened() {
        OpenedFile file = editor.session.file;
        if (file != null) {
            file.saved(draft.text(), editor.start.get("file").get("revision").text());
        }
    }

    void follow() {
        OpenedFile file = editor.session.file;
        if (file == null) {
            return;
        }
        int before = saves;
        editor.browser.request("GET", "api/file", file.seenRevision(), "", (status, body) -> {
            String now = status == OK || status == UNCHANGED ? "" : status == 0 ? "The studio has stopped" : body;
            if (status == OK && saves == before && before % 2 == 0) {
                changedOnDisk(file, body);
            }
            if (!now.equals(trouble)) {
                trouble = now;
                editor.changed();
            }
            editor.browser.later(this::follow, POLL_MILLIS);
        });
    }

    void refresh() {
        OpenedFile file = editor.session.file;
        if (file != null) {
            El.id("file-state").text(!trouble.isEmpty() ? trouble : file.isSaved(draft) ? "Saved" : "Unsaved changes");
            El.id("conflict").show(file.isInConflict());
        }
    }

    private void changedOnDisk(OpenedFile file, String body) {
        Node state = draft.notation.read(body).root().value();
        file.changedOnDisk(
                draft, state.get("text").text(), state.get("revision").text());
        editor.changed();
    }

    private void askThenSave(OpenedFile file) {
        List<String> dropped = file.droppedComments(draft);
        String comments = dropped.isEmpty()
                ? ""
                : "Saving drops " + (dropped.size() == 1 ? "this comment" : "these comments") + " from the file:";
        if (!draft.mistakes().isEmpty()) {
            editor.toast("Not saved: the scene's text has a mistake.");
        } else if (file.isInConflict()) {
            ask(
                    "Overwrite the other change?",
                    file.name + " was changed elsewhere since you began. " + comments,
                    dropped,
                    file);
        } else if (!dropped.isEmpty()) {
            ask("Save without its comments?", comments, dropped, file);
        } else {
            save(file, file.revision);
        }
    }

    private void ask(String question, String detail, List<String> dropped, OpenedFile file) {
        El.id("confirm-title").text(question);
        El.id("confirm-detail").text(detail);
        El.id("confirm-lost").text(String.join("\n", dropped)).show(!dropped.isEmpty());
        El.id("confirm-yes").text(file.isInConflict() ? "Overwrite" : "Save anyway");
        // The answer is about the file as it is now; one that changes again meanwhile is asked about again.
        String revision = file.seenRevision();
        confirmed = () -> save(file, revision);
        El.id("confirm").showModal();
    }

    private void save(OpenedFile file, String revision) {
        if (saves % 2 == 1) {
            return;
        }
        saves++;
        String text = draft.text();
        editor.browser.request("PUT", "api/file", revision, draft.folds.unfold(text), (status, body) -> {
            saves++;
            if (status == OK) {
                file.saved(text, body);
            } else if (status == CHANGED_ELSEWHERE) {
                changedOnDisk(file, body);
                if (!file.isSaved(draft)) {
                    askThenSave(file);
                }
            } else {
                editor.toast("Not saved: " + (status == 0 ? "the studio has stopped" : body) + ".");
            }
            editor.changed();
        });
    }

    private void fetchImage(String source) {
        editor.browser.request("POST", "api/image", "", source, (status, body) -> {
            if (status == OK) {
                draft.images.arrived(source, body);
            } else {
                draft.images.failed(source, status == 0 ? "the studio has stopped" : body);
            }
            editor.attempt(draft::reread);
        });
    }
}
