package dev.hazumi.export.read;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hazumi.core.physics.Balls;
import dev.hazumi.core.play.Motion;
import dev.hazumi.core.play.SceneFormat;
import dev.hazumi.core.scene.InvalidScene;
import dev.hazumi.core.scene.JsonText;
import dev.hazumi.core.scene.JvmHost;
import dev.hazumi.core.scene.Key;
import dev.hazumi.core.scene.Node;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;

/** Changes the presets at random. Each result is refused with a message, or plays with finite numbers. */
class SceneMutationTest {
    private static final int TRIES = Integer.getInteger("hazumi.mutations", 1500);
    /** Far beyond any honest run, so that only a hang reaches it. */
    private static final Duration HANG = Duration.ofSeconds(Integer.getInteger("hazumi.hang", 120));
    /** A larger scene is slow because it is large, which is for the benchmarks to judge. */
    private static final int MOST_BALLS = 400;

    private static final List<Node> ODD_VALUES = List.of(
            Node.NONE,
            Node.of(true),
            Node.of(false),
            Node.of(""),
            Node.of("x"),
            Node.of(0),
            Node.of(-1),
            Node.of(0.5),
            Node.of(1e308),
            Node.of(Double.NaN),
            Node.of(2e9),
            Node.list(),
            Node.numbers(1),
            Node.EMPTY_OBJECT,
            Node.list(Node.EMPTY_OBJECT),
            Node.EMPTY_OBJECT.with("x", Node.of(1)));

    private final Random random = new Random(Long.getLong("hazumi.seed", 1));
    private final List<Node> presets = Arrays.stream(JvmHost.INSTANCE.presetNames())
            .map(name -> SceneLoader.preset(name, Node.NONE).root())
            .toList();
    private final List<String> faults = new ArrayList<>();
    private int played;

    @Test
    void changedValuesNeverGiveACrashAHangOrANaN() {
        for (int i = 0; i < TRIES; i++) {
            Node scene = pick(presets).without("knobs");
            for (int changes = 1 + random.nextInt(4); changes > 0; changes--) {
                scene = mutated(SceneFormat.ROOT, scene);
            }
            tryOut(JsonText.line(scene).getBytes(UTF_8), "s.json");
        }
        assertThat(faults).isEmpty();
        assertThat(played).isBetween(TRIES / 5, TRIES * 9 / 10);
    }

    @Test
    void changedBytesNeverGiveACrashAHangOrANaN() {
        byte[] odd = "{}[]:,\"'#&*!|>-?%\\\n\t 019e.é\0".getBytes(UTF_8);
        for (int i = 0; i < TRIES; i++) {
            byte[] bytes = JsonText.pretty(pick(presets)).getBytes(UTF_8);
            for (int changes = 1 + random.nextInt(2); changes > 0; changes--) {
                bytes[random.nextInt(bytes.length)] = odd[random.nextInt(odd.length)];
            }
            tryOut(
                    i % 10 < 2 ? Arrays.copyOf(bytes, random.nextInt(bytes.length)) : bytes,
                    i % 2 == 0 ? "s.json" : "s.yaml");
        }
        assertThat(faults).isEmpty();
        assertThat(played).isPositive();
    }

    private void tryOut(byte[] text, String name) {
        String shown = new String(text, UTF_8);
        try {
            Assertions.assertTimeoutPreemptively(
                    HANG,
                    () -> play(SceneLoader.text(text, name, null, Node.NONE).start()));
        } catch (InvalidScene refused) {
            if (String.valueOf(refused.getMessage()).matches("(?s).*(Exception|Source: |tools\\.jackson|java\\.).*")) {
                faults.add(refused.getMessage() + "\n");
            }
        } catch (RuntimeException | AssertionError fault) {
            faults.add(fault + " at "
                    + Arrays.stream(fault.getStackTrace()).limit(3).toList() + " in " + shown + "\n");
        }
    }

    private void play(Motion motion) {
        played++;
        for (int step = 0; step < 30 && motion.balls().count <= MOST_BALLS; step++) {
            motion.draw(0.5);
            motion.step();
            Balls balls = motion.balls();
            for (int i = 0; i < balls.count; i++) {
                if (!Double.isFinite(balls.x[i] + balls.y[i] + balls.vx[i] + balls.vy[i] + balls.angle[i])) {
                    throw new AssertionError("ball " + i + " is not finite after step " + step);
                }
            }
        }
    }

    /** Goes down to some key, whether or not the scene has it, and gives it a value at its limit, or an odd one. */
    private Node mutated(Key key, Node value) {
        if (key.type == Key.GROUP && key.childCount() > 0 && (key.name.isEmpty() || random.nextInt(6) > 0)) {
            int present = value.kind() == Node.OBJECT && value.size() > 0 && random.nextBoolean()
                    ? key.indexOf(value.nameAt(random.nextInt(value.size())))
                    : -1;
            Key child = key.child(present >= 0 ? present : random.nextInt(key.childCount()));
            return value.with(child.name, mutated(child, child.in(value)));
        }
        if (key.type == Key.LIST && value.kind() == Node.LIST && value.size() > 0 && random.nextInt(6) > 0) {
            int index = random.nextInt(value.size());
            return value.with(index, mutated(key.child(0), value.at(index)));
        }
        return random.nextInt(6) == 0 ? pick(ODD_VALUES) : valid(key);
    }

    private Node valid(Key key) {
        return switch (key.type) {
            case Key.FLAG -> Node.of(random.nextBoolean());
            case Key.NUMBER, Key.WHOLE ->
                Node.of(pick(List.of(
                        key.min,
                        key.max,
                        Math.max(key.min, 0),
                        Math.max(key.min, Math.min(key.max, random.nextInt(200))))));
            case Key.CHOICE -> Node.of(key.child(random.nextInt(key.childCount())).name);
            case Key.LIST -> {
                Node[] items = new Node[(int) Math.min(key.max, key.min + random.nextInt(3))];
                Arrays.setAll(items, index -> valid(key.child(0)));
                yield Node.list(items);
            }
            case Key.GROUP, Key.MAP -> Node.EMPTY_OBJECT;
            default -> Node.of("red");
        };
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
