package dev.hazumi.cli;

import dev.hazumi.core.scene.Node;
import dev.hazumi.export.BadInput;
import dev.hazumi.export.LoadedScene;
import dev.hazumi.export.read.SceneLoader;
import dev.hazumi.studio.Opening;
import dev.hazumi.studio.Site;
import dev.hazumi.studio.StudioServer;
import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "studio", description = "Opens the editor in your browser: tune a scene by eye, then export it.")
final class StudioCommand implements Callable<Integer> {
    private static final int LAST_PORT = 65_535;

    @Parameters(arity = "0..1", paramLabel = "SCENE", description = "A preset's name, or a file to follow and save to.")
    @Nullable
    String scene;

    @Mixin
    SettingOptions settings = new SettingOptions();

    @Option(
            names = "--port",
            paramLabel = "N",
            description =
                    "The port on 127.0.0.1; a free one is taken where it is busy or 0. Default: ${DEFAULT-VALUE}.")
    int port = StudioServer.USUAL_PORT;

    @Option(names = "--no-open", description = "Only prints the address.")
    boolean noOpen;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "DIR",
            description = "Writes the studio as a static site, in place of serving it.")
    @Nullable
    Path output;

    @Override
    public Integer call() throws IOException, InterruptedException {
        if (port < 0 || port > LAST_PORT) {
            throw new BadInput("--port: " + port + " is outside 0 to " + LAST_PORT);
        }
        if (output != null) {
            Site.write(opening(), output);
            return 0;
        }
        try (StudioServer server = new StudioServer(opening(), port)) {
            System.out.println(server.address());
            System.out.flush();
            System.err.println("The studio is at that address until you press Ctrl+C.");
            if (!noOpen) {
                browse(server.address());
            }
            new CountDownLatch(1).await();
        }
        return 0;
    }

    private Opening opening() {
        if (scene == null) {
            settings.refuseWithoutScene();
            return Opening.NOTHING;
        }
        // A file opens with its mistakes, to be mended there; but settings are checked here, as in every command.
        boolean follows = output == null && !SceneLoader.isPreset(scene) && new File(scene).isFile();
        if (follows && settings.pairs.isEmpty()) {
            return Opening.of(Path.of(scene), Node.NONE);
        }
        LoadedScene loaded = settings.load(scene);
        return follows ? Opening.of(Path.of(scene), SceneLoader.settings(settings.pairs)) : Opening.of(loaded);
    }

    /** AWT's Desktop would need a display of its own, and GNOME's libraries on Linux. */
    private static void browse(URI address) {
        String system = System.getProperty("os.name");
        String opener = system.startsWith("Mac") ? "open" : system.startsWith("Windows") ? "explorer" : "xdg-open";
        try {
            new ProcessBuilder(opener, address.toString())
                    .redirectErrorStream(true)
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .start();
        } catch (IOException noOpener) {
            System.err.println("No browser could be opened; open it yourself.");
        }
    }
}
