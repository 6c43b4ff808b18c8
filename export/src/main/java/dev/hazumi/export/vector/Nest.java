package dev.hazumi.export.vector;

import dev.hazumi.core.look.Art;
import dev.hazumi.export.vector.fit.Channel;
import dev.hazumi.export.vector.fit.Sprite;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One of the nested elements that play a sprite in CSS and SVG. A keyframe has one easing for its whole transform, so
 * each property that moves needs an element of its own. An element is shifted, turned and scaled for good, in that
 * order, and then has at most one moving transform.
 */
final class Nest {
    double x;
    double y;
    /** In degrees. */
    double angle;

    double scaleX = 1;
    double scaleY = 1;
    /** A channel with a curve, or else a size with a skew. */
    @Nullable
    Channel transform;

    Channel opacity = Channel.of(1);
    /** Only an element without children has one. */
    @Nullable
    Art art;

    final List<Nest> children = new ArrayList<>();

    /** For arts that are drawn {@code shrink} times too large. */
    static Nest of(Sprite sprite, double shrink) {
        Nest outer = new Nest();
        outer.x = sprite.originX();
        outer.y = sprite.originY();
        outer.angle = sprite.heading();
        Nest inner = outer.moved(sprite.x()).moved(sprite.y()).turned(sprite.turn());
        Channel size = sprite.size();
        inner = size.curve() == null && size.staysAt(2, 0)
                ? inner.scaled(shrink * size.still()[0], shrink * size.still()[1])
                : inner.scaled(shrink, shrink).transformed(size);
        for (Sprite.Part part : sprite.parts()) {
            Nest holder = sprite.parts().size() > 1 ? inner.child() : inner;
            holder.turned(part.spin()).art = part.art();
        }
        return outer.faded(sprite.opacity());
    }

    /** How far along their curves its animations are at time 0, or NaN without any. */
    double lead() {
        return transform != null && transform.curve() != null
                ? transform.lead()
                : opacity.curve() != null ? opacity.lead() : Double.NaN;
    }

    private Nest moved(Channel channel) {
        return channel.curve() == null ? this : transformed(channel);
    }

    private Nest turned(Channel channel) {
        if (channel.staysAt(0, 0)) {
            return this;
        }
        if (channel.curve() != null) {
            return transformed(channel);
        }
        Nest nest = transform == null && scaleX == scaleY ? this : child();
        nest.angle += channel.still()[0];
        return nest;
    }

    private Nest scaled(double byX, double byY) {
        if (Math.abs(byX - 1) < 1e-4 && Math.abs(byY - 1) < 1e-4) {
            return this;
        }
        Nest nest = transform == null ? this : child();
        nest.scaleX *= byX;
        nest.scaleY *= byY;
        return nest;
    }

    private Nest transformed(Channel channel) {
        Nest nest = transform == null ? this : child();
        nest.transform = channel;
        return nest;
    }

    /** An element has one delay, so the opacity goes on the first that has none or the same, or else on a new one. */
    private Nest faded(Channel channel) {
        Nest nest = this;
        while (channel.curve() != null && !Double.isNaN(nest.lead()) && nest.lead() != channel.lead()) {
            if (nest.children.size() != 1) {
                Nest wrapper = new Nest();
                wrapper.opacity = channel;
                wrapper.children.add(this);
                return wrapper;
            }
            nest = nest.children.getFirst();
        }
        nest.opacity = channel;
        return this;
    }

    private Nest child() {
        Nest child = new Nest();
        children.add(child);
        return child;
    }
}
