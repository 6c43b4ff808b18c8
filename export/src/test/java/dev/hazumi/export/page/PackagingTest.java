package dev.hazumi.export.page;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hazumi.Scene;
import dev.hazumi.export.BadInput;
import dev.hazumi.io.Export;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.TimeZone;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PackagingTest {
    @TempDir
    Path folder;

    @Test
    void aPageCarriesTheSmallerModuleThatServes() throws IOException {
        Path page = folder.resolve("a.html");
        Export.of(Scene.preset("hero")).to(page);
        assertThat(Files.readString(page).contains(Html.module(false))).isTrue();
        Export.of(Scene.preset("hero").with("balls[0].label", "Hi")).to(page);
        assertThat(Files.readString(page).contains(Html.module(true))).isTrue();
    }

    @Test
    void thePackageUpdatesItselfAndLeavesOtherFilesAlone() throws IOException {
        Path notes = Files.writeString(folder.resolve("notes.txt"), "mine");
        NpmPackage.write(folder);
        Files.writeString(folder.resolve("hazumi.js"), "old");
        NpmPackage.write(folder);
        assertThat(folder.resolve("hazumi.js")).content(UTF_8).contains("hazumi-scene");
        assertThat(folder.resolve("package.json")).content(UTF_8).containsPattern("\"version\": \"\\d+\\.\\d+\\.\\d+");
        assertThat(notes).hasContent("mine");
    }

    @ParameterizedTest
    @ValueSource(strings = {"package.json", "README.md", "LICENSE", "react.js"})
    void thePackageRefusesAFolderWhereItWouldReplaceSomeoneElsesFile(String name) throws IOException {
        Path theirs = Files.writeString(folder.resolve(name), "{\"name\": \"hazumi\"}");
        assertThatThrownBy(() -> NpmPackage.write(folder))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining(name);
        assertThatThrownBy(() -> NpmPackage.write(theirs)).isInstanceOf(BadInput.class);
        assertThat(theirs).hasContent("{\"name\": \"hazumi\"}");
        assertThat(folder.toFile().list()).containsExactly(name);
    }

    @ParameterizedTest
    @CsvSource({"my hero,MyHeroScene", "3d,My3dScene", "弾み,BallsScene", "hazumi,MyHazumiScene", "a'`${b},ABScene"})
    void aKitsComponentHasAValidNameWhateverTheScenesIs(String name, String component) throws IOException {
        Path kit = folder.resolve(name + ".zip");
        Export.of(Scene.preset("hero")).to(kit);
        assertThat(entries(kit).keySet())
                .contains("README.md", "index.html", "style.scss", "scene.json", component + ".jsx", "hazumi/react.js");
    }

    @Test
    void theZipOfAllHoldsEachPresetsKitAndIsTheSameInAnyTimeZone() throws IOException {
        Gallery.write(folder.resolve("all.zip"));
        TimeZone zone = TimeZone.getDefault();
        try {
            TimeZone.setDefault(TimeZone.getTimeZone("Pacific/Chatham"));
            Gallery.write(folder.resolve("again.zip"));
        } finally {
            TimeZone.setDefault(zone);
        }
        assertThat(Files.mismatch(folder.resolve("again.zip"), folder.resolve("all.zip")))
                .isEqualTo(-1);
        Map<String, String> entries = entries(folder.resolve("all.zip"));
        for (String name : Scene.presetNames()) {
            assertThat(entries.keySet()).contains(name + "/index.html", name + "/style.scss", name + "/scene.json");
        }
        assertThat(entries.keySet()).contains("index.html", "hazumi/react.js");
        assertThat(entries.get("hero/HeroScene.jsx")).contains("'../hazumi/react.js'");
    }

    @Test
    void theGalleryRefusesOtherFormats() {
        assertThatThrownBy(() -> Gallery.write(folder.resolve("all.gif")))
                .isInstanceOf(BadInput.class)
                .hasMessageContainingAll(".html", ".zip");
    }

    private static Map<String, String> entries(Path file) throws IOException {
        Map<String, String> entries = new LinkedHashMap<>();
        try (ZipInputStream zip = new ZipInputStream(Files.newInputStream(file))) {
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                entries.put(entry.getName(), new String(zip.readAllBytes(), UTF_8));
            }
        }
        return entries;
    }
}
