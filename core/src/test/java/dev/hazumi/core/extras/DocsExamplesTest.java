package dev.hazumi.core.extras;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hazumi.core.Items;
import dev.hazumi.core.Run;
import dev.hazumi.core.look.Frame;
import dev.hazumi.core.look.Item;
import dev.hazumi.core.play.Player;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DocsExamplesTest {
    private static final Pattern EXAMPLE = Pattern.compile("^```json\n(.*?)^```", Pattern.DOTALL | Pattern.MULTILINE);

    @ParameterizedTest
    @ValueSource(strings = {"branding.md", "obstacles.md", "loaders.md", "interaction.md"})
    void everyExampleSceneMovesInView(String page) throws IOException {
        String text = Files.readString(Path.of(System.getProperty("hazumi.root"), "docs", page));
        List<String> scenes =
                EXAMPLE.matcher(text).results().map(match -> match.group(1)).toList();
        assertThat(scenes).isNotEmpty();
        for (String scene : scenes) {
            Player player = Run.player("%s", scene);
            player.frame().markPainted();
            player.seek(0.25);
            player.frame();
            player.seek(2.3);
            Frame frame = player.frame();
            assertThat(frame.isDamaged()).as(scene).isTrue();
            assertThat(Items.of(frame, Item.BODY))
                    .as(scene)
                    .anyMatch(body -> body.opacity > 0 && frame.view.isNear(body.x, body.y, 0));
        }
    }
}
