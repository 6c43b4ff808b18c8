package dev.hazumi.core.play;

import dev.hazumi.core.math.Portable;
import dev.hazumi.core.scene.Node;
import dev.hazumi.core.stagger.DropletKeys;
import dev.hazumi.core.stagger.Loader;

/** The drop that parts from a dot's top at each landing, and floats up as it shrinks. It is only drawn. */
public final class Droplet {
    private final Loader loader;
    private final Node settings;

    public Droplet(Loader loader) {
        this.loader = loader;
        settings = loader.droplet;
    }

    /** In px at a frame of the profile; 0 while there is no droplet. */
    public double radius(double frame) {
        double apart = framesApart(frame);
        boolean lives =
                settings.isOn() && apart + DropletKeys.LEAD.numberIn(settings) < DropletKeys.LIFE.numberIn(settings);
        return lives
                ? DropletKeys.SIZE.numberIn(settings)
                        * loader.width
                        / 2
                        * Math.pow(DropletKeys.SHRINK.numberIn(settings), Math.max(0, apart))
                : 0;
    }

    /** How far its centre is above the dot's rest, px. */
    public double lift(double frame) {
        double apart = framesApart(frame);
        double height = DropletKeys.HEIGHT.numberIn(settings);
        return apart < 0
                ? cap(frame)
                : height
                        + (cap(loader.profile.landing()) - height)
                                * Math.pow(DropletKeys.APPROACH.numberIn(settings), apart);
    }

    /** Frames since it parted; negative while it still rides on the dot. */
    private double framesApart(double frame) {
        double lead = DropletKeys.LEAD.numberIn(settings);
        return Portable.wrap(frame - loader.profile.landing() + lead, loader.profile.period()) - lead;
    }

    /** The centre of the dot's round top. */
    private double cap(double frame) {
        return loader.profile.lift(frame) + loader.stretch(frame) * (loader.height - loader.width) / 2;
    }
}
