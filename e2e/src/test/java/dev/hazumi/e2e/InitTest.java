package dev.hazumi.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import com.networknt.schema.InputFormat;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.hazumi.core.scene.JsonText;
import dev.hazumi.core.scene.JvmHost;
import dev.hazumi.core.scene.Node;
import dev.hazumi.e2e.harness.Chromium;
import dev.hazumi.e2e.harness.Command;
import dev.hazumi.e2e.harness.FileServer;
import dev.hazumi.e2e.harness.Tab;
import dev.hazumi.export.read.SceneLoader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

@ExtendWith(Chromium.class)
class InitTest {
    @Test
    void theSchemaBesideTheFileAcceptsEveryPresetAndRefusesMistakes(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("scene.json");
        Command.hazumi("init", "hero", "-o", file).run().succeeded();
        assertThat(file).content().contains("\"$schema\": \"./hazumi.schema.json\"");
        Schema schema = SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_7)
                .getSchema(Files.readString(folder.resolve("hazumi.schema.json")), InputFormat.JSON);
        assertThat(schema.validate(Files.readString(file), InputFormat.JSON)).isEmpty();
        for (String preset : JvmHost.INSTANCE.presetNames()) {
            String json = JsonText.compact(SceneLoader.preset(preset, Node.NONE).root());
            assertThat(schema.validate(json, InputFormat.JSON)).as(preset).isEmpty();
        }
        for (String wrong :
                List.of("{'sise': 1}", "{'preset': 'heor'}", "{'balls': [{'radius': 0}]}", "{'size': [1]}")) {
            assertThat(schema.validate(wrong.replace('\'', '"'), InputFormat.JSON))
                    .as(wrong)
                    .hasSize(1);
        }
    }

    @Test
    void aYamlSceneWithAnImageBecomesASourceThatTheElementPlays(Tab tab, @TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve("a.svg"), "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 1 1'/>");
        Files.writeString(folder.resolve("a.yaml"), "gravity: [0, 900] # down\nballs: [{image: a.svg}]");
        Command.hazumi("runtime", "-o", "site").in(folder).run().succeeded();
        Command.hazumi("init", "a.yaml", "-o", "site/scene.json")
                .in(folder)
                .run()
                .succeeded();
        Files.writeString(folder.resolve("site/index.html"), """
                <!doctype html><link rel="icon" href="data:,">
                <script type="module" src="hazumi.js"></script><hazumi-scene src="scene.json"></hazumi-scene>
                <script type="module">
                  document.querySelector('hazumi-scene').addEventListener('impact', () => (window.bounced = true));
                </script>""");
        try (FileServer server = new FileServer(folder.resolve("site"))) {
            Page page = tab.open(server.url("index.html"));
            page.waitForFunction("window.bounced");
            assertThat(tab.errors()).isEmpty();
        }
    }
}
