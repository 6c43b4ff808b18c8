package dev.hazumi;

/**
 * A force or rule of your own. A {@link Simulation}, the Swing component and every export that records motion run it.
 * A web page cannot, so exporting such a scene as a page or a kit is refused.
 *
 * <pre>{@code
 * Behaviour wind = world -> world.balls().forEach(ball -> world.push(ball.number(), 200, 0));
 * }</pre>
 *
 * <p>An export may play a scene several times over. So let a behaviour depend only on what the {@link World} tells it,
 * and never on a real clock or other randomness.
 */
@FunctionalInterface
public interface Behaviour {
    /**
     * Acts before each step.
     *
     * @param world the scene's balls; valid only during this call
     */
    void act(World world);

    /**
     * {@return whether the scene counts as at rest once every ball sleeps} A scene at rest is no longer stepped, so
     * this is false by default, for a behaviour that may be waiting for its moment.
     */
    default boolean allowsRest() {
        return false;
    }
}
