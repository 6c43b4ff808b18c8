package dev.hazumi.export.read;

import dev.hazumi.core.play.Motion;
import dev.hazumi.core.play.SceneReader;
import dev.hazumi.core.scene.CheckedScene;
import dev.hazumi.core.scene.InvalidScene;
import dev.hazumi.core.scene.JvmHost;
import dev.hazumi.core.scene.Node;
import dev.hazumi.core.scene.Problem;
import dev.hazumi.export.LoadedScene;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A scene as it was written, and where it came from.
 *
 * @param folder where its images' paths start
 * @param confined whether its images must lie within that folder
 */
record Source(
        Node written,
        String name,
        @Nullable SceneText text,
        @Nullable Path file,
        @Nullable Path folder,
        boolean confined) {
    /** A scene with the motion that showed that its balls fit. */
    record Started(LoadedScene scene, Motion motion) {}

    /** Throws {@link InvalidScene} with every mistake of its keys, its values, its images and the settings. */
    Started start(Node settings) {
        ImageEmbedder images = new ImageEmbedder(folder, confined, settings);
        List<Problem> problems = new ArrayList<>();
        CheckedScene checked = null;
        try {
            checked = SceneReader.read(written, settings, JvmHost.INSTANCE);
            // Where an editor found the schema is of no use to an export, and may name a private folder.
            Node root = checked.root().without("$schema");
            root = images.embed(root);
            List<Path> files = new ArrayList<>(file == null ? List.of() : List.of(file));
            files.addAll(images.files);
            LoadedScene scene = new LoadedScene(new CheckedScene(root, checked.host()), name, files);
            Motion motion = scene.start();
            if (images.problems.isEmpty() && (text == null || text.duplicates().isEmpty())) {
                return new Started(scene, motion);
            }
        } catch (InvalidScene invalid) {
            problems.addAll(List.of(invalid.problems()));
            if (checked == null) {
                images.embed(written);
            }
        }
        problems.addAll(images.problems);
        throw report(problems, settings);
    }

    private InvalidScene report(List<Problem> problems, Node settings) {
        if (text == null) {
            return Report.of(
                    "",
                    problems.stream().map(problem -> new Mistake(problem, 0, 0)).toList(),
                    settings);
        }
        List<Mistake> mistakes = new ArrayList<>(text.duplicates());
        mistakes.addAll(text.locate(problems));
        return Report.of(text.label(), mistakes, settings);
    }
}
