package dev.hazumi.export.vector;

import static dev.hazumi.export.Scenes.preset;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.networknt.schema.InputFormat;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.hazumi.core.scene.JsonText;
import dev.hazumi.core.scene.JvmHost;
import dev.hazumi.core.scene.Node;
import dev.hazumi.export.BadInput;
import dev.hazumi.export.ExportOptions;
import dev.hazumi.export.Exports;
import dev.hazumi.export.LoadedScene;
import dev.hazumi.export.read.SceneLoader;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class VectorExporterTest {
    private static final String SCHEMA = "HAZUMI_LOTTIE_SCHEMA";
    private static final String LABEL = "</script><b>&\"'${x} */ #{x} </style> \\";

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"staggered-jump, .css, 1200", "staggered-jump, .json, 2500", "gravity-drop, .css, 3000"})
    void smallLoopsKeepWithinTheirGzippedSizes(String preset, String extension, int bytes) throws IOException {
        ByteArrayOutputStream zipped = new ByteArrayOutputStream();
        try (GZIPOutputStream out = new GZIPOutputStream(zipped)) {
            out.write(export(preset(preset), extension).getBytes(UTF_8));
        }

        assertThat(zipped.size()).isLessThanOrEqualTo(bytes);
    }

    @ParameterizedTest
    @ValueSource(strings = {"staggered-jump", "ring-spinner", "grid-ripple"})
    void theDotsOfALoaderShareTheirKeyframes(String preset) throws IOException {
        // At most a place, a size and an opacity for the dots and for what goes with them, and the gentle fade.
        assertThat(export(preset(preset), ".css").lines().filter(line -> line.startsWith("@keyframes")))
                .hasSizeBetween(2, 7);
    }

    @ParameterizedTest
    @ValueSource(strings = {".css", ".scss", ".svg"})
    void aLoaderOfAnyLengthIsWrittenAsOnePeriod(String extension) throws IOException {
        LoadedScene scene = preset("staggered-jump");
        String period = export(scene, extension);

        for (double seconds : new double[] {1.31, 13, 600}) {
            assertThat(export(scene, ExportOptions.DEFAULTS.withSeconds(seconds), extension))
                    .isEqualTo(period);
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {59.8, 60})
    void aLongLottieOfALoaderHoldsItsPeriodOnce(double seconds) throws IOException {
        LoadedScene scene = preset("staggered-jump");
        String lottie = export(scene, ExportOptions.DEFAULTS.withSeconds(seconds), ".json");

        assertThat(json(lottie).get("op").asDouble()).isCloseTo(60 * seconds, within(1e-6));
        assertThat(lottie).hasSizeLessThan(2 * export(scene, ".json").length());
    }

    @Test
    void onlyALoadersPeriodCountsTowardsTheLimitOfBallsAndSeconds() throws IOException {
        LoadedScene scene = scene("{\"loader\":{\"count\":100,\"layout\":\"grid\"}}");

        assertThat(json(export(scene, ExportOptions.DEFAULTS.withSeconds(100), ".json"))
                        .get("op")
                        .asInt())
                .isEqualTo(6000);
    }

    @Test
    void keyframesHoldOnlyTransformAndOpacity() throws IOException {
        String keyframes = String.join(
                "",
                export(preset("elastic-collision"), ".css")
                        .lines()
                        .filter(line -> line.startsWith("@keyframes"))
                        .toList());

        assertThat(Pattern.compile("([a-z-]+):").matcher(keyframes).results().map(found -> found.group(1)))
                .containsOnly("transform", "opacity", "animation-timing-function");
    }

    @Test
    void aLottieHasWholeFramesAndTheLengthAndWidthThatWereAsked() throws IOException {
        ExportOptions options =
                ExportOptions.DEFAULTS.withSeconds(2.51).withFps(30).withWidth(640);
        JsonNode lottie = json(export(preset("wall-bounce"), options, ".json"));

        assertThat(lottie.get("op").toString()).isEqualTo("75");
        assertThat(75 / lottie.get("fr").asDouble()).isCloseTo(2.51, within(1e-6));
        assertThat(List.of(lottie.get("w").asInt(), lottie.get("h").asInt())).containsExactly(640, 400);
        assertThat(lottie.get("ver").asInt()).isEqualTo(10001);
        assertThat(lottie.findValues("k").stream().filter(keys -> keys.path(0).has("t")))
                .isNotEmpty()
                .allSatisfy(keys -> assertThat(
                                keys.valueStream().map(key -> key.get("t").asDouble()))
                        .isSorted());
    }

    @Test
    void usersTextEndsNoCommentElementOrString() throws IOException {
        String text = JsonText.compact(Node.of(LABEL));
        LoadedScene scene = scene("{\"title\":" + text + ",\"balls\":[{\"label\":" + text + "}]}");

        for (String extension : List.of(".css", ".scss")) {
            String sheet = export(scene, extension);
            assertThat(sheet).containsOnlyOnce("*/").doesNotContain("</style", "</script", "#{x}");
            assertThat(VectorLoop.markupOf(sheet)).startsWith("<div").endsWith("</div>");
        }
        String lottie = export(scene, ".json");
        assertThat(lottie).doesNotContain("<");
        assertThat(json(lottie).findValuesAsString("nm")).containsSequence(LABEL, LABEL);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{}",
                "{\"balls\":[{\"radius\":0.1,\"speed\":3}],\"size\":[2,1]}",
                "{\"balls\":[{\"speed\":100000}],\"gravity\":[0,100000],\"walls\":false}",
                "{\"balls\":[{\"delay\":100,\"emit\":true}]}",
                "{\"loader\":{\"fps\":480,\"jump\":{\"riseFrames\":1,\"fall\":[1,0,1,0]}}}",
                "{\"loader\":{\"fps\":480,\"keyframes\":[{\"frame\":0},{\"frame\":0.05,\"lift\":9}]}}",
                "{\"loader\":{\"count\":1,\"jump\":{\"height\":0},\"droplet\":false}}"
            })
    void scenesAtTheEdgesOfTheFormatExportAtAnyLength(String text) throws IOException {
        ExportOptions usual = ExportOptions.DEFAULTS;
        for (ExportOptions options : List.of(usual, usual.withSeconds(0.01), usual.withSeconds(2))) {
            assertThat(export(scene(text), options, ".css")).contains("role=\"img\"");
            assertThat(export(scene(text), options, ".svg")).endsWith("</svg>\n");
            assertThat(json(export(scene(text), options, ".json")).get("layers"))
                    .isNotEmpty();
        }
    }

    @Test
    void tooManyBallsAreRefusedWithTheFormatsThatTakeThem() {
        assertThatThrownBy(() -> export(preset("ball-pit"), ".svg"))
                .isInstanceOf(BadInput.class)
                .hasMessageContainingAll("1000 balls", ".html", ".mp4");
    }

    @Test
    void tooLongALoopIsRefusedWithTheLengthThatFits() {
        LoadedScene scene = scene("{\"balls\":[{\"count\":100,\"radius\":3}]}");

        assertThatThrownBy(() -> export(scene, ExportOptions.DEFAULTS.withSeconds(600), ".json"))
                .isInstanceOf(BadInput.class)
                .hasMessageContainingAll("--seconds 60", ".mp4");
    }

    @Test
    @EnabledIfEnvironmentVariable(named = SCHEMA, matches = ".+", disabledReason = "needs the Lottie schema's path")
    void everyPresetThatFitsPassesTheLottieSchema() throws IOException {
        Schema schema = SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12)
                .getSchema(Files.readString(Path.of(System.getenv(SCHEMA))));

        assertThat(schema.validate("{\"layers\":[]}", InputFormat.JSON)).isNotEmpty();
        for (String preset : JvmHost.INSTANCE.presetNames()) {
            if (!preset.equals("ball-pit")) {
                assertThat(schema.validate(export(preset(preset), ".json"), InputFormat.JSON))
                        .as(preset)
                        .isEmpty();
            }
        }
        String rounds = export(preset("staggered-jump"), ExportOptions.DEFAULTS.withSeconds(10), ".json");
        assertThat(schema.validate(rounds, InputFormat.JSON)).isEmpty();
    }

    private String export(LoadedScene scene, String extension) throws IOException {
        return export(scene, ExportOptions.DEFAULTS, extension);
    }

    private String export(LoadedScene scene, ExportOptions options, String extension) throws IOException {
        Path file = folder.resolve("loop" + extension);
        Exports.export(scene, options, file);
        return Files.readString(file);
    }

    private static LoadedScene scene(String text) {
        return SceneLoader.text(text.getBytes(UTF_8), "scene.json", null, Node.NONE);
    }

    private static JsonNode json(String text) {
        return JsonMapper.shared().readTree(text);
    }
}
