package dev.hazumi.e2e.element;

import com.google.gson.Gson;
import com.microsoft.playwright.CDPSession;
import com.microsoft.playwright.Page;
import dev.hazumi.e2e.harness.FileServer;
import dev.hazumi.e2e.harness.Project;
import dev.hazumi.e2e.harness.Tab;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** A served folder with both browser modules, and pages that have the helpers of probe.js. */
final class Site implements AutoCloseable {
    static final String MODULE = "<script type=module src=hazumi.js></script>";
    /** A look with nothing but flat balls. */
    static final String PLAIN = "look: {shading: 'flat', shadow: 'none', marks: false}";

    private final Path folder;
    private final FileServer server;

    Site(Path folder) throws IOException {
        this(folder, Map.of());
    }

    Site(Path folder, Map<String, String> headers) throws IOException {
        this.folder = folder;
        for (String module : List.of("hazumi.js", "hazumi-full.js")) {
            Files.copy(Project.ROOT.resolve("web/target/bundles").resolve(module), folder.resolve(module));
        }
        server = new FileServer(folder, headers);
    }

    String url(String name) {
        return server.url(name);
    }

    Path write(String name, String text) throws IOException {
        Path file = folder.resolve(name);
        Files.createDirectories(file.resolveSibling(""));
        return Files.writeString(file, text);
    }

    /** Opens a page without waiting for the module. */
    Page visit(Tab tab, String body) throws IOException {
        write("index.html", "<!doctype html><html lang=en><title>Test</title>" + body);
        try (InputStream probe = Objects.requireNonNull(Site.class.getResourceAsStream("probe.js"))) {
            tab.page().addInitScript(new String(probe.readAllBytes(), StandardCharsets.UTF_8));
        }
        return tab.open(server.url("index.html"));
    }

    /** Opens a page, whose element with the id "scene" is 640 px wide. */
    Page open(Tab tab, String body) throws IOException {
        Page page = visit(tab, "<style>body{margin:0} #scene{width:640px}</style><body>" + body + MODULE);
        run(page, "await settle()");
        return page;
    }

    Page preset(Tab tab, String name) throws IOException {
        return open(tab, "<hazumi-scene id=scene preset=" + name + "></hazumi-scene>");
    }

    /** The scene is a JavaScript expression, which is set before the element is upgraded. */
    Page scene(Tab tab, String scene) throws IOException {
        return open(tab, element(scene));
    }

    static String element(String scene) {
        return "<hazumi-scene id=scene></hazumi-scene><script>scene.scene = " + scene + "</script>";
    }

    /** Runs statements, which may await, and gives what they return. */
    static Object run(Page page, String statements) {
        return Objects.requireNonNullElse(page.evaluate("async () => {" + statements + "}"), "");
    }

    static double number(Page page, String statements) {
        return ((Number) run(page, statements)).doubleValue();
    }

    static String text(Page page, String statements) {
        return run(page, statements).toString();
    }

    /** Sends a command of the DevTools protocol, for input that Playwright has no call for. */
    static void send(CDPSession session, String command, Map<String, Object> parameters) {
        session.send(command, new Gson().toJsonTree(parameters).getAsJsonObject());
    }

    @Override
    public void close() {
        server.close();
    }
}
