package dev.hazumi.e2e.picture;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hazumi.e2e.harness.Command;
import dev.hazumi.e2e.harness.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What only a whole process shows: its heap, signals, and a disk that takes no more. */
@DisabledOnOs(OS.WINDOWS)
class LongExportTest {
    @TempDir
    Path folder = Path.of("");

    /** The 240 frames are four times the heap even as planes, so none can be kept. */
    @Test
    void aMinuteOf1080pFitsInASmallHeap() {
        Path video = folder.resolve("long.mp4");
        Command.hazumi("export", "hero", "--set=size=[320,180]", "--width=1920", "--seconds=60", "--fps=4", "-o", video)
                .env("JAVA_OPTS", "-Xmx180m -XX:ActiveProcessorCount=16")
                .run()
                .succeeded();

        assertThat(Command.of("ffprobe", "-show_entries", "stream=width,height,duration", "-of", "csv=p=0", video)
                        .run()
                        .out())
                .startsWith("1920,1080,60.0");
    }

    @ParameterizedTest
    @ValueSource(strings = {"a.gif", "a.mp4"})
    @Timeout(120)
    void anInterruptedExportLeavesTheEarlierFileAndNoFfmpeg(String name) throws Exception {
        Path target = Files.writeString(folder.resolve(name), "earlier");
        Process export =
                Command.hazumi("export", "hero", "--seconds=100", "-o", target).start();
        try {
            while (export.isAlive() && !isHalfWritten(name)) {
                Thread.sleep(50);
            }
            List<ProcessHandle> children = export.descendants().toList();
            export.destroy();

            assertThat(export.waitFor()).isEqualTo(128 + 15);
            for (ProcessHandle child : children) {
                child.onExit().get(30, TimeUnit.SECONDS);
            }
            assertIsAllThereIs(target);
        } finally {
            export.destroyForcibly();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"a.gif", "a.apng", "a.mp4", "a.webp"})
    void aDiskThatTakesNoMoreLeavesTheEarlierFile(String name) throws IOException {
        Path target = Files.writeString(folder.resolve(name), "earlier");
        // The first run makes the launcher's class archive, which is a large file too.
        Command.hazumi("--help").run().succeeded();
        Path launcher = Project.ROOT.resolve("cli/target/hazumi/bin/hazumi");
        // A write past the limit fails as one to a full disk does.
        Command.Result result = Command.of(
                        "sh", "-c", "ulimit -f 32; exec \"$0\" export hero --seconds=0.5 -o \"$1\"", launcher, target)
                .run();

        assertThat(result.status()).isEqualTo(1);
        assertThat(result.err()).containsAnyOf("too large", "ffmpeg stopped").doesNotContain("\tat ");
        assertIsAllThereIs(target);
    }

    private boolean isHalfWritten(String name) throws IOException {
        try (var entries = Files.list(folder)) {
            return entries.anyMatch(entry -> entry.resolve(name).toFile().length() > 10_000);
        }
    }

    private void assertIsAllThereIs(Path target) {
        assertThat(target).hasContent("earlier");
        assertThat(folder.toFile().list()).hasSize(1);
    }
}
