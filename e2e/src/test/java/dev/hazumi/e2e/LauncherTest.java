package dev.hazumi.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hazumi.e2e.harness.Command;
import dev.hazumi.e2e.harness.Command.Result;
import dev.hazumi.e2e.harness.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The checkout's ./hazumi, in a small checkout whose Maven wrapper notes each build and hands over the built jars. */
class LauncherTest {
    private static final String WRAPPER = """
            echo built >>../builds
            echo noise
            cat
            sleep 1
            [ ! -e broken ] || exit 1
            mkdir -p cli/target
            cp -R "$BUILT" cli/target
            """;

    @TempDir
    Path folder;

    private Path checkout;

    @BeforeEach
    void makeCheckout() throws IOException {
        checkout = folder.resolve("弾み checkout");
        for (String part : List.of("cli/src/main/dist/libexec", "cli/src/assembly", ".mvn")) {
            Files.createDirectories(checkout.resolve(part));
        }
        for (String file : List.of("hazumi", "pom.xml", "cli/pom.xml", "cli/src/main/dist/libexec/launch.sh")) {
            Files.copy(Project.ROOT.resolve(file), checkout.resolve(file));
        }
        Files.setPosixFilePermissions(checkout.resolve("hazumi"), PosixFilePermissions.fromString("rwxr-xr-x"));
        Files.writeString(checkout.resolve("mvnw"), WRAPPER);
        Files.createSymbolicLink(folder.resolve("link"), checkout.resolve("hazumi"));
    }

    @Test
    void commandsStartedTogetherShareOneBuildAndPrintNothingOfIt() throws IOException {
        List<CompletableFuture<Result>> runs = Stream.generate(this::version)
                .limit(3)
                .map(command -> CompletableFuture.supplyAsync(command::run))
                .toList();
        String expected = Command.hazumi("--version").run().succeeded().out();
        assertThat(runs)
                .allSatisfy(run -> assertThat(run.join().succeeded().out()).isEqualTo(expected));
        assertThat(builds()).isEqualTo(1);
    }

    @Test
    void itBuildsAgainOnlyAfterASourceIsAddedOrRemoved() throws IOException {
        version().run().succeeded();
        assertThat(version().run().succeeded().err()).isEmpty();
        Path source = Files.writeString(checkout.resolve("cli/src/main/New.java"), "");
        version().run().succeeded();
        assertThat(builds()).isEqualTo(2);
        Files.delete(source);
        version().run().succeeded();
        assertThat(builds()).isEqualTo(3);
    }

    @Test
    void aFailedBuildIsShownOnStandardErrorAndTriedAgain() throws IOException {
        Path broken = Files.createFile(checkout.resolve("broken"));
        Result result = version().run();
        assertThat(result.status()).isEqualTo(1);
        assertThat(result.out()).isEmpty();
        assertThat(result.err()).contains("noise", "the build failed");
        Files.delete(broken);
        version().run().succeeded();
    }

    @Test
    void withoutAJdkItSaysWhatToInstall() {
        Result result = version().env("JAVA_HOME", folder.toString()).run();
        assertThat(result.status()).isEqualTo(1);
        assertThat(result.err()).contains("JDK", "25");
    }

    @Test
    void javaOptionsReachTheJvm() {
        Result result = Command.hazumi("--version")
                .env("JAVA_OPTS", "-Dfirst=* -XshowSettings:properties")
                .run();
        assertThat(result.succeeded().err()).contains("first = *");
    }

    private Command version() {
        return Command.of(folder.resolve("link"), "--version")
                .in(folder)
                .env("LC_ALL", "C")
                .env("BUILT", Project.ROOT.resolve("cli/target/hazumi").toString());
    }

    private int builds() throws IOException {
        return Files.readAllLines(folder.resolve("builds")).size();
    }
}
