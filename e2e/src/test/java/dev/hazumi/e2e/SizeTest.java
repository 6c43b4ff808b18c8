package dev.hazumi.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hazumi.e2e.harness.Project;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SizeTest {
    /** Neither module has reached its target, so each is held to 2% above its size. Lower that as it shrinks. */
    @ParameterizedTest
    @CsvSource({"hazumi.js, 30970, 25000", "hazumi-full.js, 47190, 40000"})
    void aModuleGrowsNoFurtherFromItsTarget(String module, int held, int target) throws IOException {
        ByteArrayOutputStream zipped = new ByteArrayOutputStream();
        try (OutputStream zip = new GZIPOutputStream(zipped)) {
            Files.copy(Project.ROOT.resolve("web/target/bundles").resolve(module), zip);
        }

        assertThat(zipped.size())
                .as("gzipped bytes of %s, whose target is %d", module, target)
                .isLessThanOrEqualTo(held);
    }
}
