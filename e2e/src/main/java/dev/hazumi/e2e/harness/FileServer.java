package dev.hazumi.e2e.harness;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URLConnection;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;

/** Serves a folder on a free loopback port. */
public final class FileServer implements AutoCloseable {
    /** The types that the JDK does not know, or gives without a character set. */
    private static final Map<String, String> TYPES = Map.of(
            "html", "text/html; charset=utf-8",
            "js", "text/javascript",
            "mjs", "text/javascript",
            "wasm", "application/wasm");

    private final Path folder;
    private final Map<String, String> headers;
    private final HttpServer server;

    public FileServer(Path folder) throws IOException {
        this(folder, Map.of());
    }

    /** Sends these headers, such as a Content-Security-Policy, with every file. */
    public FileServer(Path folder, Map<String, String> headers) throws IOException {
        this.folder = folder.toAbsolutePath().normalize();
        this.headers = headers;
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", this::serve);
        server.start();
    }

    /** The address of a file, given from the folder: {@code url("index.html")}. */
    public String url(String file) {
        return "http://localhost:" + server.getAddress().getPort() + "/" + file;
    }

    private void serve(HttpExchange exchange) throws IOException {
        try (exchange) {
            String path = exchange.getRequestURI().getPath();
            String name = path.endsWith("/") ? path + "index.html" : path;
            Path file = folder.resolve(name.substring(1)).normalize();
            if (!file.startsWith(folder) || !Files.isRegularFile(file)) {
                // Browsers ask for an icon unbidden, and would log its absence as an error.
                exchange.sendResponseHeaders(name.equals("/favicon.ico") ? 204 : 404, -1);
                return;
            }
            String guess = Objects.requireNonNullElse(
                    URLConnection.guessContentTypeFromName(name), "application/octet-stream");
            exchange.getResponseHeaders()
                    .set("Content-Type", TYPES.getOrDefault(name.substring(name.lastIndexOf('.') + 1), guess));
            headers.forEach(exchange.getResponseHeaders()::set);
            exchange.sendResponseHeaders(200, Files.size(file));
            Files.copy(file, exchange.getResponseBody());
        }
    }

    @Override
    public void close() {
        server.stop(0);
    }
}
