package dev.hazumi.editor.view;

import dev.hazumi.core.play.SceneFormat;
import dev.hazumi.editor.document.History;
import dev.hazumi.editor.document.OpenedFile;

/** The scene's name, undo and redo, the theme, and the switch for the text. */
final class TopBar {
    private static final String DARK = "(prefers-color-scheme: dark)";

    private final Editor editor;

    TopBar(Editor editor) {
        this.editor = editor;
        El.id("undo").on("click", _ -> editor.attempt(() -> editor.session.draft.go(-1)));
        El.id("redo").on("click", _ -> editor.attempt(() -> editor.session.draft.go(1)));
        El.id("theme").on("click", _ -> {
            boolean toDark = !isDark();
            El.root().attr("data-theme", toDark == editor.browser.matches(DARK) ? "system" : toDark ? "dark" : "light");
            editor.changed();
        });
        El.id("show-code").on("click", _ -> {
            El.root().attr("data-code", El.root().attr("data-code").equals("open") ? "closed" : "open");
            editor.changed();
        });
        El.id("show-keys").on("click", _ -> El.id("keys").showModal());
        editor.browser.watch(DARK, editor::changed);
    }

    void refresh() {
        History history = editor.session.draft.history();
        El.id("undo").attr("aria-disabled", "" + !history.canGo(-1));
        El.id("redo").attr("aria-disabled", "" + !history.canGo(1));
        El.root().attr("data-scheme", isDark() ? "dark" : "light");
        El.id("theme").attr("aria-pressed", "" + isDark());
        El.id("show-code").attr("aria-pressed", "" + El.root().attr("data-code").equals("open"));
        String name = name();
        El.id("name").text(name);
        El.root().find("title").text(name + " · Hazumi Studio");
    }

    private String name() {
        OpenedFile file = editor.session.file;
        if (file != null) {
            return file.name;
        }
        String title = SceneFormat.TITLE.in(editor.session.root()).text();
        if (title.isBlank()) {
            return "Untitled scene";
        }
        // A loader's title, alone, would say that the studio is loading.
        return editor.session.draft.take().start().isLoader() ? "Loader “" + title + "”" : title;
    }

    private boolean isDark() {
        String theme = El.root().attr("data-theme");
        return theme.equals("dark") || (!theme.equals("light") && editor.browser.matches(DARK));
    }
}
