package dev.hazumi;

import dev.hazumi.core.api.PlayableScene;
import dev.hazumi.core.api.Values;
import dev.hazumi.core.scene.JvmHost;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;

/**
 * A checked description of an animation. It is immutable, and safe to share between threads.
 *
 * <pre>{@code
 * Scene scene = Scene.preset("gravity-drop").with("restitution", 0.9).with("look.shading", "glossy");
 * }</pre>
 *
 * <p>Values are those of a scene file: a {@link Number}, {@link Boolean} or {@link String}, or a {@link List}, array
 * or {@link Map} of such values. Every way of making a scene applies the checks and limits of a scene file, and throws
 * {@link InvalidSceneException} with all the mistakes that it finds.
 */
public sealed interface Scene permits PlayableScene {
    /** {@return the names that {@link #preset} takes} */
    static List<String> presetNames() {
        return List.of(JvmHost.INSTANCE.presetNames());
    }

    /**
     * {@return one of the scenes that come with Hazumi}
     *
     * @param name such as {@code "hero"}
     */
    static Scene preset(String name) {
        return of(Map.of("preset", name));
    }

    /**
     * {@return the scene with these keys}
     *
     * @param keys what a scene file holds, as any JSON library reads it
     */
    static Scene of(Map<String, ?> keys) {
        return PlayableScene.read(Values.toNode(keys, ""));
    }

    /** {@return a builder of an empty scene: 320 by 200, with four walls and no gravity} */
    static SceneBuilder builder() {
        return SceneBuilder.EMPTY;
    }

    /**
     * {@return this scene with one value changed}
     *
     * @param name a knob's name, or the path of a key, such as {@code "balls[*].radius"}
     * @param value the new value
     */
    default Scene with(String name, Object value) {
        return with(Map.of(name, value));
    }

    /**
     * {@return this scene with several values changed, and checked together}
     *
     * @param settings values by knob name or key path, applied in the map's order
     */
    Scene with(Map<String, ?> settings);

    /**
     * {@return this scene with a behaviour that acts after its own parts and earlier behaviours}
     *
     * @param behaviour one that keeps no state, because every play of the scene shares it
     * @throws InvalidSceneException for a loader, which is not simulated
     */
    default Scene withBehaviour(Behaviour behaviour) {
        Objects.requireNonNull(behaviour, "behaviour");
        return withStatefulBehaviour(() -> behaviour);
    }

    /**
     * {@return this scene with a behaviour that remembers things between steps}
     *
     * @param factory makes a new behaviour whenever the scene starts or starts again
     * @throws InvalidSceneException for a loader, which is not simulated
     */
    Scene withStatefulBehaviour(Supplier<? extends Behaviour> factory);

    /** {@return its name for people, or an empty string} */
    String title();

    /** {@return what it shows, in one line, or an empty string} */
    String about();

    /** {@return the width of its own coordinates, px} */
    double width();

    /** {@return the height of its own coordinates, px} */
    double height();

    /** {@return the values that it offers for tuning} */
    List<Knob> knobs();

    /** {@return its keys as {@link #of} takes them, with its preset merged in and without its behaviours} */
    Map<String, Object> toMap();
}
