package dev.hazumi.e2e.element;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.WaitUntilState;
import com.sun.net.httpserver.HttpServer;
import dev.hazumi.core.physics.Balls;
import dev.hazumi.core.play.Motion;
import dev.hazumi.core.scene.JvmHost;
import dev.hazumi.core.scene.Node;
import dev.hazumi.e2e.harness.Project;
import dev.hazumi.e2e.harness.Tab;
import dev.hazumi.export.read.SceneLoader;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Every preset and a scene with friction, after 10,000 steps, or 2,000 of a crowd, on the JVM and in two browsers. */
class SameBitsTest extends OnASite {

    private static final int STEPS = 10_000;
    private static final int CROWD_STEPS = 2_000;
    private static final int CROWD = 500;
    private static final String FRICTION = """
 {"gravity": [40, 900], "kick": true, "balls": [{"count": 25, "radius": 9, "variety": 0.4, "speed": 300, "friction": 0.7}],
  "obstacles": [{"segment": [[60, 120], [200, 160]]}, {"circle": [250, 90]}]}""";

    @Test
    void chromiumAndFirefoxGiveTheBitsOfTheJvm(Tab tab, @TempDir Path profile) throws Exception {
        BlockingQueue<String> reports = new LinkedBlockingQueue<>();
        HttpServer inbox = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        inbox.createContext("/", exchange -> {
            try (exchange) {
                boolean isReport = exchange.getRequestURI().toString().equals("/")
                        && exchange.getRequestMethod().equals("POST");
                if (isReport) {
                    reports.add(new String(exchange.getRequestBody().readAllBytes(), StandardCharsets.UTF_8));
                }
                exchange.sendResponseHeaders(isReport ? 204 : 403, -1);
            }
        });
        inbox.start();
        int port = inbox.getAddress().getPort();
        Path friction = site.write("friction.json", FRICTION);
        site.write("bits.html", page(port));
        Files.writeString(profile.resolve("user.js"), preferences(port));
        Process firefox = new ProcessBuilder(
                        Project.program("firefox-esr", "firefox").toString(),
                        "--headless",
                        "--no-remote",
                        "--profile",
                        profile.toString(),
                        site.url("bits.html"))
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .start();
        try {
            tab.page().navigate(site.url("bits.html"), new Page.NavigateOptions().setWaitUntil(WaitUntilState.COMMIT));
            Map<String, List<Double>> expected = new HashMap<>();
            for (String preset : JvmHost.INSTANCE.presetNames()) {
                expected.put(preset, onTheJvm(preset));
            }
            expected.put("friction", onTheJvm(friction.toString()));
            for (int browser = 0; browser < 2; browser++) {
                List<String> lines = Objects.requireNonNull(reports.poll(5, TimeUnit.MINUTES), "a report")
                        .lines()
                        .toList();
                assertThat(lines).hasSize(11 + expected.size());
                for (String line : lines) {
                    List<String> words = List.of(line.split(" ", 0));
                    assertThat(words.stream().skip(1).map(Double::valueOf).toList())
                            .as(words.get(0))
                            .isEqualTo(expected.get(words.get(0)));
                }
            }
        } finally {
            firefox.destroy();
            firefox.waitFor();
            inbox.stop(0);
        }
    }

    private static long presentCount(Motion motion) {
        return IntStream.range(0, motion.balls().count)
                .filter(motion.balls()::isPresent)
                .count();
    }

    private static List<Double> onTheJvm(String scene) {
        Motion motion = SceneLoader.load(scene, Node.NONE).start();
        motion.skip(presentCount(motion) > CROWD ? CROWD_STEPS : STEPS);
        Balls balls = motion.balls();
        // JavaScript writes −0 as 0.
        return IntStream.range(0, balls.count)
                .filter(balls::isPresent)
                .mapToObj(i -> List.of(balls.x[i], balls.y[i], balls.vx[i], balls.vy[i], balls.angle[i]))
                .flatMap(List::stream)
                .map(value -> value + 0.0)
                .toList();
    }

    /** Each module reports a line for each of its scenes: the name, and the balls' numbers in full. */
    private static String page(int port) {
        return """
     <!doctype html><script type=module>
      let lines = '';
      try {
        for (const module of ['./hazumi.js', './hazumi-full.js']) {
          const {Simulation, presets} = await import(module);
          const scenes = {...presets, friction: await (await fetch('friction.json')).json()};
          for (const [name, scene] of Object.entries(scenes)) {
            const simulation = new Simulation(scene);
            simulation.step(simulation.balls().length > %d ? %d : %d);
            lines += [name, ...simulation.balls().flatMap((b) => [b.x, b.y, b.vx, b.vy, b.angle])].join(' ') + '\\n';
          }
        }
      } catch (error) {
        lines = 'error ' + error;
      }
      await fetch('http://localhost:%d/', {method: 'POST', mode: 'no-cors', body: lines});
     </script>""".formatted(CROWD, CROWD_STEPS, STEPS, port);
    }

    /** A fresh profile would call home; through a proxy on a port of ours, it reaches nothing but this machine. */
    private static String preferences(int port) {
        return """
     user_pref("network.proxy.type", 1);
     user_pref("network.proxy.http", "127.0.0.1");
     user_pref("network.proxy.http_port", %d);
     user_pref("network.proxy.ssl", "127.0.0.1");
     user_pref("network.proxy.ssl_port", %1$d);
     user_pref("network.proxy.failover_direct", false);
     user_pref("network.proxy.allow_bypass", false);
     user_pref("network.dns.disabled", true);
     user_pref("network.captive-portal-service.enabled", false);
     user_pref("network.connectivity-service.enabled", false);
     user_pref("dom.max_script_run_time", 0);
     """.formatted(port);
    }
}
