package dev.hazumi.core.extras;

import dev.hazumi.core.look.Item;
import dev.hazumi.core.look.Look;
import dev.hazumi.core.look.Wardrobe;
import dev.hazumi.core.math.Portable;
import dev.hazumi.core.scene.Node;

/** The tail behind a ball: discs where it has just been, ever smaller and fainter, each drawn out along the way. */
final class Trail implements Layer {
    static final int MOST_BALLS = 10_000;

    // Discs for each ball: so many for each second of the trail, and fewer where all together would pass the budget.
    private static final int DISCS_PER_SECOND = 80;
    private static final int MOST_DISCS = 32;
    private static final int LEAST_DISCS = 4;
    private static final int BUDGET = 4000;

    private final FullDecor decor;
    private final double reach;
    private final double strength;
    private final int discs;
    private final Item[] items;

    private Trail(FullDecor decor, int count) {
        this.decor = decor;
        reach = seconds(decor.look);
        strength = Look.TRAIL_OPACITY.numberIn(Look.TRAIL.in(decor.look.settings));
        discs = (int)
                Portable.clamp(Math.min(reach * DISCS_PER_SECOND, BUDGET / (count + 1.0)), LEAST_DISCS, MOST_DISCS);
        items = new Item[discs * count];
        Wardrobe flat = new Wardrobe(Look.flat(), 1);
        for (int i = 0; i < items.length; i++) {
            items[i] = decor.frame.add(flat.outfit(decor.color(i / discs), 0).body(), Item.TRAIL, i / discs);
        }
    }

    /** Gives this many balls their trails, if the look has any. */
    static void add(FullDecor decor, int count) {
        if (seconds(decor.look) > 0) {
            decor.add(new Trail(decor, count));
        }
    }

    /** How far back a look's trails reach; 0 without any. */
    static double seconds(Look look) {
        Node trail = Look.TRAIL.in(look.settings);
        return trail.isOn() ? Look.TRAIL_SECONDS.numberIn(trail) : 0;
    }

    @Override
    public void draw(Item[] bodies, double seconds, double blend, double opacity) {
        for (Item body : bodies) {
            decor.x = body.x;
            decor.y = body.y;
            for (int k = 0; k < discs; k++) {
                double aheadX = decor.x;
                double aheadY = decor.y;
                decor.recall(body.ball, reach * (k + 1) / discs, seconds, blend);
                double dx = aheadX - decor.x;
                double dy = aheadY - decor.y;
                double stride = Portable.length(dx, dy);
                double left = 1 - (k + 0.5) / discs;
                double size = Math.min(body.scaleX, body.scaleY) * (0.3 + 0.66 * left);
                // Where discs lie closer, each is fainter, so the tail is as strong at any speed and gone at rest.
                double share = stride / Math.max(2 * size, 3 * stride);
                // Turned as far as it is drawn out, it takes a thin sprite and not a square one.
                double axis = Math.atan(dy / (dx + Point.TINY));
                decor.frame.place(
                        items[body.ball * discs + k],
                        decor.x + dx / 2,
                        decor.y + dy / 2,
                        // The first would reach a stride ahead of the ball.
                        Math.max(size, Math.min(1.5 * stride, (k + 0.5) * stride + size)),
                        size,
                        axis,
                        axis,
                        share > 0.005 ? Math.min(1, 1.5 * strength * left * share) * body.opacity : 0);
            }
        }
    }
}
