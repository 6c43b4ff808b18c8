package dev.hazumi.editor.share;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hazumi.core.scene.InvalidScene;
import dev.hazumi.editor.OnJvm;
import dev.hazumi.editor.Session;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ShareLinkTest {
    @Test
    void aLinkOfTheFirstReleaseStillOpens() {
        Session session = OnJvm.session("{}");

        session.openLink(
                "https://example.org/studio/#v1.eJyrVirJLMlJVbJSerpn3-PG_Uo6SulFiWWZJZVKVtEGOpYGBrE6SkmJOTnFQH61UnJ-aV6JkpWxjlJRYkpmKVDQQM-wNrYWALPpGL8");

        assertThat(session.wholeJson())
                .isEqualTo(
                        "{ \"title\": \"弾み\", \"gravity\": [0, 900], \"balls\": [{ \"count\": 3, \"radius\": 0.1 }] }");
    }

    @Test
    void aLinkHoldsThePresetItselfSoThatALaterChangeToItDoesNotShow() {
        Session sender = OnJvm.session("preset: hero\nset: {count: 9}");
        Session receiver = OnJvm.session("{}");

        receiver.openLink(ShareLink.fragment(sender.wholeJson()));

        assertThat(receiver.wholeJson())
                .isEqualTo(sender.wholeJson())
                .doesNotContain("preset")
                .contains("\"count\": 9");
    }

    @Test
    void aLinkThatIsCutShortAnywhereSaysSo() {
        String link = ShareLink.fragment("{\"seed\": 12345, \"title\": \"Whole\"}");
        for (int length = 3; length < link.length(); length++) {
            String cut = link.substring(0, length);
            assertThatThrownBy(() -> ShareLink.json(cut)).hasMessageContaining("cut short");
        }
    }

    @Test
    void aNewerLinkAndOneThatUnpacksWithoutEndAreRefused() {
        String bomb = ShareLink.fragment(" ".repeat(ShareLink.LARGEST + 1));

        assertThatThrownBy(() -> ShareLink.json("#v2.abc")).hasMessageContaining("newer");
        assertThatThrownBy(() -> ShareLink.json(bomb)).hasMessageContaining("more than 16 MB");
    }

    @ParameterizedTest
    @ValueSource(strings = {"private.png", "../private.png", "https://example.org/a.png", "//example.org/a.png"})
    void aLinkCannotNameAFileOrAnAddress(String source) {
        Session session = OnJvm.session("{}");
        List<String> requested = new ArrayList<>();
        session.draft.images.request = requested::add;
        String link = ShareLink.fragment("{\"balls\": [{\"image\": \"" + source + "\"}]}");

        assertThatThrownBy(() -> session.openLink(link)).isInstanceOf(InvalidScene.class);

        assertThat(requested).isEmpty();
        assertThat(session.draft.text()).isEqualTo("{}");
    }
}
