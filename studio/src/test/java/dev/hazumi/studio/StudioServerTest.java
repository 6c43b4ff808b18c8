package dev.hazumi.studio;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hazumi.core.scene.Node;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.Socket;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StudioServerTest {
    private static final String SVG = "<svg xmlns='http://www.w3.org/2000/svg' width='4' height='4'/>";
    private static final String LONG_EXPORT = "POST /api/export?file=a.gif&seconds=600";
    private static final String HERO = "{\"preset\": \"hero\"}";

    @TempDir
    Path root;

    private Path file;
    private StudioServer server;

    @BeforeEach
    void start() throws IOException {
        file = Files.writeString(Files.createDirectory(root.resolve("scenes")).resolve("a.json"), "{\"seed\": 1}");
        server = new StudioServer(Opening.of(file, Node.NONE), 0);
    }

    @AfterEach
    void stop() {
        server.close();
    }

    @Test
    void itListensOnLoopbackAndTakesAFreePortWhereItsOwnIsBusy() throws IOException {
        try (StudioServer second = new StudioServer(Opening.NOTHING, port())) {
            assertThat(second.address().getPort()).isNotEqualTo(port());
            assertThat(second.address().getHost()).isEqualTo("127.0.0.1");
        }
    }

    @Test
    void otherHostsAndOriginsAreRefused() throws IOException {
        assertThat(ask("GET /", "")).startsWith("HTTP/1.1 200").contains("frame-ancestors 'none'", "\\\"seed\\\": 1");
        assertThat(ask("GET /", "", "Sec-Fetch-Site: cross-site", "Sec-Fetch-Dest: document"))
                .startsWith("HTTP/1.1 200");

        assertThat(ask("GET /", "", "Host: studio.example:" + port())).startsWith("HTTP/1.1 403");
        assertThat(ask("GET /api/file", "", "Sec-Fetch-Site: same-site")).startsWith("HTTP/1.1 403");
        for (String origin : List.of("null", "https://studio.example", "http://127.0.0.1:1")) {
            assertThat(ask("PUT /api/file", "{}", "Origin: " + origin, revision()))
                    .startsWith("HTTP/1.1 403");
        }
        assertThat(file).hasContent("{\"seed\": 1}");
    }

    @Test
    void nothingOutsideTheScenesFolderIsRead() throws IOException {
        Path outside = Files.writeString(root.resolve("private.svg"), SVG);
        Files.writeString(file.resolveSibling("logo.svg"), SVG);
        Files.writeString(file.resolveSibling("notes.txt"), "private");
        Files.createSymbolicLink(file.resolveSibling("link.svg"), outside);

        assertThat(ask("POST /api/image", "logo.svg")).contains("data:image/svg+xml");
        for (String source : List.of("../private.svg", outside.toString(), "link.svg", "notes.txt")) {
            assertThat(ask("POST /api/image", source)).as(source).startsWith("HTTP/1.1 400");
        }
        assertThat(ask("POST /api/measure", "{\"balls\":[{\"image\":\"" + outside + "\"}]}"))
                .startsWith("HTTP/1.1 400");
        assertThat(ask("POST /api/export?file=../a.html", HERO)).startsWith("HTTP/1.1 400");
        assertThat(ask("GET /../Site.class", "")).startsWith("HTTP/1.1 404");
    }

    @Test
    void aSaveNeedsTheRevisionThatTheFileHasAndATextThatReads() throws IOException {
        String stale = revision();
        Files.writeString(file, "{\"seed\": 2}");

        assertThat(ask("PUT /api/file", "{\"seed\": 3}", stale))
                .startsWith("HTTP/1.1 412")
                .contains("seed\\\": 2");
        assertThat(ask("PUT /api/file", "{\"sed\": 3}", revision())).startsWith("HTTP/1.1 400");
        assertThat(file).hasContent("{\"seed\": 2}");

        assertThat(ask("PUT /api/file", "{\"seed\": 3}", revision())).startsWith("HTTP/1.1 200");
        assertThat(file).hasContent("{\"seed\": 3}");
        assertThat(file.getParent().toFile().list()).containsExactly("a.json");
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE"})
    void aFileWithAByteOrderMarkReadsAsItsText(String encoding) throws IOException {
        Files.writeString(file, "\ufeff{\"title\": \"弾み\"}\r\n", Charset.forName(encoding));
        assertThat(new SceneFile(file).state().get("text").text()).isEqualTo("{\"title\": \"弾み\"}\n");
    }

    @Test
    void aFileInAnotherEncodingIsRefusedRatherThanGarbled() throws IOException {
        Files.writeString(file, "{\"title\": \"café\"}", StandardCharsets.ISO_8859_1);
        assertThat(ask("GET /api/file", "")).startsWith("HTTP/1.1 400").endsWith("save it as UTF-8");
    }

    @Test
    void aRequestOverTheLimitIsRefusedBeforeItIsRead() throws IOException {
        try (Socket socket = send(LONG_EXPORT, "", "Content-Length: " + (Exchange.LARGEST_BODY + 1))) {
            assertThat(firstLine(socket)).startsWith("HTTP/1.1 413");
        }
    }

    @Test
    void aThirdExportIsRefusedUntilOneHangsUp() throws IOException {
        try (Socket first = send(LONG_EXPORT, HERO);
                Socket second = send(LONG_EXPORT, HERO)) {
            assertThat(List.of(firstLine(first), firstLine(second))).containsOnly("HTTP/1.1 200 OK");
            assertThat(ask("POST /api/measure", "{}")).startsWith("HTTP/1.1 429");
        }
        String answer = "";
        for (int tries = 0; tries < 20 && !answer.contains("calm"); tries++) {
            answer = ask("POST /api/measure", "{}");
        }
        assertThat(answer).contains("\"calm\":true");
    }

    private int port() {
        return server.address().getPort();
    }

    private String revision() throws IOException {
        return "Hazumi-Revision: " + SceneFile.digest(Files.readAllBytes(file));
    }

    private String ask(String route, String body, String... headers) throws IOException {
        try (Socket socket = send(route, body, headers)) {
            return new String(socket.getInputStream().readAllBytes(), UTF_8);
        }
    }

    /** By hand, since the JDK's client lets no one set the host. */
    private Socket send(String route, String body, String... headers) throws IOException {
        Map<String, String> lines = new LinkedHashMap<>();
        Stream.concat(
                        Stream.of("Host: 127.0.0.1:" + port(), "Connection: close", "Content-Length: " + body.length()),
                        Stream.of(headers))
                .forEach(line -> lines.put(line.substring(0, line.indexOf(':')), line));
        Socket socket = new Socket(server.address().getHost(), port());
        socket.setSoTimeout(60_000);
        socket.getOutputStream()
                .write((route + " HTTP/1.1\r\n" + String.join("\r\n", lines.values()) + "\r\n\r\n" + body)
                        .getBytes(UTF_8));
        return socket;
    }

    private static String firstLine(Socket socket) throws IOException {
        return new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8)).readLine();
    }
}
