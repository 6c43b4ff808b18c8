package dev.hazumi.studio;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.hazumi.core.scene.InvalidScene;
import dev.hazumi.core.scene.JsonText;
import dev.hazumi.export.BadInput;
import dev.hazumi.export.Failure;
import java.io.IOException;
import java.net.BindException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** Serves the studio's page on loopback, with the opened file and the exporters that need a JVM. */
public final class StudioServer implements AutoCloseable {
    public static final int USUAL_PORT = 4923;

    /** Enough that exports, running or waiting, leave some for the page. */
    private static final int THREADS = 16;

    private static final String REVISION = "Hazumi-Revision";

    private final Opening opening;
    private final HttpServer server;
    private final ExecutorService threads = Executors.newFixedThreadPool(THREADS);
    private final Renders renders = new Renders();

    /** Starts on this port or, where that is busy or 0, on a free one. */
    public StudioServer(Opening opening, int port) throws IOException {
        this.opening = opening;
        // Otherwise each small answer waits 40 ms for an acknowledgement.
        System.setProperty("sun.net.httpserver.nodelay", "true");
        server = listen(port);
        server.setExecutor(threads);
        server.createContext("/", this::handle);
        server.start();
    }

    public URI address() {
        return URI.create("http://127.0.0.1:" + server.getAddress().getPort() + "/");
    }

    @Override
    public void close() {
        server.stop(0);
        threads.shutdownNow();
    }

    private static HttpServer listen(int port) throws IOException {
        InetAddress loopback = InetAddress.getByAddress(new byte[] {127, 0, 0, 1});
        try {
            return HttpServer.create(new InetSocketAddress(loopback, port), 0);
        } catch (BindException busy) {
            return HttpServer.create(new InetSocketAddress(loopback, 0), 0);
        }
    }

    private void handle(HttpExchange http) throws IOException {
        Exchange exchange = new Exchange(http);
        try {
            exchange.checkSender();
            answer(exchange);
        } catch (Exchange.Refusal refusal) {
            exchange.reply(refusal.status, String.valueOf(refusal.getMessage()));
        } catch (InvalidScene error) {
            exchange.reply(400, error.problems()[0].message());
        } catch (BadInput | Failure error) {
            exchange.reply(error instanceof BadInput ? 400 : 500, String.valueOf(error.getMessage()));
        } finally {
            http.close();
        }
    }

    private void answer(Exchange exchange) throws IOException {
        String route = exchange.route();
        switch (route) {
            case "GET /", "GET /index.html" ->
                exchange.reply(200, Site.typeOf(Site.PAGE), Site.page(opening.describe(true)));
            case "POST /api/export" -> renders.export(exchange);
            case "POST /api/measure" -> renders.measure(exchange);
            case "POST /api/image" -> exchange.reply(200, file().image(new String(exchange.body(), UTF_8)));
            case "GET /api/file" -> {
                boolean isSame = file().revision().equals(exchange.header(REVISION));
                exchange.reply(isSame ? 204 : 200, isSame ? "" : JsonText.compact(file().state()));
            }
            case "PUT /api/file" -> {
                Optional<String> saved = file().save(new String(exchange.body(), UTF_8), exchange.header(REVISION));
                exchange.reply(saved.isPresent() ? 200 : 412, saved.orElseGet(() -> JsonText.compact(file().state())));
            }
            default -> {
                String name = route.substring(route.indexOf('/') + 1);
                if (!route.startsWith("GET ") || !Site.ASSETS.contains(name)) {
                    throw new Exchange.Refusal(404, "there is nothing here");
                }
                exchange.reply(200, Site.typeOf(name), Site.asset(name));
            }
        }
    }

    private SceneFile file() {
        if (opening.file == null) {
            throw new Exchange.Refusal(404, "no scene file is open");
        }
        return opening.file;
    }
}
