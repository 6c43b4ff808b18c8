package dev.hazumi.editor.arrange;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.hazumi.core.scene.JsonText;
import dev.hazumi.core.scene.Node;
import dev.hazumi.editor.OnJvm;
import dev.hazumi.editor.Session;
import dev.hazumi.editor.document.Edits;
import java.util.Objects;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PiecesTest {
    private final Session session = OnJvm.session("""
            balls: [{position: [40, 40], radius: 10}, {radius: 5}, {count: 4, radius: 4, area: [200, 10, 60, 40]}]
            obstacles: [{segment: [[100, 100], [200, 160]]}, {box: [20, 150, 40, 20]},
              {circle: [280, 90], copies: {rows: 3, step: [0, 40]}}]
            """);

    @Test
    void aPointFindsWhatIsUnderIt() {
        Pieces pieces = new Pieces(session.draft.take());

        assertThat(pieces.at(45, 40, 2)).isEqualTo("balls[0]");
        assertThat(pieces.at(201, 11, 2)).isEqualTo("balls[2]");
        assertThat(pieces.at(150, 131, 2)).isEqualTo("obstacles[0]");
        assertThat(pieces.at(281, 171, 2)).isEqualTo("obstacles[2]");
        assertThat(pieces.at(190, 105, 2)).isEmpty();
    }

    @Test
    void piecesMoveAndResizeInTheirOwnKeys() {
        assertThat(at(piece("balls[0]").moved(10.2, -5), "balls[0].position")).isEqualTo("[50,35]");
        assertThat(at(piece("balls[0]").reshaped(0, 6, 0), "balls[0].radius")).isEqualTo("16");
        assertThat(at(piece("balls[2]").reshaped(0, 10, 5), "balls[2].area")).isEqualTo("[200,10,70,45]");
        assertThat(at(piece("obstacles[0]").reshaped(1, 10, 0), "obstacles[0].segment"))
                .isEqualTo("[[100,100],[210,160]]");
        assertThat(at(piece("obstacles[1]").moved(5, 5), "obstacles[1].box")).isEqualTo("[25,155,40,20]");
        assertThat(at(piece("obstacles[2]").grown(1), "obstacles[2].radius")).isEqualTo("13");
    }

    @Test
    void aTurnedPieceIsFoundAndReshapedWhereItShows() {
        session.open("obstacles: [{segment: [[110, 100], [210, 100]], angle: 1.5707963267948966}]");
        Pieces pieces = new Pieces(session.draft.take());
        assertThat(pieces.at(160, 60, 2)).isEqualTo("obstacles[0]");
        assertThat(pieces.at(120, 100, 2)).isEmpty();
        assertThat(JsonText.compact(piece("obstacles[0]").grips())).isEqualTo("[[160,50],[160,150]]");

        session.draft.change(piece("obstacles[0]").reshaped(1, 0, 20), "");
        assertThat(JsonText.compact(piece("obstacles[0]").grips())).isEqualTo("[[160,50],[160,170]]");
    }

    @Test
    void aPieceThatStartsPartOfTheWayThroughItsSwingAndSlideIsFoundAndReshapedThere() {
        session.open("""
                obstacles: [{segment: [[110, 100], [210, 100]],
                             move: {swing: 1.5707963267948966, slide: [30, 10], phase: 0.25}}]""");
        Pieces pieces = new Pieces(session.draft.take());
        assertThat(pieces.at(190, 70, 2)).isEqualTo("obstacles[0]");
        assertThat(pieces.at(120, 100, 2)).isEmpty();
        assertThat(JsonText.compact(piece("obstacles[0]").grips())).isEqualTo("[[190,60],[190,160]]");

        session.draft.change(piece("obstacles[0]").reshaped(1, 0, 20), "");
        // The engine's own sine of a quarter turn is one bit short of 1.
        Node grips = piece("obstacles[0]").grips();
        assertThat(IntStream.range(0, 4)
                        .mapToDouble(i -> grips.at(i / 2).numberAt(i % 2))
                        .toArray())
                .containsExactly(new double[] {190, 60, 190, 180}, within(1e-12));
    }

    @Test
    void aBallThatTheSeedPlacedMovesFromWhereItIs() {
        double x = session.draft.take().start().motion().balls().x[1];

        assertThat(Edits.get(piece("balls[1]").moved(7, 0), "balls[1].position[0]")
                        .number())
                .isCloseTo(x + 7, within(0.5));
    }

    @Test
    void eachNewPieceIsValidAndSelected() {
        for (NewPiece kind : NewPiece.values()) {
            session.add(kind);
            session.sync();
            assertThat(piece(session.selection()).bounds().width()).isPositive();
        }
        assertThat(new Pieces(session.draft.take()).paths()).hasSize(10);
    }

    private Piece piece(String path) {
        return Objects.requireNonNull(new Pieces(session.draft.take()).get(path));
    }

    private static String at(Node root, String path) {
        return JsonText.compact(Edits.get(root, path));
    }
}
