package dev.hazumi.tools;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BundlerTest {
    private static final String GLUE = """
            export { arithmetic, describe, refuse, answer } from './engine.js';
            export { presets, full } from './presets.js';
            export const loadSibling = () => import('./sibling.mjs');
            export class Element {
              static get observedAttributes() { return ['preset']; }
              constructor() { this.$count = 0; }
              connectedCallback() { return ++this.$count; }
              get paused() { return this.$count?.missing ?? true; }
            }
            """;

    private static final String COMPACT_GLUE =
            "export { describe, refuse, meter, longText } from './engine.js'; export { presets, full } from './presets.js';";

    @TempDir
    static Path folder;

    @BeforeAll
    static void bundleTheSample() throws IOException {
        Path presets = Files.createDirectory(folder.resolve("presets"));
        List<String> names = IntStream.range(0, 11).mapToObj(i -> "p-" + i).toList();
        Files.write(presets.resolve("index.txt"), names);
        for (String name : names) {
            Files.writeString(
                    presets.resolve(name + ".json"),
                    "{\"$schema\":\"x\",\"about\":\"x\",\"knobs\":[{\"about\":\"x\",\"max\":2}]}");
        }
        bundle(Sample.class, GLUE, "sample.mjs");
        bundle(CompactSample.class, COMPACT_GLUE, "compact.mjs", Edition.BASIC);
    }

    @Test
    void arithmeticGivesTheSameBitsAsTheJvm() throws Exception {
        Random random = new Random(1);
        List<String> calls = new ArrayList<>();
        List<Double> expected = new ArrayList<>();
        for (int i = 0; i < 350; i++) {
            double[] x = random.doubles(3).toArray();
            calls.add("m.arithmetic(" + i % 7 + "," + x[0] + "," + x[1] + "," + x[2] + ")");
            expected.add(Sample.arithmetic(i % 7, x[0], x[1], x[2]));
        }
        String results = evaluate(calls.stream().collect(joining(",", "[", "].join('\\n')")));
        assertThat(results.lines().map(Double::valueOf)).isEqualTo(expected);
    }

    @Test
    void objectsArraysStringsAndCollectionsBehaveAsOnTheJvm() throws Exception {
        assertThat(evaluate("m.describe(2)")).isEqualTo(Sample.describe(2));
    }

    @Test
    void aJavaExceptionReachesTheCallerAsAnErrorWithItsMessage() throws Exception {
        assertThat(evaluate("await (async () => m.refuse(3))().catch(e => e instanceof Error && e.message)"))
                .isEqualTo("count 3 is out of range");
    }

    @Test
    void arraysAndCallbacksCrossToTheHostAndBack() throws Exception {
        assertThat(evaluate(
                        "(o => [...m.answer(o, [10, 20], ['', 'abc']), o.listener(1)])({data: Float64Array.of(1, 2)})"))
                .isEqualTo("10,20,25");
    }

    @Test
    void aCompactModuleBehavesAsTheJvmDoes() throws Exception {
        assertThat(evaluate("[0, 1, 2, 7].map(c.describe).join(' ')"))
                .isEqualTo(IntStream.of(0, 1, 2, 7)
                        .mapToObj(CompactSample::describe)
                        .collect(joining(" ")));
        assertThat(evaluate("await (async () => c.refuse(3))().catch(e => e instanceof Error && e.message)"))
                .isEqualTo("3 is too many");
    }

    @Test
    void anExportedMethodHasItsObject() throws Exception {
        assertThat(evaluate("(meter => [meter.add(2), meter.add(3), c.meter().add(1)])(c.meter())"))
                .isEqualTo("2,5,1");
    }

    @Test
    void aLongStringComesThroughWhole() throws Exception {
        assertThat(evaluate("c.longText(1)")).isEqualTo(CompactSample.longText(1));
    }

    @Test
    void aCollectionThatACompactModuleLacksFailsTheBuild() {
        assertThatThrownBy(() -> bundle(Sample.class, GLUE, "lacking.mjs", Edition.FULL))
                .hasMessageContaining("a compact module lacks");
    }

    @Test
    void handWrittenClassesKeepTheirNames() throws Exception {
        assertThat(evaluate(
                        "[m.Element.observedAttributes, new m.Element().connectedCallback(), new m.Element().paused]"))
                .isEqualTo("preset,1,true");
    }

    @Test
    void aSiblingModuleIsImportedAtRunTime() throws Exception {
        Files.writeString(folder.resolve("sibling.mjs"), "export const name = 'sibling';");
        assertThat(evaluate("(await m.loadSibling()).name")).isEqualTo("sibling");
    }

    @Test
    void theBasicModuleHasTheFirstTenPresetsWithoutTheirDocumentation() throws Exception {
        assertThat(evaluate("[c.full, Object.keys(c.presets).length, JSON.stringify(c.presets['p-9'])]"))
                .isEqualTo("false,10,{\"knobs\":[{\"max\":2}]}");
    }

    @Test
    void aBundleIsWrittenAgainOnlyWhenAnInputHasChanged() throws IOException {
        Path output = bundle(Sample.Reflective.class, "export const edition = 1;", "edition.mjs");
        Files.setLastModifiedTime(output, FileTime.fromMillis(0));
        bundle(Sample.Reflective.class, "export const edition = 1;", "edition.mjs");
        assertThat(Files.getLastModifiedTime(output).toMillis()).isZero();
        assertThat(bundle(Sample.Reflective.class, "export const edition = 234;", "edition.mjs"))
                .content()
                .contains("234");
    }

    @Test
    void reflectionFailsTheBuild() {
        assertThatThrownBy(() -> bundle(Sample.Reflective.class, "export { isText } from './engine.js';", "bad.mjs"))
                .hasMessageContaining("not available in the browser");
    }

    private static Path bundle(Class<?> entry, String glue, String name) throws IOException {
        return bundle(entry, glue, name, Edition.STUDIO);
    }

    private static Path bundle(Class<?> entry, String glue, String name, Edition edition) throws IOException {
        Path script = Files.createDirectories(folder.resolve(name + " source")).resolve("main.js");
        Files.writeString(script, glue);
        Path output = folder.resolve(name);
        new Bundler(
                        entry.getName(),
                        script,
                        folder.resolve("presets"),
                        edition,
                        List.of(Path.of("target/test-classes")))
                .writeIfStale(output, folder.resolve("work"));
        return output;
    }

    private static String evaluate(String expression) throws IOException, InterruptedException {
        Path script = folder.resolve("run.mjs");
        Files.writeString(
                script,
                "import * as m from './sample.mjs'; import * as c from './compact.mjs'; process.stdout.write(String("
                        + expression + "));");
        Process node = new ProcessBuilder("node", "--disallow-code-generation-from-strings", script.toString())
                .redirectErrorStream(true)
                .start();
        String output = new String(node.getInputStream().readAllBytes(), UTF_8);
        assertThat(node.waitFor()).as(output).isZero();
        return output;
    }
}
