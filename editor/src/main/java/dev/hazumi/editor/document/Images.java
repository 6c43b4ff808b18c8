package dev.hazumi.editor.document;

import dev.hazumi.core.scene.InvalidScene;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Turns the images that a scene names into data URLs, which are all that the page ever draws. */
public final class Images {
    /** One clear pixel, shown while a file is on its way. */
    private static final String BLANK =
            "data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAAC0lEQVR4nGNgAAIAAAUAAXpeqz8AAAAASUVORK5CYII=";

    /** Asks the server for a file beside the opened scene. It is null where no file is open. */
    public @Nullable Consumer<String> request;

    private final Map<String, String> loaded = new HashMap<>();
    private final Map<String, String> failures = new HashMap<>();

    public void arrived(String source, String dataUrl) {
        loaded.put(source, dataUrl);
    }

    public void failed(String source, String why) {
        failures.put(source, why);
    }

    /** Has every file asked for again when it is next needed. */
    public void forget() {
        loaded.clear();
        failures.clear();
    }

    String embed(String path, String source) {
        if (source.isEmpty() || source.startsWith("data:")) {
            return source;
        }
        if (source.contains("://") || source.startsWith("//")) {
            throw new InvalidScene(path, "the studio fetches nothing from elsewhere; drop the image on the stage");
        }
        if (request == null) {
            throw new InvalidScene(path, "\"" + source + "\" needs its scene's folder; drop the image on the stage");
        }
        String failure = failures.get(source);
        if (failure != null) {
            throw new InvalidScene(path, failure);
        }
        if (loaded.putIfAbsent(source, BLANK) == null) {
            request.accept(source);
        }
        return loaded.getOrDefault(source, BLANK);
    }
}
