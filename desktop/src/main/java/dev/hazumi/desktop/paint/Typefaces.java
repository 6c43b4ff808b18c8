package dev.hazumi.desktop.paint;

import dev.hazumi.core.look.Shape;
import dev.hazumi.core.scene.InvalidScene;
import java.awt.Font;
import java.awt.GraphicsEnvironment;
import java.awt.font.FontRenderContext;
import java.awt.font.TextAttribute;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The installed fonts in the order in which a browser tries them: a label's own families, the platform's, the rest. */
final class Typefaces {
    /** Text is laid out this large, where hinting no longer bends it. */
    static final float SIZE = 256;

    static final FontRenderContext UNHINTED = new FontRenderContext(null, true, true);

    private static @Nullable Typefaces shared;

    private final List<Font> fonts;

    /** Listing the fonts takes far longer than laying out a label, so it is done once. */
    static synchronized Typefaces installed() {
        try {
            shared = shared == null ? new Typefaces() : shared;
            return shared;
        } catch (RuntimeException | InternalError | LinkageError _) {
            // Each of these is how some JDK says that the system has no fonts, or no library to read them.
            throw new InvalidScene(
                    "label", "no font is installed to draw labels with; install fontconfig and Liberation Sans");
        }
    }

    private Typefaces() {
        List<String> installed =
                List.of(GraphicsEnvironment.getLocalGraphicsEnvironment().getAvailableFontFamilyNames(Locale.ROOT));
        Stream<String> own = Arrays.stream(Shape.Text.FAMILIES.split(","))
                .map(family -> family.replace("'", "").strip())
                .filter(installed::contains);
        fonts = Stream.of(own, Stream.of(Font.SANS_SERIF), installed.stream())
                .flatMap(families -> families)
                .map(family -> new Font(family, Font.BOLD, (int) SIZE))
                .toList();
    }

    Font first() {
        return fonts.getFirst();
    }

    /** The first font that has every character of the cluster as an outline. */
    Optional<Font> drawing(String cluster) {
        return fonts.stream().filter(font -> draws(font, cluster)).findFirst();
    }

    static Font kerned(Font font) {
        return font.deriveFont(Map.of(
                TextAttribute.KERNING, TextAttribute.KERNING_ON, TextAttribute.LIGATURES, TextAttribute.LIGATURES_ON));
    }

    /** A font of colour bitmaps claims characters for which it has no outline. */
    private static boolean draws(Font font, String cluster) {
        return font.canDisplayUpTo(cluster) < 0
                && (cluster.codePoints().allMatch(Typefaces::isBlank)
                        || !font.createGlyphVector(UNHINTED, cluster)
                                .getVisualBounds()
                                .isEmpty());
    }

    private static boolean isBlank(int point) {
        return Character.isSpaceChar(point) || Character.getType(point) == Character.FORMAT;
    }
}
