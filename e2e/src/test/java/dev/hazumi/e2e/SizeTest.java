package dev.hazumi.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hazumi.e2e.harness.Command;
import dev.hazumi.e2e.harness.Project;
import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** That a page fetches hazumi.js alone for the ten presets is in the element's ApiTest. */
class SizeTest {
    /** Node's zlib finds fewer matches than the JDK's or GNU gzip, and many sites are served by it. */
    private static final String NODE_SIZE = "zlib.gzipSync(fs.readFileSync(process.argv[1])).length";

    @ParameterizedTest
    @CsvSource({"hazumi.js, 25000", "hazumi-full.js, 40000"})
    void aModuleIsWithinItsGzippedSize(String name, int limit) throws Exception {
        Path module = Project.ROOT.resolve("web/target/bundles").resolve(name);
        ByteArrayOutputStream zipped = new ByteArrayOutputStream();
        try (OutputStream zip = new GZIPOutputStream(zipped)) {
            Files.copy(module, zip);
        }
        String byNode =
                Command.of("node", "-p", NODE_SIZE, module).run().succeeded().out();

        assertThat(zipped.size()).isLessThanOrEqualTo(limit);
        assertThat(Integer.parseInt(byNode.strip())).isLessThanOrEqualTo(limit);
    }
}
