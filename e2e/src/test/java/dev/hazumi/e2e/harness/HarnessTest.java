package dev.hazumi.e2e.harness;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

/** Other tests assert that nothing was logged or fetched, which means something only if both would be noticed. */
@ExtendWith(Chromium.class)
class HarnessTest {
    @Test
    void aTabRecordsErrorsPolicyViolationsAndRequests(Tab tab, @TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve("index.html"), "<script>1</script><script type=module src=main.js></script>");
        Files.writeString(folder.resolve("main.js"), "console.error('logged'); throw Error('thrown');");
        try (FileServer server = new FileServer(folder, Map.of("Content-Security-Policy", "default-src 'self'"))) {
            tab.open(server.url(""));
            assertThat(tab.errors())
                    .satisfiesExactly(
                            error -> assertThat(error).contains("Content Security Policy"),
                            error -> assertThat(error).isEqualTo("logged"),
                            error -> assertThat(error).contains("thrown"));
            assertThat(tab.requests()).containsExactly(server.url(""), server.url("main.js"));
        }
    }
}
