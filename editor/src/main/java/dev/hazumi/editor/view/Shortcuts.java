package dev.hazumi.editor.view;

/** The keys that work anywhere. Each presses a button, so that the two cannot differ. */
final class Shortcuts {
    private final Editor editor;

    Shortcuts(Editor editor) {
        this.editor = editor;
    }

    void listen() {
        El.window().on("keydown", event -> {
            // Autofill sends key events without a key.
            String button =
                    event.key() == null || event.isHandled() || El.root().has("dialog[open]") ? "" : buttonFor(event);
            if (!button.isEmpty()) {
                event.preventDefault();
                El.focused().flag("data-typing", false);
                El.id(button).click();
            }
        });
    }

    private String buttonFor(UiEvent event) {
        if (event.alt()) {
            return "";
        }
        if (event.control() || event.meta()) {
            return switch (event.key()) {
                case "z", "Z" -> event.shift() ? "redo" : "undo";
                case "y" -> "redo";
                case "s" -> editor.session.file == null ? "open-export" : "save";
                case "e" -> "open-export";
                default -> "";
            };
        }
        if (El.focused().isIn("textarea, select, input:not([type=range])")) {
            return "";
        }
        return switch (event.key()) {
            case " " -> El.focused().isIn("button, summary, a") ? "" : "play";
            case "," -> "step-back";
            case "." -> "step-on";
            case "?" -> "show-keys";
            default -> "";
        };
    }
}
