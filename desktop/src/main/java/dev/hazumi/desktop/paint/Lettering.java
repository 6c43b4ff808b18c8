package dev.hazumi.desktop.paint;

import dev.hazumi.core.look.Shape;
import dev.hazumi.core.scene.InvalidScene;
import dev.hazumi.core.scene.JvmHost;
import dev.hazumi.core.scene.Node;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.font.GraphicAttribute;
import java.awt.font.TextAttribute;
import java.awt.font.TextLayout;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.text.AttributedString;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A label, shaped and fitted, in its art's units. Its first letter that has a direction sets that of the line.
 *
 * @param outline the letters, to be filled by the non-zero rule
 * @param advance the width of the line, in font sizes
 */
public record Lettering(java.awt.Shape outline, List<Emoji> emoji, double advance) {
    /** An emoji and the square that it fills. */
    public record Emoji(Rectangle2D box, Picture picture) {}

    // The metrics of the font Noto Color Emoji, in font sizes.
    private static final double EMOJI_ADVANCE = 1.245;
    private static final double EMOJI_SIDE = 1.174;
    private static final double EMOJI_ASCENT = 0.927;

    private static final Pattern CLUSTER = Pattern.compile("\\X");
    /** What shows as nothing and has no say in joining or direction; fonts that lack these would draw a box. */
    private static final Pattern UNSEEN = Pattern.compile(
            "[\\x{FE00}-\\x{FE0F}\\x{E0000}-\\x{E01EF}\\x{AD}\\x{34F}\\x{61C}\\x{200B}\\x{2060}-\\x{2069}\\x{FEFF}]");

    /**
     * Lays out a label with the installed fonts and the emoji set.
     *
     * @throws InvalidScene naming the first character that neither has
     */
    public static Lettering of(Shape.Text label) {
        List<Piece> pieces = pieces(label.text());
        StringBuilder plain = new StringBuilder();
        pieces.forEach(piece -> plain.append(piece.text));
        if (plain.isEmpty()) {
            return new Lettering(new Path2D.Double(), List.of(), 0);
        }
        TextLayout line = new TextLayout(styled(plain.toString(), pieces).getIterator(), Typefaces.UNHINTED);
        double advance = line.getAdvance() / Typefaces.SIZE;
        double size = label.fontSize(advance);
        double left = -size * advance / 2;
        double baseline = size * Shape.Text.BASELINE;
        double scale = size / Typefaces.SIZE;

        List<Emoji> emoji = new ArrayList<>();
        int at = 0;
        for (Piece piece : pieces) {
            if (piece.picture != null) {
                double middle =
                        line.getLogicalHighlightShape(at, at + 1).getBounds2D().getCenterX();
                double side = size * EMOJI_SIDE;
                double x = left + middle * scale - side / 2;
                emoji.add(new Emoji(
                        new Rectangle2D.Double(x, baseline - size * EMOJI_ASCENT, side, side), piece.picture));
            }
            at += piece.text.length();
        }
        return new Lettering(
                line.getOutline(new AffineTransform(scale, 0, 0, scale, left, baseline)), List.copyOf(emoji), advance);
    }

    private static List<Piece> pieces(String label) {
        Typefaces typefaces = Typefaces.installed();
        // A canvas draws line breaks and tabs as spaces.
        String text = Normalizer.normalize(label, Normalizer.Form.NFC).replaceAll("\\s", " ");
        List<Piece> pieces = new ArrayList<>();
        for (String cluster :
                CLUSTER.matcher(text).results().map(MatchResult::group).toList()) {
            List<Picture> pictures = EmojiSet.presented(cluster);
            String letters = UNSEEN.matcher(cluster).replaceAll("");
            if (pictures.isEmpty() && !letters.isEmpty()) {
                Optional<Font> font = typefaces.drawing(letters);
                if (font.isPresent()) {
                    pieces.add(new Piece(letters, font.get(), null));
                    continue;
                }
                pictures = EmojiSet.any(cluster);
                if (pictures.isEmpty()) {
                    throw undrawable(letters, label, typefaces);
                }
            }
            // U+FFFC stands for an object in a line, and takes the direction of its neighbours as an emoji does.
            pictures.forEach(picture -> pieces.add(new Piece("\ufffc", typefaces.first(), picture)));
        }
        return pieces;
    }

    private static AttributedString styled(String plain, List<Piece> pieces) {
        AttributedString styled = new AttributedString(plain);
        int at = 0;
        for (Piece piece : pieces) {
            int end = at + piece.text.length();
            styled.addAttribute(TextAttribute.FONT, Typefaces.kerned(piece.font), at, end);
            if (piece.picture != null) {
                styled.addAttribute(TextAttribute.CHAR_REPLACEMENT, new Gap(), at, end);
            }
            at = end;
        }
        return styled;
    }

    private static InvalidScene undrawable(String cluster, String label, Typefaces typefaces) {
        int point = cluster.codePoints()
                .filter(each -> typefaces.drawing(Character.toString(each)).isEmpty())
                .findFirst()
                .orElse(cluster.codePointAt(0));
        return new InvalidScene(
                "label",
                String.format(
                        Locale.ROOT,
                        "no installed font can draw %s (U+%04X) in %s; install one that has it, such as a Noto font",
                        JvmHost.INSTANCE.show(Node.of(Character.toString(point))),
                        point,
                        JvmHost.INSTANCE.show(Node.of(label))));
    }

    private record Piece(String text, Font font, @Nullable Picture picture) {}

    /** The room that an emoji takes in the line. */
    private static final class Gap extends GraphicAttribute {
        Gap() {
            super(ROMAN_BASELINE);
        }

        @Override
        public float getAscent() {
            return Typefaces.SIZE / 2;
        }

        @Override
        public float getDescent() {
            return 0;
        }

        @Override
        public float getAdvance() {
            return (float) (EMOJI_ADVANCE * Typefaces.SIZE);
        }

        @Override
        public java.awt.Shape getOutline(@Nullable AffineTransform transform) {
            return new Path2D.Float();
        }

        @Override
        public void draw(Graphics2D graphics, float x, float y) {}
    }
}
