package dev.hazumi;

import dev.hazumi.core.api.PlayableScene;
import dev.hazumi.core.api.Values;
import dev.hazumi.core.scene.BallKeys;
import dev.hazumi.core.scene.Key;
import dev.hazumi.core.scene.Knobs;
import dev.hazumi.core.scene.Node;
import dev.hazumi.core.scene.StageKeys;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Builds a scene in code. It is immutable: each method returns a new builder, so one can be the base of several scenes.
 *
 * <pre>{@code
 * Scene scene = Scene.builder()
 *         .gravity(0, 900)
 *         .add(Balls.group(30).radius(6))
 *         .circle(160, 120, 20)
 *         .set("look.palette", "ocean")
 *         .build();
 * }</pre>
 */
public final class SceneBuilder {
    static final SceneBuilder EMPTY = new SceneBuilder(Node.EMPTY_OBJECT, null, null);

    /** A list that grows at its end without being copied. */
    private record Entries(@Nullable Entries earlier, Node last) {
        Node toNode() {
            Deque<Node> all = new ArrayDeque<>();
            for (Entries entries = this; entries != null; entries = entries.earlier) {
                all.addFirst(entries.last);
            }
            return Node.list(all.toArray(Node[]::new));
        }
    }

    private final Node keys;
    private final @Nullable Entries balls;
    private final @Nullable Entries obstacles;

    private SceneBuilder(Node keys, @Nullable Entries balls, @Nullable Entries obstacles) {
        this.keys = keys;
        this.balls = balls;
        this.obstacles = obstacles;
    }

    /**
     * {@return a builder whose scene has this size}
     *
     * @param width px
     * @param height px
     */
    public SceneBuilder size(double width, double height) {
        return with(StageKeys.SIZE, Node.numbers(width, height));
    }

    /**
     * {@return a builder whose scene draws its randomness from this seed}
     *
     * @param seed any number
     */
    public SceneBuilder seed(int seed) {
        return with(StageKeys.SEED, Node.of(seed));
    }

    /**
     * {@return a builder whose scene has this gravity}
     *
     * @param x rightwards, px/s²
     * @param y downwards, px/s²
     */
    public SceneBuilder gravity(double x, double y) {
        return with(StageKeys.GRAVITY, Node.numbers(x, y));
    }

    /**
     * {@return a builder with more balls, which are numbered after those so far}
     *
     * @param more one ball or a group
     */
    public SceneBuilder add(Balls more) {
        return new SceneBuilder(keys, new Entries(balls, more.entry()), obstacles);
    }

    /**
     * {@return a builder with a straight bar to bounce off}
     *
     * @param x1 of one end, px
     * @param y1 of that end, px
     * @param x2 of the other end, px
     * @param y2 of that end, px
     */
    public SceneBuilder segment(double x1, double y1, double x2, double y2) {
        return obstacle(Map.of(StageKeys.SEGMENT.name, List.of(List.of(x1, y1), List.of(x2, y2))));
    }

    /**
     * {@return a builder with a round peg to bounce off}
     *
     * @param x of its centre, px
     * @param y of its centre, px
     * @param radius px
     */
    public SceneBuilder circle(double x, double y, double radius) {
        return obstacle(Map.of(StageKeys.CIRCLE.name, List.of(x, y), StageKeys.RADIUS.name, radius));
    }

    /**
     * {@return a builder with an obstacle of any kind}
     *
     * @param entry what an entry of a scene file's {@code obstacles} holds
     */
    public SceneBuilder obstacle(Map<String, ?> entry) {
        return new SceneBuilder(keys, balls, new Entries(obstacles, Values.toNode(entry, StageKeys.OBSTACLES.name)));
    }

    /**
     * {@return a builder with any key of a scene file set} These are applied last, in order.
     *
     * @param path such as {@code "drag"} or {@code "walls.restitution"}
     * @param value as {@link Scene} describes
     */
    public SceneBuilder set(String path, Object value) {
        return with(Knobs.SET, Knobs.SET.in(keys).without(path).with(path, Values.toNode(value, path)));
    }

    /**
     * {@return the scene}
     *
     * @throws InvalidSceneException with every mistake in it
     */
    public Scene build() {
        Node scene = balls == null ? keys : keys.with(BallKeys.BALLS.name, balls.toNode());
        return PlayableScene.read(obstacles == null ? scene : scene.with(StageKeys.OBSTACLES.name, obstacles.toNode()));
    }

    private SceneBuilder with(Key key, Node value) {
        return new SceneBuilder(keys.with(key.name, value), balls, obstacles);
    }
}
