package dev.hazumi.core.extras;

import dev.hazumi.core.scene.InvalidScene;
import dev.hazumi.core.scene.Key;
import dev.hazumi.core.scene.Node;
import dev.hazumi.core.scene.StageKeys;
import dev.hazumi.core.stagger.DropletKeys;
import dev.hazumi.core.stagger.Formation;
import dev.hazumi.core.stagger.Jump;
import dev.hazumi.core.stagger.Loader;
import dev.hazumi.core.stagger.Profile;
import dev.hazumi.core.stagger.ProfileKeys;

/** Puts a loader together from any profile, layout and stagger. */
final class Loaders {
    private Loaders() {}

    static Loader of(Node scene) {
        Node settings = Loader.KEY.in(scene);
        int given = 0;
        for (Key key : new Key[] {Jump.KEY, ProfileKeys.BOUNCE, ProfileKeys.PULSE, ProfileKeys.KEYFRAMES}) {
            if (key.isOnIn(settings) && ++given > 1) {
                throw new InvalidScene("loader." + key.name, "give only one of jump, bounce, pulse and keyframes");
            }
        }
        Node bounce = ProfileKeys.BOUNCE.in(settings);
        Node pulse = ProfileKeys.PULSE.in(settings);
        Node keyframes = ProfileKeys.KEYFRAMES.in(settings);
        if (bounce.isOn()) {
            double halfHeight = Math.max(Loader.WIDTH.numberIn(settings), Loader.HEIGHT.numberIn(settings)) / 2;
            return of(
                    scene, withoutDroplet(settings), new Bounce(bounce, halfHeight), Jump.HEIGHT.numberIn(bounce) / 2);
        }
        if (pulse.isOn() || keyframes.isOn()) {
            Keyframes profile = pulse.isOn() ? Keyframes.pulse(pulse) : new Keyframes(keyframes);
            return of(scene, withoutDroplet(settings), profile, profile.middle());
        }
        Node jump = Jump.KEY.in(settings);
        return of(scene, settings, new Jump(jump), Jump.HEIGHT.numberIn(jump) / 2);
    }

    private static Loader of(Node scene, Node settings, Profile profile, double middle) {
        Layout layout = new Layout(settings);
        Formation formation = layout.formation(StageKeys.extent(scene), middle);
        Stagger.apply(scene, layout, profile.period(), formation.delay);
        return new Loader(settings, profile, formation);
    }

    /** Only the jump has a droplet unasked. */
    private static Node withoutDroplet(Node settings) {
        return settings.with(
                DropletKeys.DROPLET.name, settings.get(DropletKeys.DROPLET.name).or(Node.of(false)));
    }
}
