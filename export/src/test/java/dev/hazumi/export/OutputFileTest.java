package dev.hazumi.export;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OutputFileTest {
    @Test
    void aFailureLeavesTheEarlierFileAndNothingElse(@TempDir Path folder) throws IOException {
        Path target = Files.writeString(folder.resolve("a.gif"), "earlier");
        assertThatThrownBy(() -> OutputFile.write(target, List.of(), file -> {
                    Files.writeString(file, "half");
                    Files.writeString(file.resolveSibling("frames"), "half");
                    throw new IOException("No space left on device");
                }))
                .isInstanceOf(Failure.class)
                .hasMessage("cannot write " + target + ": No space left on device");
        assertThat(target).hasContent("earlier");
        assertThat(folder.toFile().list()).containsExactly("a.gif");
    }

    @Test
    void aNewFileHasTheUsualPermissionsAndAnEarlierOneKeepsItsOwn(@TempDir Path folder) throws IOException {
        Path target = folder.resolve("a.gif");
        write(target);
        assertThat(Files.getPosixFilePermissions(target))
                .isEqualTo(Files.getPosixFilePermissions(Files.createFile(folder.resolve("plain"))));
        Files.setPosixFilePermissions(target, PosixFilePermissions.fromString("rw-r-----"));
        write(target);
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(target)))
                .isEqualTo("rw-r-----");
    }

    @Test
    void aLinkStaysALink(@TempDir Path folder) throws IOException {
        Path link = Files.createSymbolicLink(folder.resolve("a.gif"), Path.of("b.gif"));
        write(link);
        assertThat(link).isSymbolicLink();
        assertThat(folder.resolve("b.gif")).hasContent("new");
    }

    @Test
    void noSceneIsWrittenOverEvenABrokenOneOrThroughALink(@TempDir Path folder) throws IOException {
        Path scene = folder.resolve("s.json");
        Path link = Files.createSymbolicLink(folder.resolve("a.svg"), scene);
        for (String text : List.of("{}", "// mine\n{\"balls\": [", "{\"typo\": 1, \"seed\": 2}", "{\"version\": 1}")) {
            Files.writeString(scene, text);
            for (Path target : List.of(scene, link, folder.resolve("./s.json"))) {
                assertThatThrownBy(() -> write(target))
                        .isInstanceOf(BadInput.class)
                        .hasMessageContaining("scene file");
            }
            assertThat(scene).hasContent(text);
        }
    }

    @Test
    void anEarlierLottieOrPackageFileIsReplaced(@TempDir Path folder) throws IOException {
        for (String text :
                List.of("{\"v\": \"5.7\", \"layers\": []}", "{\"name\": \"a\", \"version\": \"1\"}", "", "old")) {
            write(Files.writeString(folder.resolve("a.json"), text));
            assertThat(folder.resolve("a.json")).hasContent("new");
        }
    }

    @Test
    void anImageOfTheSceneIsNotWrittenOver(@TempDir Path folder) throws IOException {
        Path image = Files.writeString(folder.resolve("logo.png"), "logo");
        Path alias = Files.createLink(folder.resolve("alias.png"), image);
        assertThatThrownBy(() -> OutputFile.write(alias, List.of(image), file -> {}))
                .isInstanceOf(BadInput.class);
    }

    @Test
    void aFolderOrAMissingFolderIsBadInput(@TempDir Path folder) {
        assertThatThrownBy(() -> write(folder)).isInstanceOf(BadInput.class).hasMessageContaining("is a folder");
        assertThatThrownBy(() -> write(folder.resolve("gone/a.gif")))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("no folder");
    }

    private static void write(Path target) {
        OutputFile.write(target, List.of(), file -> Files.writeString(file, "new"));
    }
}
