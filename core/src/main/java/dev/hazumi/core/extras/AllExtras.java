package dev.hazumi.core.extras;

import dev.hazumi.core.look.Frame;
import dev.hazumi.core.look.Look;
import dev.hazumi.core.math.Bounds;
import dev.hazumi.core.parts.Enclosure;
import dev.hazumi.core.parts.Part;
import dev.hazumi.core.parts.Pointers;
import dev.hazumi.core.parts.Stage;
import dev.hazumi.core.play.Decor;
import dev.hazumi.core.play.Extras;
import dev.hazumi.core.play.Player;
import dev.hazumi.core.play.SimulatedMotion;
import dev.hazumi.core.scene.InvalidScene;
import dev.hazumi.core.scene.Node;
import dev.hazumi.core.scene.PlayKeys;
import dev.hazumi.core.stagger.Loader;

/**
 * Every feature: what the JVM and the full browser module play with. It remembers what a host has said of the page and
 * the device, so a player that is told such things needs one of its own.
 */
public class AllExtras extends Extras {
    private final Tilt tilt = new Tilt();
    private double[] pageBoxes = {};
    private int pagePlaces;

    @Override
    public Enclosure enclosure(Node scene, Bounds view) {
        return new Scenery(scene, view, pagePlaces);
    }

    @Override
    public boolean answersClicks(Stage stage) {
        boolean answers = PlayKeys.BURST.isOnIn(stage.scene);
        for (int e = 0; e < stage.roster.entries.size(); e++) {
            answers |= PlayKeys.ON_CLICK.isOnIn(stage.roster.entries.at(e));
        }
        return answers;
    }

    @Override
    public void addParts(SimulatedMotion motion) {
        Stage stage = motion.stage;
        if (Look.TRAIL.isOnIn(Look.KEY.in(stage.scene)) && stage.balls.count > Trail.MOST_BALLS) {
            throw new InvalidScene("look.trail", "at most " + Trail.MOST_BALLS + " balls can have trails");
        }
        Crowding.check(stage);
        tilt.apply(stage);
        Clicks clicks = new Clicks(stage);
        if (answersClicks(stage)) {
            motion.add(clicks);
        }
        for (int e = 0; e < stage.roster.entries.size(); e++) {
            if (PlayKeys.ON_CLICK.isOnIn(stage.roster.entries.at(e))) {
                ClickBalls group = new ClickBalls(stage, e);
                clicks.groups.add(group);
                motion.add(group);
            }
            if (PlayKeys.TETHER.isOnIn(stage.roster.entries.at(e))) {
                motion.add(new Tether(stage, e));
            }
        }
        if (Scenery.of(stage).pieces > 0) {
            motion.add(new Keeper(stage));
        }
        if (Scenery.of(stage).pageBoxes.size() > 0) {
            PageObstacles page = new PageObstacles(stage);
            page.set(pageBoxes);
            motion.add(page);
        }
    }

    @Override
    public void carryOn(SimulatedMotion motion, SimulatedMotion earlier) {
        for (Part part : motion.parts()) {
            if (part instanceof ClickBalls group) {
                group.carryOn(earlier.parts());
            }
        }
    }

    @Override
    public Loader loader(Node scene) {
        return Loaders.of(scene);
    }

    @Override
    public Decor decor(SimulatedMotion motion, Look look, Frame frame) {
        return new StageDecor(motion, look, frame);
    }

    @Override
    public Decor decor(Loader loader, Node settings, Pointers pointers, Look look, Frame frame) {
        return new LoaderDecor(loader, settings, pointers, look, frame);
    }

    @Override
    public void setPageObstacles(Player player, double[] boxes) {
        int needed = Math.min(boxes.length / PageBox.FIELDS, PageObstacles.MOST);
        if (needed > pagePlaces) {
            // The solids of a world are fixed, so more elements take a new one; spare places make that rare.
            pagePlaces = Math.min(needed + needed / 2, PageObstacles.MOST);
            player.retune(player.scene());
        }
        pageBoxes = boxes;
        if (player.motion() instanceof SimulatedMotion motion) {
            // While nothing has been seen yet, or nothing may glide, a caught ball is elsewhere at once.
            boolean atOnce = motion.steps() == 0 || !motion.stage.pointers.autoplay;
            for (Part part : motion.parts()) {
                if (part instanceof PageObstacles page && page.set(boxes) && atOnce) {
                    page.begin();
                    motion.redraw();
                }
            }
        }
    }

    @Override
    public void tilt(Player player, double beta, double gamma, double screenAngle) {
        if (tilt.set(beta, gamma, screenAngle) && player.motion() instanceof SimulatedMotion motion) {
            tilt.apply(motion.stage);
        }
    }
}
