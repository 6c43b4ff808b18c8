package dev.hazumi.export.picture;

import dev.hazumi.core.look.Art;
import dev.hazumi.core.look.Frame;
import dev.hazumi.core.look.Item;
import dev.hazumi.export.clip.Clip;
import org.jspecify.annotations.Nullable;

/**
 * A clip's frames with its closing fade, which is that of a restart: what has moved fades out, and fades in again where
 * it began. So scenery does not blink, and the first frame, which some viewers show alone, is never blank.
 */
final class ClosedFrames {
    private final Clip clip;
    /** Each item's art. Playing the clip again makes new ones, for which the painter has no sprites yet. */
    private final Art[] arts;
    /** Each item as it began; null if it was hidden, or the clip does not fade. */
    private final @Nullable Item[] starts;

    ClosedFrames(Clip clip) {
        this.clip = clip;
        Frame first = clip.frameAt(0);
        arts = new Art[first.size()];
        starts = new Item[first.size()];
        Frame kept = new Frame(first.view, first.background);
        for (int i = 0; i < first.size(); i++) {
            Item item = first.item(i);
            arts[i] = item.art;
            if (item.opacity > 0 && clip.closure() == Clip.Closure.FADE) {
                starts[i] = add(kept, item.art, item, 1);
            }
        }
    }

    /** A new frame of what shows at this time, which another thread may paint. */
    Frame at(double time) {
        Frame now = clip.frameAt(time);
        double faded = clip.faded(time);
        Frame frame = new Frame(now.view, now.background);
        for (int i = 0; i < now.size(); i++) {
            Item start = starts[i];
            Item shown = faded < 0.5 ? now.item(i) : start;
            if (shown != null && shown.opacity > 0) {
                boolean stays = faded == 0 || (start != null && isAlike(now.item(i), start));
                add(frame, arts[i], shown, stays ? 1 : Math.abs(2 * faded - 1));
            }
        }
        return frame;
    }

    private static Item add(Frame frame, Art art, Item as, double opacity) {
        Item item = frame.add(art, as.role, as.ball);
        frame.place(item, as.x, as.y, as.scaleX, as.scaleY, as.axis, as.spin, as.opacity * opacity);
        return item;
    }

    private static boolean isAlike(Item a, Item b) {
        return a.opacity == b.opacity
                && a.x == b.x
                && a.y == b.y
                && a.scaleX == b.scaleX
                && a.scaleY == b.scaleY
                && a.axis == b.axis
                && a.spin == b.spin;
    }
}
