package dev.hazumi.editor.export;

import dev.hazumi.core.math.Bounds;
import dev.hazumi.core.play.SceneFormat;
import dev.hazumi.core.scene.Node;
import dev.hazumi.core.scene.StageKeys;
import dev.hazumi.export.page.PageFiles;
import dev.hazumi.export.vector.VectorLoop;

/** What to paste where an export is used. */
public final class Snippets {
    private Snippets() {}

    public static String fileName(Offer offer, String base) {
        return base + (offer == Offer.LOTTIE ? ".lottie" : "") + offer.extension;
    }

    /** The options are the export's. The exported text only matters for style sheets. */
    public static String of(Offer offer, Node root, Node options, String base, String exported) {
        String file = fileName(offer, base);
        String title = PageFiles.escape(
                SceneFormat.TITLE.in(root).or(Node.of("Bouncing balls")).text());
        Bounds extent = StageKeys.extent(root);
        int width =
                (int) Math.ceil(options.get("width").or(Node.of(extent.width())).number());
        int height = (int) Math.max(1, Math.rint(width * extent.height() / extent.width()));
        String size = "width=\"" + width + "\" height=\"" + height + "\"";
        String markup = exported.isEmpty() ? "" : VectorLoop.markupOf(exported);
        String component = PageFiles.componentName(base);
        return switch (offer) {
            case HTML ->
                "<iframe src=\"" + file + "\" title=\"" + title + "\"\n  style=\"width: 100%; aspect-ratio: "
                        + (int) Math.ceil(extent.width()) + " / " + (int) Math.ceil(extent.height())
                        + "; border: 0\"></iframe>";
            case KIT ->
                "import { " + component + " } from './" + base + "/" + component
                        + "';\n\nexport const Example = () => <" + component + " />;";
            case SCENE ->
                "<!-- hazumi.js is in the React kit, or comes from: hazumi runtime -o hazumi -->\n<script type=\"module\" src=\"hazumi/hazumi.js\"></script>\n<hazumi-scene src=\""
                        + file + "\"></hazumi-scene>";
            case CSS -> "<link rel=\"stylesheet\" href=\"" + file + "\">\n" + markup;
            case SCSS -> "<!-- In your Sass: @use '" + base + "'; -->\n" + markup;
            case LOTTIE ->
                "import lottie from 'lottie-web';\n\nlottie.loadAnimation({ container: document.querySelector('#animation'), path: '"
                        + file + "' });";
            case MP4, WEBM ->
                "<video src=\"" + file + "\" " + size + " aria-label=\"" + title
                        + "\"\n  autoplay loop muted playsinline></video>";
            case SVG, GIF, APNG, WEBP, PNG -> "<img src=\"" + file + "\" " + size + " alt=\"" + title + "\">";
        };
    }
}
