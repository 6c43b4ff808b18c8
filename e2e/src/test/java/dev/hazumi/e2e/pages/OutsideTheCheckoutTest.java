package dev.hazumi.e2e.pages;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.hazumi.Scene;
import dev.hazumi.e2e.harness.Chromium;
import dev.hazumi.e2e.harness.Command;
import dev.hazumi.e2e.harness.Project;
import dev.hazumi.e2e.harness.Tab;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

/** The ways in which people get Hazumi: the archive, a clone, and as a library. */
@ExtendWith(Chromium.class)
class OutsideTheCheckoutTest {
    private static final String VERSION = Scene.class.getPackage().getImplementationVersion();

    @TempDir
    Path folder;

    @Test
    void theMainJobRunsFromTheUnpackedArchive(Tab tab) throws IOException {
        Path archive = Project.ROOT.resolve("cli/target/hazumi-" + VERSION + ".tar.gz");
        assumeTrue(Files.exists(archive), "the release profile makes the archive");
        Path place = Files.createDirectory(folder.resolve("弾み tools"));
        Command.of("tar", "-xzf", archive, "-C", place, "--strip-components=1")
                .run()
                .succeeded();
        assertDoesTheMainJob(place.resolve("bin/hazumi"), tab);
    }

    @Test
    void theMainJobRunsFromAFreshClone(Tab tab) throws IOException {
        assumeTrue(Files.exists(Project.ROOT.resolve(".git")), "needs a git checkout");
        Command.of("git", "clone", "--quiet", "--depth=1", Project.ROOT.toUri(), "my clone")
                .in(folder)
                .run()
                .succeeded();
        // Packing takes minutes. The clone's build keeps these only if they come from the very same inputs.
        for (String module : List.of("web", "editor")) {
            Path built = Project.ROOT.resolve(module + "/target");
            Path target = Files.createDirectory(folder.resolve("my clone/" + module + "/target"));
            Command.of("cp", "-R", built.resolve("bundles"), built.resolve("bundler"), target)
                    .run()
                    .succeeded();
        }
        assertDoesTheMainJob(folder.resolve("my clone/hazumi"), tab);
    }

    @Test
    void aNewModularMavenProjectRunsTheDocsExamples() throws IOException {
        Path repository = folder.resolve("repository");
        install(repository, "parent", Project.ROOT);
        for (String module : List.of("core", "desktop", "export")) {
            install(repository, module, Project.ROOT.resolve(module));
        }
        Path sources = Files.createDirectories(folder.resolve("src/main/java/app"));
        Files.writeString(
                folder.resolve("pom.xml"), pom(Docs.examples("java.md", "xml").get(0)));
        Files.writeString(
                sources.resolveSibling("module-info.java"),
                "module app { requires dev.hazumi.export; requires dev.hazumi.desktop; }");
        Files.writeString(
                sources.resolve("Main.java"),
                mainClass("{" + String.join("} {", Docs.examples("java.md", "java")) + "}"));

        // Other artifacts are read from the usual repository, to which nothing is written.
        Command.Result result = Command.of(
                        Project.ROOT.resolve("mvnw"),
                        "--batch-mode",
                        "--quiet",
                        "-Dmaven.repo.local=" + repository,
                        "-Dmaven.repo.local.tail=" + System.getProperty("localRepository"),
                        "compile",
                        "exec:exec")
                .in(folder)
                .run()
                .succeeded();
        assertThat(result.err().lines())
                .noneMatch(line -> line.contains("Exception") && !line.contains("HeadlessException"));
        assertThat(result.out()).contains("restitution: ", "31 balls", "\"restitution\"", "hit a WALL");
        assertThat(List.of("windy.svg", "few.html", "few.gif"))
                .allSatisfy(name -> assertThat(folder.resolve(name)).isNotEmptyFile());
    }

    @Test
    void theExamplesRunAsTheDocsSay() {
        assertThat(example("CountBounces").run().succeeded().out())
                .startsWith("0.615 s: bounce at 553 px/s")
                .contains("at rest");
        example("Whirlpool").run().succeeded();
        assertThat(folder.resolve("whirlpool.gif")).isNotEmptyFile();
    }

    private Command example(String name) {
        return Command.of(
                        Path.of(System.getProperty("java.home"), "bin/java"),
                        "-Duser.language=en",
                        "-p",
                        Project.ROOT.resolve("cli/target/hazumi/lib"),
                        Project.ROOT.resolve("examples/src/main/java/dev/hazumi/examples/" + name + ".java"))
                .in(folder);
    }

    private void assertDoesTheMainJob(Path launcher, Tab tab) {
        Command.of(launcher, "gallery", "-o", "gallery.html").in(folder).run().succeeded();
        Command.of(launcher, "export", "hero", "-o", "hero.html")
                .in(folder)
                .run()
                .succeeded();
        Scenes.assertMoves(tab.open(folder.resolve("gallery.html")).locator("#hero hazumi-scene"));
        Scenes.assertMoves(tab.open(folder.resolve("hero.html")).locator("hazumi-scene"));
        assertThat(tab.errors()).isEmpty();
    }

    private static void install(Path repository, String name, Path module) throws IOException {
        String file = "hazumi-" + name + "-" + VERSION;
        Path place = Files.createDirectories(repository.resolve("dev/hazumi/hazumi-" + name + "/" + VERSION));
        Files.copy(module.resolve("pom.xml"), place.resolve(file + ".pom"));
        if (!module.equals(Project.ROOT)) {
            Files.copy(module.resolve("target/" + file + ".jar"), place.resolve(file + ".jar"));
        }
    }

    private static String pom(String dependencies) {
        return """
                <project>
                  <modelVersion>4.0.0</modelVersion>
                  <groupId>example</groupId><artifactId>app</artifactId><version>1</version>
                  <properties>
                    <maven.compiler.release>25</maven.compiler.release>
                    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
                  </properties>
                  <dependencies>%s</dependencies>
                  <build><plugins>
                    <plugin><artifactId>maven-resources-plugin</artifactId><version>3.5.0</version></plugin>
                    <plugin><artifactId>maven-compiler-plugin</artifactId><version>3.16.0</version></plugin>
                    <plugin>
                      <groupId>org.codehaus.mojo</groupId><artifactId>exec-maven-plugin</artifactId><version>3.8.1</version>
                      <configuration>
                        <executable>${java.home}/bin/java</executable>
                        <arguments>
                          <argument>-p</argument><modulepath/><argument>-m</argument><argument>app/app.Main</argument>
                        </arguments>
                      </configuration>
                    </plugin>
                  </plugins></build>
                </project>
                """.formatted(dependencies);
    }

    private static String mainClass(String statements) {
        return """
                package app;
                import dev.hazumi.*;
                import dev.hazumi.desktop.*;
                import dev.hazumi.io.*;
                import java.nio.file.*;
                import javax.swing.*;
                public class Main {
                  public static void main(String[] args) throws Exception {
                    %s
                    SwingUtilities.invokeAndWait(() -> { for (var window : JFrame.getFrames()) window.dispose(); });
                  }
                }
                """.formatted(statements);
    }
}
