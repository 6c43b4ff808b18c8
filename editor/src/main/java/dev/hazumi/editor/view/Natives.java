package dev.hazumi.editor.view;

import dev.hazumi.core.look.Art;
import dev.hazumi.core.play.Player;
import dev.hazumi.core.play.SceneFormat;
import dev.hazumi.core.scene.CheckedScene;
import dev.hazumi.core.scene.Key;
import dev.hazumi.core.scene.Node;
import dev.hazumi.editor.text.Numerals;
import java.util.function.UnaryOperator;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;

/** What the editor's logic takes from JavaScript: exact numerals, and copies of a running scene. */
public final class Natives implements Numerals {
    /** Copies an object with all that it reaches, but for objects of the samples' classes, which never change. */
    public interface Copier extends JSObject {
        Player copy(Player player, Node node, Key key, Art art, CheckedScene scene);
    }

    @Override
    public double parse(String decimal) {
        return number(decimal);
    }

    @Override
    public String format(double number) {
        return text(number);
    }

    static UnaryOperator<Player> copier(Copier copier) {
        Art art = new Art(0, 0);
        return player -> copier.copy(player, Node.NONE, SceneFormat.ROOT, art, player.scene());
    }

    @JSBody(params = "number", script = "return '' + number;")
    static native String text(double number);

    @JSBody(
            params = {"number", "digits"},
            script = "return number.toFixed(digits);")
    static native String fixed(double number, int digits);

    /** With about three digits: 12.5, 340, 12K. */
    @JSBody(
            params = "number",
            script = "return number.toLocaleString('en', {notation: 'compact', maximumSignificantDigits: 3});")
    static native String brief(double number);

    @JSBody(params = "text", script = "return +text;")
    static native double number(String text);
}
