package dev.hazumi.e2e.element;

import static dev.hazumi.e2e.element.Site.text;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import dev.hazumi.e2e.harness.Project;
import dev.hazumi.e2e.harness.Tab;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What someone with a keyboard or a screen reader meets. */
class AccessTest extends OnASite {

    private static final String PAGE = """
 <main><h1>Scenes</h1><a href=#top>Before</a>
  <hazumi-scene id=decoration preset=hero decorative></hazumi-scene>
  <hazumi-scene id=loader preset=staggered-jump label="Saving"></hazumi-scene>
  <hazumi-scene id=own preset=wall-bounce own-controls></hazumi-scene>
  <hazumi-scene id=scene preset=drag-throw></hazumi-scene>
 <a href=#top>After</a></main><style>hazumi-scene{width:160px!important}</style>""";

    @Test
    void eachKindOfSceneHasItsRoleAndAxeFindsNothing(Tab tab) throws Exception {
        Page page = site.open(tab, PAGE);
        assertThat(page.locator("#decoration").ariaSnapshot()).doesNotContain("Hero", "application");
        assertThat(page.locator("#loader").ariaSnapshot())
                .contains("status \"Saving\"")
                .doesNotContain("button");
        assertThat(page.locator("#own").ariaSnapshot())
                .contains("img \"Wall bounce\"")
                .doesNotContain("button");
        assertThat(page.locator("#scene").ariaSnapshot())
                .contains("application \"Drag and throw\"", "button \"Pause animation\"");
        page.addScriptTag(
                new Page.AddScriptTagOptions().setPath(Project.nodeModules().resolve("axe-core/axe.min.js")));
        assertThat(text(page, "return (await axe.run()).violations.map((violation) => violation.id)"))
                .isEqualTo("[]");
    }

    @Test
    void tabPassesThroughTheInteractiveSceneWithARingAndItsButtonPausesIt(Tab tab) throws Exception {
        Page page = site.open(tab, PAGE);
        String focused =
                "const outer = document.activeElement; return (outer.shadowRoot?.activeElement.localName ?? outer.text) + outer.id";
        List<String> stops = new ArrayList<>();
        for (int i = 0; i < 4; i++) {
            page.keyboard().press("Tab");
            stops.add(text(page, focused));
            if (i == 1) {
                assertThat(text(page, "return getComputedStyle(canvas()).outlineStyle"))
                        .isNotEqualTo("none");
            } else if (i == 2) {
                page.keyboard().press("Space");
            }
        }
        assertThat(stops).containsExactly("Before", "canvasscene", "buttonscene", "After");
        assertThat(text(page, "return [scene.paused, scene.shadowRoot.querySelector('button').ariaPressed]"))
                .isEqualTo("[true, true]");
    }

    @Test
    void aDecorationCanBePausedByThePointerAndTakesNoFocus(Tab tab) throws Exception {
        Page page = site.open(tab, "<hazumi-scene id=scene preset=hero decorative></hazumi-scene>");
        page.mouse().click(620, 20);
        assertThat(text(page, "scene.focus(); return [scene.paused, document.activeElement.localName]"))
                .isEqualTo("[true, body]");
    }
}
