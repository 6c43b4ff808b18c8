package dev.hazumi.e2e.element;

import static dev.hazumi.e2e.element.Site.number;
import static dev.hazumi.e2e.element.Site.run;
import static dev.hazumi.e2e.element.Site.text;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.microsoft.playwright.Browser.NewContextOptions;
import com.microsoft.playwright.CDPSession;
import com.microsoft.playwright.Page;
import dev.hazumi.e2e.harness.Tab;
import dev.hazumi.e2e.harness.Tabs;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Real mouse, touch and key events. */
class InputTest extends OnASite {

    /** Two balls that hang still, at (200, 200) and (440, 200) of the element. */
    private static final String TWO_BALLS =
            "{drag: true, demo: false, balls: [100, 220].map((x) => ({position: [x, 100], radius: 20})), " + Site.PLAIN
                    + "}";

    private static final String TALL = "<div style=height:3000px></div>";

    @ParameterizedTest
    @ValueSource(strings = {"pointer-repel", "pointer-orbit", "drag-throw", "hero"})
    void anInteractivePresetAnswersTheMouseAFingerAndTheKeys(String preset, Tabs tabs) throws Exception {
        Page page = site.preset(tabs.open(new NewContextOptions().setHasTouch(true)), preset);
        CDPSession devTools = page.context().newCDPSession(page);
        run(page, "scene.knobs = {demo: false}");
        String start = "scene.reset(); await settle(); play(2);";
        String end = "play(20); return state()";
        String alone = text(page, start + end);
        double x = number(page, start + "return 2 * scene.balls()[0].x");
        double y = number(page, "return 2 * scene.balls()[0].y");

        page.mouse().move(x, y);
        page.mouse().down();
        page.mouse().move(x + 8, y - 8);
        assertThat(text(page, end)).as("mouse").isNotEqualTo(alone);
        page.mouse().up();
        page.mouse().move(900, 600);

        run(page, start);
        touch(devTools, "touchStart", x, y);
        assertThat(text(page, end)).as("touch").isNotEqualTo(alone);
        touch(devTools, "touchEnd");

        for (String key : List.of("ArrowLeft", "ArrowUp", "Enter", "Space")) {
            run(page, start + "scene.focus()");
            page.keyboard().press(key);
            assertThat(text(page, "play(20); return state()")).as(key).isNotEqualTo(alone);
        }
    }

    @Test
    void theWheelAndASwipeScrollThePageButAGrabbedBallIsDragged(Tabs tabs) throws Exception {
        Page page = site.open(tabs.open(new NewContextOptions().setHasTouch(true)), Site.element(TWO_BALLS) + TALL);
        CDPSession devTools = page.context().newCDPSession(page);
        swipeUp(devTools, 200, 200);
        assertThat(number(page, "await settle(); play(30); return scene.balls()[0].y"))
                .isCloseTo(40, within(1.0));
        assertThat(number(page, "return scrollY")).isZero();
        touch(devTools, "touchEnd");

        page.mouse().move(320, 300);
        page.mouse().wheel(0, 20);
        page.waitForFunction("scrollY === 20", null, new Page.WaitForFunctionOptions().setPollingInterval(20));
        swipeUp(devTools, 320, 300);
        page.waitForFunction("scrollY > 60", null, new Page.WaitForFunctionOptions().setPollingInterval(20));
    }

    @Test
    void behindAHeadlineBallsAnswerThePointerAndLinksAndButtonsWork(Tabs tabs) throws Exception {
        Page page =
                site.open(tabs.open(new NewContextOptions().setHasTouch(true)), """
 <header style="position:relative;width:640px">%s
  <h1 style="position:absolute;inset:0;margin:0">A headline that covers the whole scene</h1>
  <a href=#more style="position:absolute;left:420px;top:180px;padding:20px">More</a>
  <button style="position:absolute;left:0;top:300px" onclick="this.textContent='Done'">Go</button>
 </header>""".formatted(Site.element(TWO_BALLS)));
        page.touchscreen().tap(440, 200);
        page.waitForURL("**/*#more");
        page.mouse().click(10, 310);
        assertThat(page.textContent("header > button")).isEqualTo("Done");
        drag(page, 200, 200, 100, 20);
        assertThat(number(page, "play(30); return scene.balls()[0].x")).isCloseTo(50, within(1.0));
        assertThat(text(page, "return getSelection() + ''")).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(doubles = {1, 1.25, 2})
    void onAScrolledScaledAndZoomedPageEdgesAreSharpAndThePointerHitsWhatItAppearsTo(double ratio, Tabs tabs)
            throws Exception {
        Page page = site.open(
                tabs.open(new NewContextOptions().setDeviceScaleFactor(ratio)),
                "<div style='margin-top:720px;zoom:1.25'><div style='scale:1.2;transform-origin:0 0'>"
                        + Site.element(TWO_BALLS) + "</div></div>" + TALL);
        assertThat(number(page, "scrollTo(0, 800); await settle(); return canvas().width"))
                .isEqualTo(960 * ratio);
        // Each of the two outlines is about one device pixel wide.
        double outlines = 2 * 2 * Math.PI * 60 * ratio;
        assertThat(number(page, "return count((r, g, b, a) => a > 16 && a < 240)"))
                .isBetween(0.5 * outlines, 1.3 * outlines);
        drag(page, 300, 400, 150, 250);
        assertThat(number(page, "play(30); return scene.balls()[0].x")).isCloseTo(50, within(0.5));
        assertThat(number(page, "return scene.balls()[0].y")).isCloseTo(50, within(0.5));
    }

    @Test
    void aBallLeavesWithThePointersSpeedUnlessItWasHeldStill(Tab tab) throws Exception {
        Page page = site.scene(tab, TWO_BALLS);
        CDPSession devTools = page.context().newCDPSession(page);
        for (double hold : new double[] {0.01, 0.5}) {
            run(page, "scene.reset(); await settle(); play(2)");
            double now = System.currentTimeMillis() / 1000.0;
            mouse(devTools, "mousePressed", 200, now);
            mouse(devTools, "mouseMoved", 220, now + 0.05);
            mouse(devTools, "mouseReleased", 220, now + 0.05 + hold);
            assertThat(number(page, "play(2); return scene.balls()[0].vx"))
                    .isCloseTo(hold < 0.1 ? 200 : 0, within(3.0));
        }
    }

    @Test
    void aDragThatEndsOutsideLetsGo(Tab tab) throws Exception {
        Page page = site.scene(tab, TWO_BALLS);
        run(page, "scene.knobs = {gravity: [0, 0], 'drag.topSpeed': 300}; await settle()");
        drag(page, 200, 200, 200, 600);
        assertThat(number(page, "play(60); return scene.balls()[0].y")).isCloseTo(180, within(0.5));
        page.mouse().up();
        page.mouse().move(600, 380);
        assertThat(number(page, "play(60); return scene.balls()[0].x")).isCloseTo(100, within(0.5));
    }

    @Test
    void aBallStaysInTheHandWhileAKnobTurns(Tab tab) throws Exception {
        Page page = site.scene(tab, TWO_BALLS);
        drag(page, 200, 200, 200, 100);
        run(page, "play(30); scene.knobs = {'look.shading': 'glossy'}; await settle()");
        page.mouse().move(300, 100);
        assertThat(number(page, "play(60); return scene.balls()[0].x")).isCloseTo(150, within(0.5));
    }

    @Test
    void twoFingersHoldTwoBallsAndACancelDropsBoth(Tabs tabs) throws Exception {
        Page page = site.scene(
                tabs.open(new NewContextOptions().setHasTouch(true)), "{gravity: [0, 900], ..." + TWO_BALLS + "}");
        CDPSession devTools = page.context().newCDPSession(page);
        touch(devTools, "touchStart", 200, 200, 440, 200);
        touch(devTools, "touchMove", 100, 100, 540, 140);
        String places = "return scene.balls().map(({x, y}) => Math.round(x) + ' ' + Math.round(y))";
        assertThat(text(page, "await settle(); play(40);" + places)).isEqualTo("[50 50, 270 70]");
        touch(devTools, "touchCancel");
        assertThat(text(page, "await settle(); play(900);" + places)).isEqualTo("[50 180, 270 180]");
    }

    @Test
    void aBallDraggedHardIntoAPileAndTheWallsBreaksNothing(Tab tab) throws Exception {
        Page page = site.scene(
                tab,
                "{gravity: [0, 900], drag: true, demo: false, balls: [{position: [160, 30], radius: 20}, {count: 120, radius: 7, restitution: 0.3}]}");
        drag(page, 320, 60, 320, 80);
        for (int[] to : new int[][] {{320, 700}, {1200, 700}, {0, 700}, {1200, 0}, {0, 710}}) {
            page.mouse().move(to[0], to[1]);
            assertThat(text(page, """
  const faults = [];
  for (let i = 0; i < 60; i++) {
    play(1);
    faults.push(...scene.balls().filter(({x, y, vx, vy}) =>
      !(x > 0 && x < 320 && y > 0 && y < 200 && Math.hypot(vx, vy) < 6000)));
  }
  return faults""")).isEqualTo("[]");
        }
        assertThat(number(page, "return scene.balls()[0].x")).isLessThan(80);
    }

    private static void drag(Page page, double x, double y, double toX, double toY) {
        page.mouse().move(x, y);
        page.mouse().down();
        page.mouse().move(toX, toY);
    }

    private static void mouse(CDPSession devTools, String type, double x, double seconds) {
        Site.send(
                devTools,
                "Input.dispatchMouseEvent",
                Map.of("type", type, "x", x, "y", 200, "button", "left", "clickCount", 1, "timestamp", seconds));
    }

    private static void swipeUp(CDPSession devTools, double x, double y) {
        touch(devTools, "touchStart", x, y);
        for (int i = 1; i <= 6; i++) {
            touch(devTools, "touchMove", x, y - 20 * i);
        }
    }

    /** Takes x and y for each finger. */
    private static void touch(CDPSession devTools, String type, double... places) {
        List<Object> fingers = new ArrayList<>();
        for (int i = 0; i < places.length; i += 2) {
            fingers.add(Map.of("id", i, "x", places[i], "y", places[i + 1]));
        }
        Site.send(devTools, "Input.dispatchTouchEvent", Map.of("type", type, "touchPoints", fingers));
    }
}
