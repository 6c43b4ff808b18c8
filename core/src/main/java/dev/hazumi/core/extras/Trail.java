package dev.hazumi.core.extras;

import dev.hazumi.core.look.Frame;
import dev.hazumi.core.look.Item;
import dev.hazumi.core.look.Look;
import dev.hazumi.core.look.Wardrobe;
import dev.hazumi.core.math.Portable;

/** A tail behind each ball: discs where it has just been, ever smaller and fainter, each drawn out along the way. */
abstract class Trail implements Layer {
    static final int MOST_BALLS = 10_000;

    // Discs for each ball: so many for each second of the trail, and fewer where all together would pass the budget.
    private static final int DISCS_PER_SECOND = 80;
    private static final int MOST_DISCS = 32;
    private static final int LEAST_DISCS = 4;
    private static final int BUDGET = 4000;

    /** How far back it reaches, s. */
    final double reach;

    // The place that was last looked up.
    double x;
    double y;

    private final Frame frame;
    private final double strength;
    private final int discs;
    private final Item[] items;

    Trail(Cast cast, Look look, Frame frame) {
        this.frame = frame;
        reach = Look.TRAIL_SECONDS.numberIn(Look.TRAIL.in(look.settings));
        strength = Look.TRAIL_OPACITY.numberIn(Look.TRAIL.in(look.settings));
        discs = (int) Portable.clamp(
                Math.min(reach * DISCS_PER_SECOND, BUDGET / (cast.count() + 1.0)), LEAST_DISCS, MOST_DISCS);
        items = new Item[discs * cast.count()];
        Wardrobe flat = new Wardrobe(Look.flat(), 1);
        for (int i = 0; i < items.length; i++) {
            flat.choose(cast.color(i / discs));
            items[i] = frame.add(flat.body, Item.TRAIL, i / discs);
        }
    }

    /** Sets {@link #x} and {@link #y} to where a ball was this many seconds before the moment that is drawn. */
    abstract void lookUp(Item body, double ago, double seconds, double blend);

    @Override
    public void draw(Item[] bodies, double seconds, double blend, double opacity) {
        for (Item body : bodies) {
            double radius = Math.min(body.scaleX, body.scaleY);
            double aheadX = body.x;
            double aheadY = body.y;
            for (int k = 0; k < discs; k++) {
                lookUp(body, reach * (k + 1) / discs, seconds, blend);
                double left = 1 - (k + 0.5) / discs;
                double dx = aheadX - x;
                double dy = aheadY - y;
                double stride = Portable.length(dx, dy);
                double size = radius * (0.3 + 0.66 * left);
                // Where discs lie closer, each is fainter, so the tail is as strong at any speed and gone at rest.
                double share = stride > 0 ? stride / Math.max(2 * size, 3 * stride) : 0;
                frame.place(
                        items[body.ball * discs + k],
                        x + dx / 2,
                        y + dy / 2,
                        Math.max(size, 1.5 * stride),
                        size,
                        dx == 0 ? Math.PI / 2 : Math.atan(dy / dx),
                        0,
                        share < 0.005 ? 0 : Math.min(1, 1.5 * strength * left * share) * body.opacity);
                aheadX = x;
                aheadY = y;
            }
        }
    }
}
