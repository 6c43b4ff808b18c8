package dev.hazumi.cli;

import dev.hazumi.core.play.SceneFormat;
import dev.hazumi.core.scene.JsonText;
import dev.hazumi.core.scene.JvmHost;
import dev.hazumi.core.scene.KeyWords;
import dev.hazumi.core.scene.Knob;
import dev.hazumi.core.scene.Node;
import dev.hazumi.export.read.SceneLoader;
import picocli.CommandLine.Command;

@Command(name = "list", description = "Shows the presets and their knobs.")
final class ListCommand implements Runnable {
    @Override
    public void run() {
        for (String name : JvmHost.INSTANCE.presetNames()) {
            Node scene = SceneLoader.preset(name, Node.NONE).root();
            System.out.println(name + "  " + SceneFormat.ABOUT.in(scene).text());
            for (Knob knob : Knob.all(SceneFormat.ROOT, scene)) {
                System.out.println("  " + knob.name() + "=" + JsonText.line(knob.value()) + "  "
                        + KeyWords.range(knob.key()) + "  " + knob.about());
            }
        }
    }
}
