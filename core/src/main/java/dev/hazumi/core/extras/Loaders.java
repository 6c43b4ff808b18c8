package dev.hazumi.core.extras;

import dev.hazumi.core.scene.Key;
import dev.hazumi.core.scene.Node;
import dev.hazumi.core.scene.StageKeys;
import dev.hazumi.core.stagger.Jump;
import dev.hazumi.core.stagger.Loader;
import dev.hazumi.core.stagger.Profile;
import dev.hazumi.core.stagger.ProfileKeys;

/** Puts a loader together from any profile, layout and stagger. */
final class Loaders {
    private Loaders() {}

    static Loader of(Node scene) {
        Node settings = Loader.KEY.in(scene);
        Key kind = Rivals.chosen(
                settings, "loader", Jump.KEY, ProfileKeys.BOUNCE, ProfileKeys.PULSE, ProfileKeys.KEYFRAMES);
        Node motion = kind.in(settings);
        double middle = Jump.HEIGHT.numberIn(motion) / 2;
        Profile profile;
        if (kind == Jump.KEY) {
            profile = new Jump(motion);
        } else if (kind == ProfileKeys.BOUNCE) {
            profile =
                    new Bounce(motion, Math.max(Loader.WIDTH.numberIn(settings), Loader.HEIGHT.numberIn(settings)) / 2);
        } else {
            Keyframes keyframes = kind == ProfileKeys.PULSE ? Keyframes.pulse(motion) : Keyframes.written(motion);
            middle = keyframes.middle();
            profile = keyframes;
        }
        Layout layout = new Layout(settings, StageKeys.extent(scene), middle);
        Stagger.apply(scene, layout, profile.period());
        // Only the jump has a droplet unasked.
        Node droplet = settings.get("droplet").or(Node.of(kind == Jump.KEY));
        return new Loader(settings.with("droplet", droplet), profile, layout.places);
    }
}
