package dev.hazumi.cli;

import dev.hazumi.export.LoadedScene;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "play",
        description = "Plays a scene in a window.",
        footer = {
            "%nIn the window, P pauses, R starts again and Esc closes it.",
            "%nExample:",
            "  hazumi play drag-throw --set count=3"
        })
final class PlayCommand implements Callable<Integer> {
    @Mixin
    SceneArguments scene = new SceneArguments();

    @Option(names = "--fill", description = "Makes the world take the window's shape.")
    boolean fill;

    @Option(names = "--dark", description = "Uses the dark theme.")
    boolean dark;

    @Option(names = "--reduced-motion", description = "Shows a still that moves only for the pointer and the keys.")
    boolean reducedMotion;

    @Override
    public Integer call() throws InterruptedException {
        LoadedScene loaded = scene.load();
        // Swing is named only in that class, so that the other commands do not load it.
        new PlayWindow(loaded, fill, dark, reducedMotion).showUntilClosed();
        return 0;
    }
}
