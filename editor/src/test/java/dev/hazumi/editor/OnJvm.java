package dev.hazumi.editor;

import dev.hazumi.core.extras.AllExtras;
import dev.hazumi.core.play.Player;
import dev.hazumi.core.scene.JsonText;
import dev.hazumi.core.scene.Node;
import dev.hazumi.editor.text.Notation;
import dev.hazumi.editor.text.Numerals;

/** Stands in for what the page takes from JavaScript. */
public final class OnJvm implements Numerals {
    public static final Notation NOTATION = new Notation(new OnJvm());

    @Override
    public double parse(String decimal) {
        return Double.parseDouble(decimal);
    }

    @Override
    public String format(double number) {
        return JsonText.number(number);
    }

    public static Node scene(String text) {
        return NOTATION.read(text).root().value();
    }

    /** A session on this text, whose clock stands still, so that no budget runs out. */
    public static Session session(String text) {
        Session session = new Session(new OnJvm(), OnJvm::copy, () -> 0);
        session.open(text);
        return session;
    }

    /** A player that no input has touched is copied by playing it again. */
    public static Player copy(Player player) {
        Player twin = new Player(player.scene(), new AllExtras());
        twin.seek(player.time());
        return twin;
    }
}
