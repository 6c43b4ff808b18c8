package dev.hazumi.export.vector.fit;

import dev.hazumi.core.look.Art;
import java.util.ArrayList;
import java.util.List;

/**
 * Arts that move as one, such as a ball and its face. The transform is, from the outside: translate(originX, originY),
 * rotate(heading), translate(x, y), rotate(turn), scale(unit), size, and each part's spin.
 *
 * @param ball the number of the ball or dot that this is the body of, else -1
 * @param heading in degrees; it lets things that move along different lines share a curve
 * @param x zero unless it has a curve, and so is {@code y}
 * @param unit scene px for each unit of its arts, so that {@code size} stays near 1
 */
public record Sprite(
        int ball,
        double originX,
        double originY,
        double heading,
        Channel x,
        Channel y,
        Channel turn,
        double unit,
        Channel size,
        Channel opacity,
        List<Part> parts) {
    /** An art, which may turn under the squash. */
    public record Part(Art art, Channel spin) {}

    /** A copy that stays as this is at time 0 but for its opacity, and is no ball's body. */
    Sprite frozen(Channel newOpacity) {
        double across = x.first()[0];
        double down = y.first()[0];
        double cos = Math.cos(Math.toRadians(heading));
        double sin = Math.sin(Math.toRadians(heading));
        Channel none = Channel.of(0);
        List<Part> frozenParts = new ArrayList<>();
        for (Part part : parts) {
            frozenParts.add(new Part(part.art, Channel.of(part.spin.first())));
        }
        return new Sprite(
                -1,
                originX + cos * across - sin * down,
                originY + sin * across + cos * down,
                heading,
                none,
                none,
                Channel.of(turn.first()),
                unit,
                Channel.of(size.first()),
                newOpacity,
                frozenParts);
    }
}
