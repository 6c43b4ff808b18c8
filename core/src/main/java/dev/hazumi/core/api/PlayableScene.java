package dev.hazumi.core.api;

import dev.hazumi.Behaviour;
import dev.hazumi.InvalidSceneException;
import dev.hazumi.Knob;
import dev.hazumi.Scene;
import dev.hazumi.core.play.Extras;
import dev.hazumi.core.play.Motion;
import dev.hazumi.core.play.SceneFormat;
import dev.hazumi.core.play.SceneReader;
import dev.hazumi.core.scene.CheckedScene;
import dev.hazumi.core.scene.InvalidScene;
import dev.hazumi.core.scene.JvmHost;
import dev.hazumi.core.scene.Key;
import dev.hazumi.core.scene.Node;
import dev.hazumi.core.scene.StageKeys;
import dev.hazumi.core.stagger.Loader;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The one kind of {@link Scene}, through which the other modules reach what the engine plays. */
public final class PlayableScene implements Scene {
    private final CheckedScene checked;
    private final List<Supplier<? extends Behaviour>> behaviours;

    public PlayableScene(CheckedScene checked) {
        this(checked, List.of());
    }

    private PlayableScene(CheckedScene checked, List<Supplier<? extends Behaviour>> behaviours) {
        if (!behaviours.isEmpty() && Loader.KEY.isOnIn(checked.root())) {
            throw published(new InvalidScene("loader", "a loader is not simulated, so it takes no behaviour"));
        }
        this.checked = checked;
        this.behaviours = behaviours;
    }

    public static PlayableScene of(Scene scene) {
        return (PlayableScene) Objects.requireNonNull(scene, "scene");
    }

    public static PlayableScene read(Node written) {
        return new PlayableScene(checking(() -> SceneReader.read(written, JvmHost.INSTANCE)));
    }

    /** Does something that may find a scene invalid, and reports that as the public API does. */
    public static <T> T checking(Supplier<T> work) {
        try {
            return work.get();
        } catch (InvalidScene invalid) {
            throw published(invalid);
        }
    }

    public static void check(Runnable work) {
        checking(() -> {
            work.run();
            return true;
        });
    }

    public CheckedScene checked() {
        return checked;
    }

    /** What to start the scene with, so that its behaviours run. */
    public Extras extras() {
        return Behaviours.extras(behaviours);
    }

    public List<Supplier<? extends Behaviour>> behaviours() {
        return behaviours;
    }

    public Motion start() {
        return checking(() -> Motion.of(checked, extras()));
    }

    @Override
    public Scene with(Map<String, ?> settings) {
        Node values = Values.toNode(settings, "");
        return new PlayableScene(checking(() -> SceneReader.read(checked.root(), values, checked.host())), behaviours);
    }

    @Override
    public Scene withStatefulBehaviour(Supplier<? extends Behaviour> factory) {
        List<Supplier<? extends Behaviour>> all = new ArrayList<>(behaviours);
        all.add(factory);
        return new PlayableScene(checked, List.copyOf(all));
    }

    @Override
    public String title() {
        return SceneFormat.TITLE.in(checked.root()).text();
    }

    @Override
    public String about() {
        return SceneFormat.ABOUT.in(checked.root()).text();
    }

    @Override
    public double width() {
        return StageKeys.extent(checked.root()).width();
    }

    @Override
    public double height() {
        return StageKeys.extent(checked.root()).height();
    }

    @Override
    public List<Knob> knobs() {
        return Stream.of(dev.hazumi.core.scene.Knob.all(SceneFormat.ROOT, checked.root()))
                .map(PlayableScene::published)
                .toList();
    }

    @Override
    public Map<String, Object> toMap() {
        return Values.toMap(checked.root());
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof PlayableScene scene
                && behaviours.equals(scene.behaviours)
                && toMap().equals(scene.toMap());
    }

    @Override
    public int hashCode() {
        return toMap().hashCode();
    }

    @Override
    public String toString() {
        return "Scene[" + title() + "]";
    }

    private static Knob published(dev.hazumi.core.scene.Knob knob) {
        Key key = knob.key();
        Node value = knob.value();
        boolean number = key.type == Key.NUMBER || key.type == Key.WHOLE;
        return new Knob(
                knob.name(),
                knob.about(),
                value.kind() == Node.NULL ? Optional.empty() : Optional.of(Values.toJava(value)),
                number ? OptionalDouble.of(key.min) : OptionalDouble.empty(),
                number ? OptionalDouble.of(key.max) : OptionalDouble.empty(),
                IntStream.range(0, key.type == Key.CHOICE ? key.childCount() : 0)
                        .mapToObj(i -> key.child(i).name)
                        .toList());
    }

    private static InvalidSceneException published(InvalidScene invalid) {
        return new InvalidSceneException(String.valueOf(invalid.getMessage()), invalid);
    }
}
