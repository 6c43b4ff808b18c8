package dev.hazumi.e2e.element;

import dev.hazumi.e2e.harness.Chromium;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

/** Gives each test Chromium and a site of its own. */
@ExtendWith(Chromium.class)
abstract class OnASite {
    Site site;

    @BeforeEach
    void serve(@TempDir Path folder) throws IOException {
        site = new Site(folder);
    }

    @AfterEach
    void stop() {
        site.close();
    }
}
