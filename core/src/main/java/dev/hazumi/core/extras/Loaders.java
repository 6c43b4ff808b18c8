package dev.hazumi.core.extras;

import dev.hazumi.core.scene.InvalidScene;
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
        Key kind = Jump.KEY;
        for (Key key : new Key[] {ProfileKeys.BOUNCE, ProfileKeys.PULSE, ProfileKeys.KEYFRAMES}) {
            if (key.isOnIn(settings)) {
                if (kind.isOnIn(settings)) {
                    throw new InvalidScene("loader." + key.name, "give only one of jump, bounce, pulse and keyframes");
                }
                kind = key;
                // Only the jump has a droplet unasked.
                settings = settings.with("droplet", settings.get("droplet").or(Node.of(false)));
            }
        }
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
        return new Loader(settings, profile, layout.places);
    }
}
