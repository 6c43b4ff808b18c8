package dev.hazumi.desktop.paint;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hazumi.core.look.Paint;
import dev.hazumi.core.look.Shape;
import dev.hazumi.core.scene.InvalidScene;
import java.awt.geom.Rectangle2D;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LetteringTest {
    @ParameterizedTest
    @ValueSource(strings = {"Hi", "弾みます", "שלום", "مرحبا", "</script><b>&\"'${x}", "©1#", "two\nlines", "\u2764\ufe0e"})
    void textIsAnOutlineCentredInItsCircle(String text) {
        Lettering lettering = of(text);
        Rectangle2D bounds = lettering.outline().getBounds2D();

        assertThat(lettering.emoji()).isEmpty();
        assertThat(bounds.getWidth()).isBetween(0.9, 2.0);
        assertThat(bounds.getCenterX()).isBetween(-0.1, 0.1);
        assertThat(bounds.getCenterY()).isBetween(-0.2, 0.2);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"😀", "👍🏽", "👩‍🚀", "🧑🏿‍🦰", "🇯🇵", "🏴󠁧󠁢󠁳󠁣󠁴󠁿", "1️⃣", "❤️", "🏳️‍🌈", "☝🏻", "🫠"})
    void anEmojiSequenceIsOnePicture(String text) {
        Lettering lettering = of(text);

        assertThat(lettering.emoji()).hasSize(1);
        assertThat(lettering.outline().getBounds2D().isEmpty()).isTrue();
    }

    @Test
    void skinTonesAndFlagsHavePicturesOfTheirOwn() {
        assertThat(Stream.of("👍", "👍🏻", "👍🏿", "🇯🇵", "🇧🇷")
                        .map(text -> of(text).emoji().get(0).picture().pixels(32).data))
                .doesNotHaveDuplicates();
    }

    @Test
    void aSequenceThatIsNoEmojiShowsItsParts() {
        assertThat(of("🐱‍👤").emoji()).hasSize(2);
    }

    @Test
    void theFirstLetterSetsTheDirectionOfTheLine() {
        assertThat(of("hello 😀").emoji().get(0).box().getMinX()).isPositive();
        assertThat(of("שלום 😀").emoji().get(0).box().getMaxX()).isNegative();
    }

    @Test
    void arabicLettersJoin() {
        Rectangle2D joined = of("ببب").outline().getBounds2D();
        Rectangle2D apart = of("ب\u200cب\u200cب").outline().getBounds2D();

        assertThat(joined.getWidth() / joined.getHeight()).isLessThan(0.8 * apart.getWidth() / apart.getHeight());
    }

    @Test
    void decomposedKanaAndInvisibleCharactersChangeNothing() {
        assertThat(of("\ufeffか\u3099\u200b").outline().getBounds2D())
                .isEqualTo(of("が").outline().getBounds2D());
    }

    @Test
    void aCharacterThatNoFontHasIsNamed() {
        assertThatThrownBy(() -> of("a" + Character.toString(0x50123)))
                .isInstanceOf(InvalidScene.class)
                .hasMessageContaining("U+50123");
    }

    private static Lettering of(String text) {
        return Lettering.of(new Shape.Text(text, 1, new Paint.Color("#000000")));
    }
}
