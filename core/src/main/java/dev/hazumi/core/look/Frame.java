package dev.hazumi.core.look;

import dev.hazumi.core.math.Bounds;
import java.util.ArrayList;
import java.util.List;

/**
 * What a scene looks like at one moment: items from back to front. The same items serve for the whole animation, so
 * an item's position in the frame identifies a track. The frame also remembers what has changed since it was painted.
 */
public final class Frame {
    /** The part of the scene's plane that is in view. */
    public final Bounds view;
    /** A CSS colour behind everything; it may be transparent. */
    public final String background;

    // The rectangle that has changed, in scene px; empty where left is beyond right.
    public double damageLeft;
    public double damageTop;
    public double damageRight;
    public double damageBottom;

    private final List<Item> items = new ArrayList<>();

    public Frame(Bounds view, String background) {
        this.view = view;
        this.background = background;
        damageAll();
    }

    /** Has the whole view painted anew. */
    public void damageAll() {
        damageLeft = view.left();
        damageTop = view.top();
        damageRight = view.right();
        damageBottom = view.bottom();
    }

    public int size() {
        return items.size();
    }

    public Item item(int index) {
        return items.get(index);
    }

    /** Adds a hidden item in front of the others. */
    public Item add(Art art, int role, int ball) {
        Item item = new Item(art, role, ball);
        items.add(item);
        return item;
    }

    public void place(
            Item item, double x, double y, double scaleX, double scaleY, double axis, double spin, double opacity) {
        boolean same = opacity == item.opacity
                && (opacity == 0
                        || (x == item.x
                                && y == item.y
                                && scaleX == item.scaleX
                                && scaleY == item.scaleY
                                && axis == item.axis
                                && spin == item.spin));
        if (!same) {
            damage(item);
            item.x = x;
            item.y = y;
            item.scaleX = scaleX;
            item.scaleY = scaleY;
            item.axis = axis;
            item.spin = spin;
            item.opacity = opacity;
            damage(item);
        }
    }

    public void hide(Item item) {
        damage(item);
        item.opacity = 0;
    }

    public boolean isDamaged() {
        return damageLeft <= damageRight;
    }

    /** A painter calls this once it has brought its surface up to date. */
    public void markPainted() {
        damageLeft = Double.POSITIVE_INFINITY;
        damageTop = Double.POSITIVE_INFINITY;
        damageRight = Double.NEGATIVE_INFINITY;
        damageBottom = Double.NEGATIVE_INFINITY;
    }

    /** This moment, to be kept or painted on another thread while the animation goes on. */
    public Frame copy() {
        Frame copy = new Frame(view, background);
        for (Item item : items) {
            Item twin = copy.add(item.art, item.role, item.ball);
            copy.place(twin, item.x, item.y, item.scaleX, item.scaleY, item.axis, item.spin, item.opacity);
        }
        return copy;
    }

    private void damage(Item item) {
        if (item.opacity > 0) {
            double reach = item.reach();
            damageLeft = Math.min(damageLeft, item.x - reach);
            damageTop = Math.min(damageTop, item.y - reach);
            damageRight = Math.max(damageRight, item.x + reach);
            damageBottom = Math.max(damageBottom, item.y + reach);
        }
    }
}
