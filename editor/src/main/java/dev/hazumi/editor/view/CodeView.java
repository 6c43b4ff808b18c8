package dev.hazumi.editor.view;

import dev.hazumi.editor.document.Draft;
import dev.hazumi.editor.document.Mistake;
import dev.hazumi.editor.text.Highlight;
import dev.hazumi.editor.text.Lines;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The scene's text: a plain text area over a coloured copy, which also carries the mistakes at their places. */
final class CodeView {
    /** Past this many lines only the plain text is shown, since colouring would slow the typing. */
    private static final int MOST_LINES = 3000;

    /** A line with more runs, as in a file without line breaks, is drawn as one for the same reason. */
    private static final int MOST_RUNS = 1000;

    /** A pause in the typing that ends a step of undo, ms. */
    private static final double PAUSE = 900;

    private final Draft draft;
    private final El area = El.id("text");
    private final El backing = El.id("lines");
    private final List<String> drawn = new ArrayList<>();
    private String listed = "";
    private double typedAt;

    CodeView(Editor editor) {

        draft = editor.session.draft;
        area.on("input", event -> {
            if (event.millis() - typedAt > PAUSE) {
                draft.history().seal();
            }
            typedAt = event.millis();
            draft.type(area.value(), "typing");
            editor.changed();
        });
        // The area is as large as its text once the copy has followed, and must not stay scrolled within itself.
        area.on("scroll", _ -> {
            if (isPlain()) {
                return;
            }
            El pane = El.id("code-scroll");
            for (String axis : List.of("scrollLeft", "scrollTop")) {
                pane.setNumber(axis, pane.number(axis) + area.number(axis));
                area.setNumber(axis, 0);
            }
        });
        area.on("copy", this::copyWhole);
        area.on("cut", event -> {
            copyWhole(event);
            area.setRangeText("");
            draft.type(area.value(), "");
            editor.changed();
        });
        El.id("copy-text").on("click", _ -> editor.copy(draft.folds.unfold(draft.text()), "Scene"));
    }

    void refresh() {
        listMistakes();
        String text = draft.text();
        if (!El.root().attr("data-code").equals("open")) {
            return;
        }
        String before = area.value();
        if (!before.equals(text)) {
            int fromEnd = before.length() - (int) area.number("selectionEnd");
            area.setValue(text);
            if (area.hasFocus()) {
                area.setSelectionRange(Math.max(0, text.length() - fromEnd), Math.max(0, text.length() - fromEnd));
            }
        }
        List<String> lines = new ArrayList<>();
        for (int at = 0; at <= text.length() && lines.size() <= MOST_LINES; at = Lines.end(text, at) + 1) {
            lines.add(text.substring(at, Lines.end(text, at)));
        }
        El.id("code").flag("data-plain", lines.size() > MOST_LINES);
        draw(lines.size() > MOST_LINES ? List.of() : lines);
        if (!before.equals(text)) {
            scrollToChange(before, text);
        }
    }

    /** Whether there is no coloured copy, so that the area scrolls by itself. */
    private static boolean isPlain() {
        return El.id("code").flag("data-plain");
    }

    /** Puts the selection on the clipboard with its images unfolded. */
    private void copyWhole(UiEvent event) {
        String selected =
                area.value().substring((int) area.number("selectionStart"), (int) area.number("selectionEnd"));
        if (!selected.isEmpty()) {
            event.clipboard().setData("text/plain", draft.folds.unfold(selected));
            event.preventDefault();
        }
    }

    /** Brings into view the first line that a control has changed. */
    private void scrollToChange(String before, String after) {
        int same = 0;
        while (same < Math.min(before.length(), after.length()) && before.charAt(same) == after.charAt(same)) {
            same++;
        }
        scrollToLine(Lines.number(after, same));
    }

    private void scrollToLine(int line) {
        El pane = isPlain() ? area : El.id("code-scroll");
        double top = area.computed("paddingTop") + (line - 1) * area.computed("lineHeight");
        double height = pane.number("clientHeight");
        if (top < pane.number("scrollTop") || top > pane.number("scrollTop") + 0.9 * height) {
            pane.setNumber("scrollTop", top - height / 3);
        }
    }

    private void draw(List<String> lines) {
        Highlight highlight = new Highlight();
        int offset = 0;
        for (int i = 0; i < lines.size(); i++) {
            List<Highlight.Run> runs = highlight.line(lines.get(i));
            runs = runs.size() > MOST_RUNS ? List.of(new Highlight.Run("key", lines.get(i))) : runs;
            Mistake mistake = mistakeOn(i + 1);
            String wanted = lines.get(i)
                    + (runs.isEmpty() ? "" : runs.getFirst().kind())
                    + (mistake == null ? "" : mistake.start() + mistake.message());
            if (i == drawn.size()) {
                drawn.add("\n");
                backing.add(El.make("div", ""));
            }
            if (!wanted.equals(drawn.get(i))) {
                drawn.set(i, wanted);
                drawLine(backing.child(i), runs, offset, mistake);
            }
            offset += lines.get(i).length() + 1;
        }
        while (drawn.size() > lines.size()) {
            drawn.removeLast();
            backing.child(drawn.size()).remove();
        }
    }

    private static void drawLine(El line, List<Highlight.Run> runs, int offset, @Nullable Mistake mistake) {
        line.clear();
        line.flag("data-wrong", mistake != null);
        int at = offset;
        for (Highlight.Run run : runs) {
            boolean wrong =
                    mistake != null && at < mistake.end() && at + run.text().length() > mistake.start();
            line.add(El.make("span", run.kind())).text(run.text()).flag("data-wrong", wrong);
            at += run.text().length();
        }
        if (mistake != null) {
            line.add(El.make("em", "")).text(mistake.message());
        }
    }

    private @Nullable Mistake mistakeOn(int line) {
        for (Mistake mistake : draft.mistakes()) {
            if (mistake.line() == line) {
                return mistake;
            }
        }
        return null;
    }

    private void listMistakes() {
        String wanted = "";
        for (Mistake mistake : draft.mistakes()) {
            wanted += mistake.start() + mistake.message();
        }
        if (wanted.equals(listed)) {
            return;
        }
        listed = wanted;
        area.attr("aria-invalid", "" + !wanted.isEmpty());
        El list = El.id("mistakes");
        list.clear();
        for (Mistake mistake : draft.mistakes()) {
            El button = list.add(El.from("mistake"));
            button.find("b").text("Line " + mistake.line());
            button.find("span").text(mistake.message());
            button.on("click", _ -> {
                refresh();
                area.focus();
                area.setSelectionRange(mistake.start(), mistake.end());
                if (isPlain()) {
                    scrollToLine(mistake.line());
                } else {
                    backing.child(mistake.line() - 1).reveal("center");
                }
            });
        }
    }
}
