package dev.hazumi;

import dev.hazumi.core.api.Values;
import dev.hazumi.core.scene.BallKeys;
import dev.hazumi.core.scene.FaceKeys;
import dev.hazumi.core.scene.Key;
import dev.hazumi.core.scene.Node;
import java.util.Base64;

/**
 * One ball, or a group of like balls, for {@link SceneBuilder#add}. It is immutable: each method returns a new
 * description. Values are checked when the scene is built.
 */
public final class Balls {
    private final Node entry;

    private Balls(Node entry) {
        this.entry = entry;
    }

    /**
     * {@return one ball}
     *
     * @param x of its centre, px
     * @param y of its centre, px
     */
    public static Balls at(double x, double y) {
        return new Balls(Node.EMPTY_OBJECT).with(BallKeys.POSITION, Node.numbers(x, y));
    }

    /**
     * {@return a group, placed from the scene's seed without overlap}
     *
     * @param count how many balls
     */
    public static Balls group(int count) {
        return new Balls(Node.EMPTY_OBJECT).with(BallKeys.COUNT, Node.of(count));
    }

    /**
     * {@return these balls with this radius}
     *
     * @param radius px
     */
    public Balls radius(double radius) {
        return with(BallKeys.RADIUS, Node.of(radius));
    }

    /**
     * {@return these balls with this velocity at the start}
     *
     * @param x rightwards, px/s
     * @param y downwards, px/s
     */
    public Balls velocity(double x, double y) {
        return with(BallKeys.VELOCITY, Node.numbers(x, y));
    }

    /**
     * {@return these balls with this mass, in place of one that follows their area}
     *
     * @param mass where a ball of radius 10 has 1 by default
     */
    public Balls mass(double mass) {
        return with(BallKeys.MASS, Node.of(mass));
    }

    /**
     * {@return these balls with this restitution}
     *
     * @param restitution the share of speed that survives a bounce, from 0 to 1
     */
    public Balls restitution(double restitution) {
        return with(BallKeys.RESTITUTION, Node.of(restitution));
    }

    /**
     * {@return these balls with this grip}
     *
     * @param friction 0 for none
     */
    public Balls friction(double friction) {
        return with(BallKeys.FRICTION, Node.of(friction));
    }

    /**
     * {@return these balls in this colour}
     *
     * @param css any CSS colour
     */
    public Balls color(String css) {
        return with(BallKeys.COLOR, Node.of(css));
    }

    /**
     * {@return these balls with text on them}
     *
     * @param text a word or an emoji
     */
    public Balls label(String text) {
        return with(FaceKeys.LABEL, Node.of(text));
    }

    /**
     * {@return these balls with a picture on them}
     *
     * @param file the bytes of a PNG, JPEG or SVG file
     * @param mediaType {@code "image/png"}, {@code "image/jpeg"} or {@code "image/svg+xml"}
     */
    public Balls image(byte[] file, String mediaType) {
        return with(
                FaceKeys.IMAGE,
                Node.of("data:" + mediaType + ";base64," + Base64.getEncoder().encodeToString(file)));
    }

    /**
     * {@return these balls with any key that an entry of a scene file's {@code balls} may have}
     *
     * @param key such as {@code "speed"} or {@code "area"}
     * @param value as {@link Scene} describes
     */
    public Balls set(String key, Object value) {
        return new Balls(entry.with(key, Values.toNode(value, key)));
    }

    Node entry() {
        return entry;
    }

    private Balls with(Key key, Node value) {
        return new Balls(entry.with(key.name, value));
    }
}
