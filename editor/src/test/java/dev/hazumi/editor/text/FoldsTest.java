package dev.hazumi.editor.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FoldsTest {
    private final Folds folds = new Folds();

    @Test
    void equalImagesShareANumberAndAllComeBackWhole() {
        String text = IntStream.range(0, 30).mapToObj(i -> image(i % 12)).collect(Collectors.joining(" "));

        String folded = folds.fold(text);

        assertThat(folded).contains(";base64,…12… ;base64,…1… ").doesNotContain("13");
        assertThat(folds.unfold(folded)).isEqualTo(text);
    }

    @ParameterizedTest
    @ValueSource(strings = {";base64,…", ";base64,…1", ";base64,……", ";base64,…2…", ";base64,…4294967297…", "…1…"})
    void aDamagedOrUnknownFoldStaysAsItIs(String text) {
        String folded = folds.fold(image(0));

        assertThat(folds.unfold(folded + " " + text)).isEqualTo(image(0) + " " + text);
    }

    @Test
    void onlyTheImagesThatATextHoldsAreKept() {
        folds.fold(image(0));
        String second = folds.fold(image(1));

        assertThat(folds.contentsUsedIn(List.of("{}", second))).containsExactly("", content(1));
    }

    private static String image(int index) {
        return ";base64," + content(index);
    }

    private static String content(int index) {
        return "QUJD".repeat(50) + index;
    }
}
