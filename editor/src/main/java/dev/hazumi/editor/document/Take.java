package dev.hazumi.editor.document;

import dev.hazumi.core.extras.AllExtras;
import dev.hazumi.core.extras.ImageSources;
import dev.hazumi.core.play.Player;
import dev.hazumi.core.play.SceneReader;
import dev.hazumi.core.scene.CheckedScene;
import dev.hazumi.core.scene.Host;
import dev.hazumi.core.scene.Node;

/**
 * A valid state of the scene.
 *
 * @param root the scene in full, with its images named as in the text
 * @param whole the same with its images embedded: what is played, shared and exported
 * @param start a player at time 0, which is only ever copied
 */
public record Take(Node root, CheckedScene whole, Player start) {
    /** Checks a scene as it is written, and places its balls. It throws {@link InvalidScene}. */
    public static Take of(Node written, Host host, Images images) {
        CheckedScene checked = SceneReader.read(written, host);
        Node embedded = ImageSources.replace(checked.root(), images::embed);
        CheckedScene whole = new CheckedScene(embedded, host);
        return new Take(checked.root(), whole, new Player(whole, new AllExtras()));
    }
}
