package dev.hazumi.e2e;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hazumi.core.physics.Balls;
import dev.hazumi.core.play.Motion;
import dev.hazumi.core.scene.Node;
import dev.hazumi.e2e.harness.Command;
import dev.hazumi.e2e.harness.Project;
import dev.hazumi.export.read.SceneLoader;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CommandLineTest {
    private static final Path LAUNCHER = Project.ROOT.resolve("cli/target/hazumi/bin/hazumi");

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            exprot                                  | did you mean "export"
            trace hero --step 3                     | did you mean "--steps"
            trace heor --steps 3                    | did you mean "hero"
            trace hero --steps 1.5                  | expected a whole number
            trace hero --steps 3 --every 0          | --every
            trace hero --steps 3 count=2            | put --set before
            export hero -o a.htm                    | did you mean ".html"
            export hero -o a.gif --seconds 1e9      | the nearest valid value is 600
            export hero -o a.html --set count=-1    | --set count: -1 is outside
            runtime --output=                       | the path is empty
            validate absent.json                    | absent.json: no such file
            """)
    void badInputExitsWithTwoAndNamesTheCause(String arguments, String cause, @TempDir Path folder) {
        Command.Result result =
                Command.hazumi((Object[]) arguments.split(" ")).in(folder).run();
        assertThat(result.status()).isEqualTo(2);
        assertThat(result.err()).contains(cause).doesNotContain("Exception");
        assertThat(result.out()).isEmpty();
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void versionHelpAndListSayWhatThereIs() {
        assertThat(Command.hazumi("--version").run().succeeded().out()).matches("hazumi \\d+\\.\\d+\\.\\d+.*\\R");
        assertThat(Command.hazumi("trace", "--help").run().succeeded().out()).contains("hazumi trace", "--impacts");
        assertThat(Command.hazumi("help", "export").run().succeeded().out()).contains("hazumi export", "--matte");
        assertThat(Command.hazumi("list").run().succeeded().out())
                .contains("staggered-jump")
                .containsPattern("massFactor +1\\.4 +\\S+ to \\S+ +\\w");
    }

    @Test
    void aTraceRestoresEveryDoubleInAnyLocaleAndLeavesOutAbsentBalls() {
        String yaml = "gravity: [0, 900]\nballs: [{count: 300, radius: 2, speed: 50}, {emit: true, delay: 9}]";
        List<String> rows = Command.hazumi("trace", "-", "--steps", 21, "--every", 9)
                .input(yaml.getBytes(UTF_16))
                .env("JAVA_OPTS", "-Duser.language=ar -Duser.country=EG")
                .run()
                .succeeded()
                .out()
                .lines()
                .toList();
        assertThat(rows).hasSize(1 + 3 * 300).startsWith("step,time,ball,x,y,vx,vy,radius,angle");
        Motion motion =
                SceneLoader.text(yaml.getBytes(UTF_8), "s", null, Node.NONE).start();
        motion.skip(9);
        Balls balls = motion.balls();
        for (int i = 0; i < 300; i++) {
            assertThat(Arrays.stream(rows.get(301 + i).split(","))
                            .mapToDouble(Double::parseDouble)
                            .toArray())
                    .containsExactly(9, 0.144, i, balls.x[i], balls.y[i], balls.vx[i], balls.vy[i], 2, balls.angle[i]);
        }
    }

    @Test
    void aClosedPipeEndsATraceQuietlyAndAFullDiskDoesNot() {
        String trace = "set -o pipefail; \"$0\" trace ball-pit --steps 2000000000 ";
        assertThat(Command.of("bash", "-c", trace + "| head -1", LAUNCHER)
                        .run()
                        .succeeded()
                        .err())
                .isEmpty();
        Command.Result full =
                Command.of("bash", "-c", trace + "> /dev/full", LAUNCHER).run();
        assertThat(full.status()).isEqualTo(1);
        assertThat(full.err()).contains("cannot write to standard output");
    }

    @Test
    void initWritesASceneThatMovesLikeItsPresetAndIsNeverWrittenOver(@TempDir Path folder) throws IOException {
        String script = """
                set -e; mkdir '私の 場面'; file='私の 場面/弾 み.json'
                "$0" init hero --set count=9 -o "$file"
                test -s '私の 場面/hazumi.schema.json'
                "$0" export "$file" -o "./$file" || test $? = 2
                "$0" trace "$file" --steps 50
                """;
        Path file = Files.writeString(folder.resolve("script"), script.replace("\"$0\"", "\"$1\""));
        assertThat(Command.of("sh", file, LAUNCHER)
                        .in(folder)
                        .env("LC_ALL", "C")
                        .run()
                        .succeeded()
                        .out())
                .isEqualTo(Command.hazumi("trace", "hero", "--set", "count=9", "--steps", 50)
                        .run()
                        .out());
    }

    @ParameterizedTest
    @ValueSource(strings = {"INT", "TERM"})
    void anInterruptedExportLeavesTheEarlierFileAndNothingElse(String signal, @TempDir Path folder) throws Exception {
        Path target = Files.writeString(folder.resolve("a.gif"), "earlier");
        // A test run in the background would hand down an ignored SIGINT.
        Process export = Command.of(
                        "env", "--default-signal", LAUNCHER, "export", "hero", "--seconds", 600, "-o", target)
                .start();
        try {
            while (export.isAlive() && !hasPartialFile(folder)) {
                Thread.sleep(20);
            }
            Command.of("sh", "-c", "kill -s " + signal + " " + export.pid())
                    .run()
                    .succeeded();
            assertThat(export.waitFor()).isGreaterThan(128);
        } finally {
            export.destroyForcibly();
        }
        assertThat(target).hasContent("earlier");
        assertThat(folder.toFile().list()).containsExactly("a.gif");
    }

    @Test
    void onlyATerminalGetsAProgressBar(@TempDir Path folder) {
        String export = "\"$HAZUMI\" export hero --seconds 0.2 --width 64 -o a.gif";
        Command onTerminal = Command.of("script", "-qec", export, "/dev/null");
        assertThat(onTerminal
                        .in(folder)
                        .env("HAZUMI", LAUNCHER.toString())
                        .run()
                        .succeeded()
                        .out())
                .contains("[###");
        Command piped = Command.of("sh", "-c", export);
        assertThat(piped.in(folder)
                        .env("HAZUMI", LAUNCHER.toString())
                        .run()
                        .succeeded()
                        .err())
                .isEmpty();
    }

    @Test
    void twoHundredThousandBallsListedInFullLoadInHalfAGigabyte() {
        StringBuilder json = new StringBuilder("{\"size\": [5000, 4000], \"balls\": [");
        for (int i = 0; i < 200_000; i++) {
            json.append("{\"position\": [")
                    .append(5 + i % 500 * 10)
                    .append(", ")
                    .append(5 + i / 500 * 10);
            json.append(
                    "], \"velocity\": [1.25, -3.5], \"radius\": 4, \"mass\": 2, \"restitution\": 0.5, \"friction\": 0, \"color\": \"teal\"},\n");
        }
        assertThat(Command.hazumi("validate", "-")
                        .input(json.append("]}").toString().getBytes(UTF_8))
                        .env("JAVA_OPTS", "-Xmx512m")
                        .run()
                        .succeeded()
                        .out())
                .contains("200000 balls");
    }

    @Test
    void anEndlessInputIsRefusedInHalfAGigabyte() {
        Command.Result result = Command.hazumi("validate", "/dev/zero")
                .env("JAVA_OPTS", "-Xmx512m")
                .run();
        assertThat(result.status()).isEqualTo(2);
        assertThat(result.err()).contains("128 MB");
    }

    @Test
    void exportingAPageStartsFromTheClassArchiveAndLoadsNoParser(@TempDir Path folder) {
        Command.hazumi("export", "hero", "-o", "a.html")
                .in(folder)
                .env("JAVA_OPTS", "-Xlog:class+load:file=classes")
                .run()
                .succeeded();
        assertThat(folder.resolve("classes"))
                .content()
                .contains("dev.hazumi.cli.Main source: shared objects file")
                .doesNotContain("tools.jackson", "java.awt");
    }

    private static boolean hasPartialFile(Path folder) {
        return Arrays.stream(Objects.requireNonNull(folder.toFile().listFiles()))
                .anyMatch(scratch -> new File(scratch, "a.gif").exists());
    }
}
