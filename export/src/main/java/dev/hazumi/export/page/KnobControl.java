package dev.hazumi.export.page;

import static dev.hazumi.export.page.Html.escape;

import dev.hazumi.core.color.CssColor;
import dev.hazumi.core.scene.JsonText;
import dev.hazumi.core.scene.Key;
import dev.hazumi.core.scene.Knob;
import dev.hazumi.core.scene.Node;

/** The form control for one knob in the gallery. */
final class KnobControl {
    private KnobControl() {}

    static String html(String cardId, Knob knob) {
        String id = escape(cardId + "--" + knob.name());
        String named = " id=\"" + id + "\" name=\"" + escape(knob.name()) + "\" aria-describedby=\"" + id + "-about\"";
        return "        <div class=\"knob\"><label for=\"" + id + "\">" + escape(knob.name()) + "</label>"
                + control(named, knob.key(), knob.value())
                + "<small id=\"" + id + "-about\">" + escape(knob.about()) + "</small></div>\n";
    }

    private static String control(String named, Key key, Node value) {
        return switch (key.type) {
            case Key.NUMBER, Key.WHOLE -> slider(named, key, value);
            case Key.FLAG -> "<input type=\"checkbox\"" + named + (value.isOn() ? " checked>" : ">");
            case Key.CHOICE -> choice(named, key, value);
            case Key.COLOR -> input("color", named, color(value));
            case Key.TEXT -> input("text", named, value.text());
            default -> input("text", named + " data-json", value.kind() == Node.NULL ? "" : JsonText.line(value));
        };
    }

    /** A value that follows from other keys shows as "auto" until it is changed. */
    private static String slider(String named, Key key, Node value) {
        String range = " min=\"" + JsonText.number(key.min) + "\" max=\"" + JsonText.number(key.max) + "\" step=\""
                + (key.type == Key.WHOLE ? "1" : "any") + "\"";
        String number = JsonText.number(value.isOn() ? value.number() : key.min);
        return input("range", named + range, number) + "<output aria-hidden=\"true\">"
                + (value.isOn() ? number : "auto") + "</output>";
    }

    private static String choice(String named, Key key, Node value) {
        StringBuilder select = new StringBuilder("<select" + named + ">");
        for (int i = 0; i < key.childCount(); i++) {
            String word = key.child(i).name;
            select.append(word.equals(value.text()) ? "<option selected>" : "<option>")
                    .append(word)
                    .append("</option>");
        }
        return select.append("</select>").toString();
    }

    /** A colour input has no transparency, so none shows as white. */
    private static String color(Node value) {
        int argb = value.isOn() ? CssColor.argb(value.text(), false) : 0;
        return Html.hex(argb >>> 24 == 0 ? 0xffffff : argb);
    }

    private static String input(String type, String attributes, String value) {
        return "<input type=\"" + type + "\"" + attributes + " value=\"" + escape(value) + "\">";
    }
}
