package dev.hazumi.export.page;

import dev.hazumi.core.color.CssColor;
import dev.hazumi.core.look.Look;
import dev.hazumi.core.math.Bounds;
import dev.hazumi.core.scene.JsonText;
import dev.hazumi.core.scene.StageKeys;
import dev.hazumi.core.stagger.Loader;
import dev.hazumi.export.ExportOptions;
import dev.hazumi.export.LoadedScene;
import java.util.Map;

/** A page's style, as CSS and as SCSS. It holds only numbers and names that are made here, never a user's text. */
final class PageStyle {
    private static final int LONGEST_NAME = 40;
    private static final String RADIUS = "0";

    private final String name;
    private final String aspect;
    private final String maxWidth;
    private final String backdrop;

    PageStyle(LoadedScene scene, ExportOptions options) {
        Bounds size = StageKeys.extent(scene.root());
        name = slug(scene.name());
        aspect = JsonText.number(size.width()) + " / " + JsonText.number(size.height());
        // A loader as large as the window would be absurd.
        int width = options.widthOr(Loader.KEY.isOnIn(scene.root()) ? (int) Math.ceil(size.width()) : 0);
        maxWidth = width > 0 ? width + "px" : "none";
        String background = new Look(scene.root()).background();
        backdrop = "light-dark(" + shade(CssColor.argb(background, false)) + ", "
                + shade(CssColor.argb(background, true)) + ")";
    }

    /** The scene's name as words of lower-case ASCII letters and digits, joined by hyphens; never empty. */
    String name() {
        return name;
    }

    String className() {
        return "hazumi-" + name;
    }

    String css() {
        return rules(maxWidth, RADIUS, backdrop);
    }

    String scss() {
        String rules = rules("$max-width", "$radius", "$backdrop");
        return Resources.fill(
                "style.scss", Map.of("max-width", maxWidth, "radius", RADIUS, "backdrop", backdrop, "rules", rules));
    }

    private String rules(String width, String radius, String color) {
        return Resources.fill(
                "style.css",
                Map.of(
                        "class",
                        className(),
                        "aspect",
                        aspect,
                        "max-width",
                        width,
                        "radius",
                        radius,
                        "backdrop",
                        color));
    }

    /** A little nearer to grey than the scene's background, so that its walls can be told in a window of any shape. */
    private static String shade(int argb) {
        int rgb = 0;
        for (int shift = 0; shift < 24; shift += 8) {
            rgb |= (((argb >> shift & 0xff) * 15 + 112) / 16) << shift;
        }
        return argb >>> 24 == 0xff ? Html.hex(rgb) : "transparent";
    }

    static String slug(String text) {
        StringBuilder slug = new StringBuilder();
        boolean gap = false;
        for (int i = 0; i < text.length() && slug.length() < LONGEST_NAME; i++) {
            char letter = text.charAt(i);
            boolean kept = letter < 0x80 && Character.isLetterOrDigit(letter);
            if (kept) {
                slug.append(gap && !slug.isEmpty() ? "-" : "").append(Character.toLowerCase(letter));
            }
            gap = !kept;
        }
        return slug.isEmpty() ? "balls" : slug.toString();
    }
}
