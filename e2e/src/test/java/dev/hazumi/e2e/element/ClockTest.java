package dev.hazumi.e2e.element;

import static dev.hazumi.e2e.element.Site.number;
import static dev.hazumi.e2e.element.Site.run;
import static dev.hazumi.e2e.element.Site.text;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.microsoft.playwright.Browser.NewContextOptions;
import com.microsoft.playwright.CDPSession;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.ReducedMotion;
import dev.hazumi.e2e.harness.Tab;
import dev.hazumi.e2e.harness.Tabs;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** When the element works, and when it does not. */
class ClockTest extends OnASite {

    @ParameterizedTest
    @ValueSource(ints = {30, 60, 144, 240})
    void everyRefreshRateGivesTheSameStateAndANewPictureInEachFrame(int hertz, Tab tab) throws Exception {
        Page page = site.preset(tab, "wall-bounce");
        String expected = text(page, "scene.seek(1); const at = state(); scene.reset(); return at");
        assertThat(number(page, """
 await settle(); play(1);
 const pictures = new Set();
 for (let i = 0; i < %d; i++) {
   play(1, 1000 / %1$d);
   if (i < 12) pictures.add(canvas().toDataURL());
 }
 return pictures.size""".formatted(hertz))).isEqualTo(12);
        assertThat(text(page, "return state()")).isEqualTo(expected);
    }

    @Test
    void aTabThatComesBackAfterTenMinutesCatchesUpATenthOfASecond(Tab tab) throws Exception {
        Page page = site.preset(tab, "hero");
        assertThat(number(page, "play(1); play(1, 600000); return scene.time")).isCloseTo(0.1, within(1e-9));
        assertThat(number(page, "play(1); return scene.time")).isCloseTo(0.116, within(1e-9));
    }

    @Test
    void noFramesAreRequestedWhileItIsOffScreenHiddenOrPaused(Tab tab) throws Exception {
        Page page = site.preset(tab, "hero");
        Map.of(
                        "scene.style.marginTop = '3000px'",
                        "scene.style.marginTop = 0",
                        "scene.hidden = true",
                        "scene.hidden = false",
                        "document.body.style.visibility = 'hidden'",
                        "document.body.style.visibility = ''",
                        "scene.pause()",
                        "scene.play()",
                        "hide(true)",
                        "hide(false)")
                .forEach((stop, start) -> {
                    String change = """
   const hide = (value) => {
     Object.defineProperty(document, 'hidden', {value, configurable: true});
     document.dispatchEvent(new Event('visibilitychange'));
   };
   %s; await settle(); return requested()""";
                    assertThat(number(page, change.formatted(stop))).as(stop).isZero();
                    assertThat(number(page, change.formatted(start))).as(start).isEqualTo(1);
                });
    }

    @Test
    void aSceneThatComesToRestSaysSoOnceAndRequestsNoFrames(Tab tab) throws Exception {
        Page page = site.scene(tab, "{gravity: [0, 900], balls: [{restitution: 0.3}]}");
        assertThat(number(page, "play(400); await settle(); return requested()"))
                .isZero();
        assertThat(text(page, "return events")).isEqualTo("[load, rest]");
        assertThat(number(page, "scene.addBall({position: [30, 30]}); await settle(); return requested()"))
                .isEqualTo(1);
    }

    @Test
    void ofTwentyScenesOnlyThoseInViewDoAnyWork(Tab tab) throws Exception {
        Page page = site.open(tab, "<hazumi-scene preset=hero style=height:500px></hazumi-scene>".repeat(20));
        String moving = """
 await settle();
 const all = [...document.querySelectorAll('hazumi-scene')];
 const before = all.map((one) => one.time);
 play(5);
 return all.flatMap((one, i) => one.time > before[i] ? [i] : []) + ' ' + requested()""";
        assertThat(text(page, moving)).isEqualTo("0,1 2");
        assertThat(text(page, "scrollTo(0, 5100);" + moving)).isEqualTo("10,11 2");
    }

    @Test
    void aThousandMountsLeaveNothingBehind(Tab tab) throws Exception {
        Page page = site.open(tab, "<main></main>");
        CDPSession devTools = page.context().newCDPSession(page);
        String mount = """
 window.made = [];
 const main = document.querySelector('main');
 main.style.cssText = 'display:grid;grid-template-columns:repeat(20,24px)';
 for (let round = 0; round < %d; round++) {
   const all = Array.from({length: 200}, (_, i) => Object.assign(document.createElement('hazumi-scene'),
     {scene: {balls: [{}], drag: true, ...(i %% 2 ? {tilt: true, page: {selector: 'h1'}} : {})}}));
   // Twice, as React's strict mode does.
   main.replaceChildren(...all);
   main.replaceChildren(...all);
   await settle();
   play(2);
   made.push(...all.map((one) => new WeakRef(one)));
   main.replaceChildren();
 }
 await settle()""";
        run(page, mount.formatted(1));
        int listeners = listenersAfterCollecting(devTools);
        run(page, mount.formatted(5));
        assertThat(listenersAfterCollecting(devTools)).isEqualTo(listeners);
        assertThat(text(page, "return [requested(), made.length, made.filter((one) => one.deref()).length]"))
                .isEqualTo("[0, 1000, 0]");
        assertThat(tab.errors()).isEmpty();
    }

    private static int listenersAfterCollecting(CDPSession devTools) {
        devTools.send("HeapProfiler.collectGarbage");
        devTools.send("HeapProfiler.collectGarbage");
        return devTools.send("Memory.getDOMCounters").get("jsEventListeners").getAsInt();
    }

    @Test
    void reducedMotionIsFollowedAtOnceWithAStillThatAnswersTheKeys(Tab tab) throws Exception {
        Page page = site.preset(tab, "hero");
        page.emulateMedia(new Page.EmulateMediaOptions().setReducedMotion(ReducedMotion.REDUCE));
        assertThat(number(page, "await settle(); return requested()")).isZero();
        assertThat(number(page, "return count()")).isGreaterThan(20_000);
        String still = text(page, "scene.focus(); return state()");
        page.keyboard().press("ArrowLeft");
        assertThat(text(page, "play(20); return state()")).isNotEqualTo(still);
        assertThat(number(page, "play(400); return requested()")).isZero();
        page.emulateMedia(new Page.EmulateMediaOptions().setReducedMotion(ReducedMotion.NO_PREFERENCE));
        assertThat(number(page, "await settle(); return requested()")).isEqualTo(1);
    }

    @Test
    void withReducedMotionALoaderFadesWithoutMoving(Tabs tabs) throws Exception {
        Page page = site.preset(
                tabs.open(new NewContextOptions().setReducedMotion(ReducedMotion.REDUCE)), "staggered-jump");
        String inked = "count((r, g, b, a) => a > 40)";
        double before = number(page, "return " + inked);
        String picture = text(page, "return canvas().toDataURL()");
        assertThat(number(page, "play(40); return " + inked)).isCloseTo(before, within(0.03 * before));
        assertThat(text(page, "return canvas().toDataURL()")).isNotEqualTo(picture);
    }
}
