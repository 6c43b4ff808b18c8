package dev.hazumi.editor.document;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hazumi.core.scene.InvalidScene;
import dev.hazumi.core.scene.JsonText;
import dev.hazumi.core.scene.Node;
import dev.hazumi.editor.Keepsake;
import dev.hazumi.editor.OnJvm;
import dev.hazumi.editor.Session;
import org.junit.jupiter.api.Test;

class DraftTest {
    private static final String IMAGE = "data:image/png;base64," + "QUJD".repeat(500);

    @Test
    void theChangesOfOneGestureAreOneStepOfUndo() {
        Draft draft = draft("{\"seed\": 1}");
        set(draft, "seed", 2, "drag");
        set(draft, "seed", 3, "drag");
        draft.history().seal();
        set(draft, "seed", 4, "drag");

        draft.go(-1);
        assertThat(draft.text()).isEqualTo("{\"seed\": 3}");
        draft.go(-1);
        assertThat(draft.take().root().get("seed").number()).isEqualTo(1);
        draft.go(1);
        set(draft, "seed", 9, "");
        assertThat(draft.history().canGo(1)).isFalse();
    }

    @Test
    void anEditThatWouldBeInvalidChangesNothing() {
        Draft draft = draft("{\"balls\": [{\"count\": 3}]}");

        assertThatThrownBy(() -> set(draft, "balls[0].count", 5000, "")).isInstanceOf(InvalidScene.class);

        assertThat(draft.text()).isEqualTo("{\"balls\": [{\"count\": 3}]}");
    }

    @Test
    void mistakesHaveTheirLinesWhileTheLastValidSceneStays() {
        Draft draft = draft("seed: 7\n");
        draft.type("seed: 8\nballs:\n  - radius: -1\n    colour: red\n", "");

        assertThat(draft.mistakes()).extracting(Mistake::line).containsExactly(3, 4);
        assertThat(draft.mistakes().get(1).message()).contains("did you mean \"color\"");
        assertThat(draft.take().root().get("seed").number()).isEqualTo(7);
        assertThatThrownBy(() -> set(draft, "seed", 2, "")).hasMessageContaining("mistake");
    }

    @Test
    void aMistakeComesWithTheCommandLinesAdvice() {
        assertThat(draft("look: {background: tomatoe}").mistakes().get(0).message())
                .contains("did you mean \"tomato\"");
    }

    @Test
    void aSceneOnAPresetStaysOneAndKeepsKnobsUnderSet() {
        Draft draft = draft("{ \"preset\": \"hero\" }");

        draft.turn("count", Node.of(12), "");
        set(draft, "look.outline", 0.1, "");

        assertThat(draft.text())
                .isEqualTo("{ \"preset\": \"hero\", \"set\": { \"count\": 12 }, \"look\": { \"outline\": 0.1 } }");
    }

    @Test
    void aKeyThatASettingWouldOverrideStillTakesItsValue() {
        Draft draft = draft("{ \"preset\": \"hero\", \"set\": { \"count\": 12, \"gravity\": 100 } }");

        set(draft, "balls[0].count", 7, "");

        assertThat(Edits.get(draft.take().root(), "balls[0].count").number()).isEqualTo(7);
        assertThat(Edits.get(draft.take().root(), "gravity[1]").number()).isEqualTo(100);
        assertThat(draft.text()).contains("\"preset\"");
    }

    @Test
    void knobsFollowTheirBallsWhenOneIsRemoved() {
        Node scene =
                OnJvm.scene("{balls: [{}, {}], knobs: {a: {sets: ['balls[0].mass']}, b: {sets: ['balls[1].mass']}}}");

        assertThat(JsonText.compact(Edits.remove(scene, "balls[0]").get("knobs")))
                .isEqualTo("{\"b\":{\"sets\":[\"balls[0].mass\"]}}");
    }

    @Test
    void anImageIsFoldedInTheTextAndWholeInTheScene() {
        String text = "{\"balls\": [{\"image\": \"" + IMAGE + "\"}], \"seed\": 1}";
        Draft draft = draft(text);
        set(draft, "seed", 2, "");

        assertThat(draft.text()).hasSizeLessThan(80);
        assertThat(draft.folds.unfold(draft.text())).isEqualTo(text.replace(": 1}", ": 2}"));
        assertThat(Edits.get(draft.take().whole().root(), "balls[0].image").text())
                .isEqualTo(IMAGE);
    }

    @Test
    void aFileIsFollowedUnlessTheDraftHasChangesOfItsOwn() {
        Draft draft = draft("{\"seed\": 1}");
        OpenedFile file = new OpenedFile("a.json", draft.text(), "first");

        file.changedOnDisk(draft, "{\"seed\": 2}", "second");
        assertThat(draft.text()).isEqualTo("{\"seed\": 2}");
        assertThat(file.isSaved(draft)).isTrue();

        set(draft, "seed", 3, "");
        file.changedOnDisk(draft, "{\"seed\": 4} // theirs", "third");
        assertThat(draft.text()).isEqualTo("{\"seed\": 3}");
        assertThat(file.isInConflict()).isTrue();
        assertThat(file.revision).isEqualTo("second");
        assertThat(file.droppedComments(draft)).containsExactly("// theirs");
    }

    @Test
    void aKeepsakeBringsBackTheTextItsImagesAndItsUndo() {
        Session session = OnJvm.session("{\"balls\": [{\"image\": \"" + IMAGE + "\"}]}");
        session.timeline.pin(session.draft.take());
        session.draft.type(session.draft.text() + " oops", "");
        Session later = OnJvm.session("{}");

        assertThat(Keepsake.restore(Keepsake.of(session, 5), later)).isTrue();

        assertThat(later.draft.text()).endsWith("oops");
        assertThat(later.wholeJson()).contains(IMAGE);
        assertThat(later.timeline.pinned()).isNotNull();
        later.draft.go(-1);
        assertThat(later.draft.mistakes()).isEmpty();
    }

    private static Draft draft(String text) {
        return OnJvm.session(text).draft;
    }

    private static void set(Draft draft, String path, double value, String gesture) {
        draft.change(Edits.set(draft.take().root(), path, Node.of(value)), gesture);
    }
}
