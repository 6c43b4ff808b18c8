package dev.hazumi.studio;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URLDecoder;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** One request and its answer. */
final class Exchange {
    static final int LARGEST_BODY = 32 << 20;

    /** A request that gets this status and message. */
    static final class Refusal extends RuntimeException {
        private static final long serialVersionUID = 1L;

        final int status;

        Refusal(int status, String message) {
            super(message);
            this.status = status;
        }
    }

    private final HttpExchange http;

    Exchange(HttpExchange http) {
        this.http = http;
    }

    /** Such as "GET /api/file". */
    String route() {
        return http.getRequestMethod() + " " + http.getRequestURI().getRawPath();
    }

    /** The query's pairs, such as {@code fps=30}. */
    List<String> query() {
        String query = Objects.requireNonNullElse(http.getRequestURI().getRawQuery(), "");
        return Stream.of(query.split("&", 0))
                .map(pair -> URLDecoder.decode(pair, UTF_8))
                .toList();
    }

    String header(String name) {
        return String.join(",", http.getRequestHeaders().getOrDefault(name, List.of()));
    }

    /**
     * Refuses all but the studio's own page. The host keeps out a site whose name was pointed at this machine, and
     * the origin one that calls it from another tab.
     */
    void checkSender() {
        int port = http.getLocalAddress().getPort();
        String host = header("Host");
        String withPort = host.contains(":") ? host : host + ":80";
        if (!withPort.equals("127.0.0.1:" + port) && !withPort.equalsIgnoreCase("localhost:" + port)) {
            throw new Refusal(403, "the studio answers only at 127.0.0.1 and localhost");
        }
        boolean isOwn = List.of("", "none", "same-origin").contains(header("Sec-Fetch-Site"));
        boolean followsLink =
                route().equals("GET /") && header("Sec-Fetch-Dest").equals("document");
        if (!List.of("", "http://" + host).contains(header("Origin")) || !(isOwn || followsLink)) {
            throw new Refusal(403, "the studio answers only its own page");
        }
    }

    byte[] body() throws IOException {
        String length = header("Content-Length");
        boolean announcesMore = !length.isEmpty() && Long.parseLong(length) > LARGEST_BODY;
        byte[] body = announcesMore ? new byte[0] : http.getRequestBody().readNBytes(LARGEST_BODY + 1);
        if (announcesMore || body.length > LARGEST_BODY) {
            throw new Refusal(413, "the request is over the limit of " + (LARGEST_BODY >> 20) + " MB");
        }
        return body;
    }

    void reply(int status, String text) throws IOException {
        reply(status, "text/plain; charset=utf-8", text.getBytes(UTF_8));
    }

    void reply(int status, String type, byte[] bytes) throws IOException {
        begin(status, type, bytes.length == 0 ? -1 : bytes.length);
        if (bytes.length > 0) {
            http.getResponseBody().write(bytes);
            // Closing the exchange first waits for the rest of a refused request.
            http.getResponseBody().flush();
        }
    }

    /** Starts an answer whose length is not known yet. */
    OutputStream stream() throws IOException {
        begin(200, "application/octet-stream", 0);
        return http.getResponseBody();
    }

    private void begin(int status, String type, long length) throws IOException {
        Headers headers = http.getResponseHeaders();
        headers.set("Content-Type", type);
        headers.set("Cache-Control", "no-store");
        headers.set("X-Content-Type-Options", "nosniff");
        headers.set("Cross-Origin-Resource-Policy", "same-origin");
        // The rest of the policy is in the page, where a static site has it too.
        headers.set("Content-Security-Policy", "frame-ancestors 'none'");
        http.sendResponseHeaders(status, length);
    }
}
