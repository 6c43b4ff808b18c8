package dev.hazumi.editor.view;

import dev.hazumi.core.scene.Node;
import dev.hazumi.editor.Keepsake;
import dev.hazumi.web.Json;

/** Keeps the session and the page's own settings in the browser's storage. */
final class Keeping {
    private static final int DELAY_MILLIS = 500;

    /** Steps of undo to keep; where there is no room, it tries with fewer. */
    private static final int[] STEPS = {60, 5, 0};

    private static final String[] SETTINGS = {"data-theme", "data-backdrop", "data-device", "data-code"};

    private final Editor editor;
    private final String key;
    private boolean due;
    private boolean reload;

    Keeping(Editor editor) {
        this.editor = editor;
        key = "hazumi-studio " + editor.start.get("key").text();
        El.window().on("pagehide", _ -> keep());
        El.window().on("beforeunload", event -> {
            if (!keep()) {
                event.preventDefault();
            }
        });
    }

    /** Whether this very tab had the session before. */
    boolean isReload() {
        return reload;
    }

    boolean restore() {
        Node settings = Json.read(editor.browser.recall("hazumi-studio-view", true));
        for (String name : SETTINGS) {
            if (settings.get(name).isOn()) {
                El.root().attr(name, settings.get(name).text());
            }
        }
        reload = Json.read(editor.browser.recall(key, false)).isOn();
        // A scene that was asked for by name starts afresh in a new tab.
        boolean anyTab =
                editor.session.file != null || !editor.start.get("scene").isOn();
        return Keepsake.restore(Json.read(editor.browser.recall(key, anyTab)), editor.session);
    }

    void keepSoon() {
        if (!due) {
            due = true;
            editor.browser.later(
                    () -> {
                        due = false;
                        keep();
                    },
                    DELAY_MILLIS);
        }
    }

    /** Returns whether there was room. */
    boolean keep() {
        Node settings = Node.EMPTY_OBJECT;
        for (String name : SETTINGS) {
            settings = settings.with(name, Node.of(El.root().attr(name)));
        }
        editor.browser.store("hazumi-studio-view", Json.write(settings));
        for (int steps : STEPS) {
            if (editor.browser.store(key, Json.write(Keepsake.of(editor.session, steps)))) {
                return true;
            }
        }
        return false;
    }
}
