package dev.hazumi.export.page;

import dev.hazumi.export.ExportOptions;
import dev.hazumi.export.LoadedScene;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/** The page and the kit as text, for the studio's static site, which has no jar to take their parts from. */
public final class PageFiles {
    private static final List<String> TEMPLATES =
            List.of("page.html", "style.css", "style.scss", "kit.md", "component.jsx", "component.d.ts");

    private PageFiles() {}

    /** Every file that a page or a kit is made from, by the name that {@link #readFrom} is asked for. */
    public static Map<String, String> all() {
        Map<String, String> files = new LinkedHashMap<>();

        TEMPLATES.forEach(name -> files.put(name + ".template", Resources.text(name + ".template")));
        files.putAll(NpmPackage.files());
        return files;
    }

    public static void readFrom(UnaryOperator<String> source) {
        Resources.elsewhere = source;
    }

    public static String page(LoadedScene scene, ExportOptions options) {
        return Page.html(scene, new PageStyle(scene, options));
    }

    /** The kit's files by their paths, once {@link #readFrom} has been told where {@link #all} are. */
    public static Map<String, String> kit(LoadedScene scene, ExportOptions options) {
        Map<String, String> files = Kit.files(scene, options, "./" + Kit.PACKAGE);
        NpmPackage.CARRIED.forEach(name -> files.put(Kit.PACKAGE + "/" + name, Resources.runtime(name)));
        files.put(Kit.PACKAGE + "/" + NpmPackage.TYPES, Resources.runtime(NpmPackage.TYPES));
        return files;
    }

    /** What the kit of a scene of this name calls its React component. */
    public static String componentName(String sceneName) {
        return Kit.componentName(PageStyle.slug(sceneName));
    }

    /** The name of a scene's files: words of lower-case ASCII letters and digits, joined by hyphens. */
    public static String slug(String title) {
        return PageStyle.slug(title);
    }

    /** For an element's text, or an attribute in double quotes. */
    public static String escape(String text) {
        return Html.escape(text);
    }
}
