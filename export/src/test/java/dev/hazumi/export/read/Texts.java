package dev.hazumi.export.read;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.hazumi.core.scene.InvalidScene;
import dev.hazumi.export.LoadedScene;
import java.util.List;
import java.util.Objects;

/** Loads scenes from text, whose syntax is told by its start. */
final class Texts {
    private Texts() {}

    static LoadedScene load(String text, String... settings) {
        return SceneLoader.text(text.getBytes(UTF_8), "s", null, SceneLoader.settings(List.of(settings)));
    }

    /** The lines of the refusal. */
    static List<String> mistakes(String text, String... settings) {
        InvalidScene invalid = catchThrowableOfType(InvalidScene.class, () -> load(text, settings));
        return String.valueOf(Objects.requireNonNull(invalid, "it was accepted").getMessage())
                .lines()
                .toList();
    }
}
