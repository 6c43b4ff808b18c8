package dev.hazumi.e2e.element;

import static dev.hazumi.e2e.element.Site.number;
import static dev.hazumi.e2e.element.Site.run;
import static dev.hazumi.e2e.element.Site.text;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import dev.hazumi.e2e.harness.Command;
import dev.hazumi.e2e.harness.Tab;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The element's sources, properties, methods and events. */
class ApiTest extends OnASite {

    @Test
    void aKnobChangesThePlayingSceneWithoutARestart(Tab tab) throws Exception {
        Page page = site.preset(tab, "wall-bounce");
        String before = text(page, "play(40); return state()");
        assertThat(text(page, "scene.knobs = {'look.colors': ['#102030']}; await settle(); return state()"))
                .isEqualTo(before);
        assertThat(number(page, "return count((r, g, b, a) => a === 255 && r < 60 && g < 60)"))
                .isGreaterThan(1000);
        assertThat(number(page, "scene.setAttribute('knobs', '{\"count\": 9}'); return scene.balls().length"))
                .isEqualTo(9);
        assertThat(text(page, "return [scene.time > 0.6, events]")).isEqualTo("[true, [load]]");
    }

    @Test
    void aWrongKnobIsNamedAndTheSceneGoesOn(Tab tab) throws Exception {
        Page page = site.preset(tab, "hero");
        assertThat(text(page, "scene.knobs = {count: -3}; await settle(); return events"))
                .contains("count", "-3");
        assertThat(number(page, "play(11); return scene.time")).isCloseTo(0.16, within(1e-9));
        assertThat(tab.errors()).hasSize(1);
    }

    @Test
    void itPausesSeeksResetsAndTakesAndGivesUpBalls(Tab tab) throws Exception {
        Page page = site.scene(tab, "{balls: [{position: [20, 100], velocity: [100, 0]}]}");
        assertThat(number(page, "scene.pause(); scene.seek(1.6); await settle(); play(9); return scene.balls()[0].x"))
                .isCloseTo(180, within(1e-6));
        assertThat(
                        text(
                                page,
                                "const added = scene.addBall({radius: 5}); scene.removeBall(0); return [added, scene.balls().map((one) => one.radius)]"))
                .isEqualTo("[1, [5]]");
        assertThat(text(page, "try { scene.addBall({radius: -5}) } catch (error) { return error.message }"))
                .contains("radius");
        assertThat(text(
                        page,
                        "scene.reset(); scene.play(); return [scene.time, scene.balls().map((one) => one.x), events]"))
                .isEqualTo("[0, [20], [load, pause, play]]");
    }

    @Test
    void aListenerFromBeforeTheUpgradeHearsEveryImpactThatSimulationHas(Tab tab) throws Exception {
        Page page = site.open(
                tab,
                "<hazumi-scene id=scene preset=hero></hazumi-scene><script>heard = []; scene.addEventListener('impact', (event) => heard.push(event.detail))</script>");
        assertThat(text(page, """
 play(61);
 const simulation = new (await import('/hazumi.js')).Simulation('hero');
 const expected = Array.from({length: 60}, () => (simulation.step(), simulation.impacts())).flat();
 return [heard.length > 60, JSON.stringify(heard) === JSON.stringify(expected)]""")).isEqualTo("[true, true]");
    }

    @Test
    void withNobodyListeningImpactsCostAtMostOneEventAStep(Tab tab) throws Exception {
        Page page = site.scene(tab, "{balls: [{count: 300, radius: 3, speed: 300}]}");
        assertThat(number(page, "let sent = 0; scene.dispatchEvent = () => sent++; play(21); return sent"))
                .isLessThanOrEqualTo(20);
    }

    @Test
    void aResponseThatComesLateIsIgnored(Tab tab) throws Exception {
        site.write("new.json", "{\"balls\": [{\"count\": 2}]}");
        Page page = site.preset(tab, "hero");
        List<Route> held = new ArrayList<>();
        page.route("**/old.json", held::add);
        run(page, "scene.src = 'old.json'; window.old = scene.ready; scene.src = 'new.json'; await settle()");
        page.waitForCondition(() -> !held.isEmpty());
        held.get(0).fulfill(new Route.FulfillOptions().setBody("{}"));
        assertThat(number(page, "await old; return scene.balls().length")).isEqualTo(2);
    }

    @ParameterizedTest
    @ValueSource(strings = {"gone.json gone.json: HTTP 404", "comment.json JSON", "wrong.json balls[0].radius: -1"})
    void aMissingOrInvalidFileGivesOneEventAndOneMessageThatNameTheCause(String problem, Tab tab) throws Exception {
        site.write("comment.json", "{ // not strict\n}");
        site.write("wrong.json", "{\"balls\": [{\"radius\": -1}]}");
        Page page = site.open(
                tab, "<hazumi-scene id=scene src=" + problem.split(" ", 2)[0] + "><img alt=Still></hazumi-scene>");
        String cause = problem.split(" ", 2)[1];
        assertThat(text(page, "scene.pause(); scene.play(); await settle(); return events.slice(0, -2).join('|')"))
                .contains(cause)
                .doesNotContain("|");
        // The browser itself also logs a failed request.
        assertThat(tab.errors())
                .filteredOn(error -> !error.startsWith("Failed to load resource"))
                .singleElement()
                .asString()
                .contains(cause);
        assertThat(page.isVisible("img")).isTrue();
        assertThat(number(page, "scene.src = null; scene.preset = 'hero'; await settle(); return requested()"))
                .isEqualTo(1);
    }

    @Test
    void aChildScriptHoldsTheSceneAndAnElementWithoutAnyIsSilent(Tab tab) throws Exception {
        Page page = site.open(tab, """
 <hazumi-scene id=scene><script type="application/json">{"balls": [{"count": 3}]}</script></hazumi-scene>
 <hazumi-scene></hazumi-scene>""");
        assertThat(text(page, "return [scene.balls().length, events]")).isEqualTo("[3, [load]]");
    }

    @Test
    void theTenPresetsFetchTheSmallModuleAloneAndOthersTheFullOne(Tab tab) throws Exception {
        Page page = site.preset(tab, "hero");
        assertThat(text(page, """
 const drawn = [];
 for (scene.preset of Object.keys((await import('/hazumi.js')).presets)) {
   scene.seek(1); await scene.ready; drawn.push(count() > 0);
 }
 return drawn.filter(Boolean).length""")).isEqualTo("10");
        assertThat(tab.requests()).noneMatch(url -> url.contains("full"));
        assertThat(number(page, "scene.preset = 'tag-cloud'; await settle(); return count()"))
                .isPositive();
        assertThat(tab.requests()).anyMatch(url -> url.endsWith("/hazumi-full.js"));
        assertThat(tab.errors()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{obstacles: [{segment: [[20, 100], [300, 100]], thickness: 9}]}",
                "{balls: [{label: 'Hi'}]}",
                "{loader: {label: 'Hi'}}",
                "{balls: [{count: 300, radius: 2}, {count: 101, radius: 2}]}"
            })
    void whatOnlyTheFullModuleDrawsFetchesIt(String json, Tab tab) throws Exception {
        Page page = site.preset(tab, "hero");
        assertThat(number(page, "scene.scene = " + json + "; await settle(); return count()"))
                .isPositive();
        assertThat(tab.requests()).anyMatch(url -> url.endsWith("/hazumi-full.js"));
        assertThat(tab.errors()).isEmpty();
    }

    @Test
    void ballsAddedDuringPlayMayBecomeACrowdInTheSmallModule(Tab tab) throws Exception {
        Page page = site.preset(tab, "wall-bounce");
        assertThat(number(page, "scene.addBall({count: 600, radius: 2}); play(3); return scene.balls().length"))
                .isEqualTo(605);
        assertThat(tab.requests()).noneMatch(url -> url.contains("full"));
    }

    @Test
    void aKnobThatNeedsTheFullModuleKeepsTheScenesPlace(Tab tab) throws Exception {
        Page page = site.preset(tab, "wall-bounce");
        String before = text(page, "play(40); return state()");
        assertThat(text(page, "scene.knobs = {'look.trail.seconds': 0.3}; await settle(); return state()"))
                .isEqualTo(before);
        assertThat(tab.errors()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"hazumi.js", "hazumi-full.js"})
    void eitherModuleWorksAloneAndBothTwiceOnOnePage(String first, Tab tab) throws Exception {
        Page page = site.visit(tab, "<hazumi-scene id=scene preset=hero></hazumi-scene>");
        assertThat(number(page, "await import('/" + first + "'); await settle(); return count()"))
                .isPositive();
        assertThat(number(page, """
 const modules = await Promise.all(['/hazumi.js?again', '/hazumi-full.js?again'].map((url) => import(url)));
 scene.preset = 'tag-cloud'; await settle();
 return modules.filter((module) => scene instanceof module.HazumiScene).length""")).isEqualTo(2);
        assertThat(tab.errors()).isEmpty();
    }

    @Test
    void onAServerTheSmallModuleSimulatesLabelsAndRefusesWhatItWouldGetWrong() throws Exception {
        site.write("package.json", "{\"type\": \"module\"}");
        Path script = site.write("server.js", """
 import * as small from './hazumi.js';
 import * as full from './hazumi-full.js';
 const after = ({Simulation}, scene) => {
   const simulation = new Simulation(scene);
   simulation.step(99);
   return JSON.stringify(simulation.balls());
 };
 const labelled = {balls: [{count: 9, speed: 90, label: 'Hi'}], obstacles: [{circle: [99, 99]}]};
 console.log(after(small, labelled) === after(full, labelled));
 try { after(small, {container: {ring: [160, 100], radius: 90}}); } catch (error) { console.log(error.message); }
 """);
        assertThat(Command.of("node", script).run().succeeded().out().lines())
                .containsExactly("true", "container: unknown key, or it needs hazumi-full.js");
    }

    @Test
    void aBrowserModuleNamesTheFirstMistakeByItsPathAndValue() throws Exception {
        site.write("package.json", "{\"type\": \"module\"}");
        Path script = site.write("mistakes.js", """
 import {Simulation} from './hazumi-full.js';
 for (const [scene, knobs] of [
   [{balls: [{}, {radius: -1}]}], [{size: [1, 2, 3]}], [{seed: 1.5}], [{look: {shading: 'matt'}}], [{walls: {top: 0}}],
   [{bals: []}], ['constructor'], ['hero', {count: 500}], ['hero', {'balls[7].radius': 5}], ['hero', {toString: 1}],
 ]) {
   try { new Simulation(scene, knobs); } catch (error) { console.log(error.message); }
 }
 """);
        assertThat(Command.of("node", script).run().succeeded().out().lines())
                .containsExactly(
                        "balls[1].radius: -1 is outside 0.1 to 1000000",
                        "size: a length of 3 is outside 2 to 2",
                        "seed: expected a whole number, got 1.5",
                        "look.shading: expected one of its choices, got \"matt\"",
                        "walls.top: expected true or false, got 0",
                        "bals: unknown key",
                        "preset: unknown preset \"constructor\"",
                        "set.count: 500 is outside 0 to 110",
                        "set.balls[7].radius: the scene has no balls[7].radius",
                        "set.toString: unknown key");
    }

    @Test
    void itRunsUnderAStrictContentSecurityPolicy(Tab tab, @TempDir Path folder) throws Exception {
        try (Site strict = new Site(
                folder, Map.of("Content-Security-Policy", "default-src 'self'; require-trusted-types-for 'script'"))) {
            strict.write("scene.json", "{\"balls\": [{\"label\": \"Hi\"}]}");
            Page page = strict.visit(
                    tab,
                    "<hazumi-scene id=scene preset=hero></hazumi-scene><hazumi-scene src=scene.json></hazumi-scene>"
                            + Site.MODULE);
            assertThat(text(page, "await settle(); play(9); return [events, count() > 0, scene.offsetHeight > 0]"))
                    .isEqualTo("[[load, load], true, true]");
            assertThat(tab.errors()).isEmpty();
        }
    }
}
