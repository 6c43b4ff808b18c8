package dev.hazumi;

import dev.hazumi.core.api.PlayableScene;
import dev.hazumi.core.api.Snapshots;
import dev.hazumi.core.play.Motion;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;

/**
 * A scene in motion, advanced one fixed step at a time. The same scene gives the same bits on every JVM and in every
 * browser. An interactive scene is played by its demonstration pointer. Use a simulation from one thread at a time.
 *
 * <pre>{@code
 * Simulation simulation = new Simulation(Scene.preset("gravity-drop"));
 * simulation.onImpact(System.out::println);
 * simulation.step(100);
 * }</pre>
 */
public final class Simulation {
    /** The length of a step, in seconds. */
    public static final double STEP = dev.hazumi.core.physics.World.STEP;

    private final Motion motion;
    private final List<Consumer<? super Impact>> listeners = new CopyOnWriteArrayList<>();

    /**
     * Places the scene's balls.
     *
     * @param scene what to play
     * @throws InvalidSceneException where they do not fit
     */
    public Simulation(Scene scene) {
        motion = PlayableScene.of(scene).start();
    }

    /** Advances by {@link #STEP}, then tells the listeners of that step's impacts. */
    public void step() {
        motion.step();
        if (!listeners.isEmpty()) {
            Snapshots.tell(listeners, Snapshots.impacts(motion.impacts()));
        }
    }

    /**
     * Takes several steps.
     *
     * @param count how many, 0 or more
     */
    public void step(int count) {
        if (count < 0) {
            throw new IllegalArgumentException("A simulation cannot go back: " + count + " steps");
        }
        for (int i = 0; i < count; i++) {
            step();
        }
    }

    /** {@return seconds since the start; a scene's restart does not turn it back} */
    public double time() {
        return motion.steps() * STEP;
    }

    /** {@return the balls that are in the scene, as they are now; later steps do not change the list} */
    public List<Ball> balls() {
        return Snapshots.balls(motion.balls());
    }

    /** {@return whether further steps would change nothing; never for a scene that loops} */
    public boolean isAtRest() {
        return motion.isAtRest();
    }

    /**
     * Listens for impacts, which come in order of time.
     *
     * @param listener called after the step in which each happened
     * @return what to run in order to stop listening
     */
    public Runnable onImpact(Consumer<? super Impact> listener) {
        listeners.add(Objects.requireNonNull(listener, "listener"));
        return () -> listeners.remove(listener);
    }
}
