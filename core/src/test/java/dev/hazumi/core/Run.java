package dev.hazumi.core;

import dev.hazumi.core.extras.AllExtras;
import dev.hazumi.core.physics.Balls;
import dev.hazumi.core.physics.Impacts;
import dev.hazumi.core.play.Motion;
import dev.hazumi.core.play.Player;
import dev.hazumi.core.play.SceneReader;
import dev.hazumi.core.scene.CheckedScene;
import dev.hazumi.core.scene.JvmHost;
import dev.hazumi.core.scene.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import tools.jackson.core.json.JsonReadFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** A scene being stepped in a test. Scenes are JSON with bare keys and single quotes, and %s for arguments. */
public final class Run {
    public record Hit(double time, int ball, int other, double speed, double impulse) {}

    private static final JsonMapper JSON = JsonMapper.builder()
            .enable(JsonReadFeature.ALLOW_UNQUOTED_PROPERTY_NAMES, JsonReadFeature.ALLOW_SINGLE_QUOTES)
            .build();

    public final Motion motion;

    private Run(CheckedScene scene) {
        motion = Motion.of(scene, new AllExtras());
    }

    public static Run of(String json, Object... arguments) {
        return new Run(scene(json, arguments));
    }

    public static Run preset(String name) {
        return of("{preset: '%s'}", name);
    }

    public static Player player(String json, Object... arguments) {
        return new Player(scene(json, arguments), new AllExtras());
    }

    public static CheckedScene scene(String json, Object... arguments) {
        return SceneReader.read(node(json, arguments), JvmHost.INSTANCE);
    }

    @SuppressWarnings("AnnotateFormatMethod") // The annotation is not on the tests' class path.
    public static Node node(String json, Object... arguments) {
        return convert(JSON.readTree(String.format(Locale.ROOT, json, arguments)));
    }

    public Balls balls() {
        return motion.balls();
    }

    /** Steps, and returns the state afterwards. */
    public Balls after(int steps) {
        motion.skip(steps);
        return balls();
    }

    /** Steps, and returns what was hit on the way. */
    public List<Hit> hits(int steps) {
        List<Hit> hits = new ArrayList<>();
        for (int step = 0; step < steps; step++) {
            motion.step();
            Impacts impacts = motion.impacts();
            for (int k = 0; k < impacts.count(); k++) {
                hits.add(new Hit(
                        impacts.time(k), impacts.ball(k), impacts.other(k), impacts.speed(k), impacts.impulse(k)));
            }
        }
        return hits;
    }

    public static double distance(Balls balls, int a, int b) {
        return Math.hypot(balls.x[a] - balls.x[b], balls.y[a] - balls.y[b]);
    }

    /** The deepest overlap of any two balls, as a share of the smaller radius. */
    public static double deepestOverlap(Balls balls) {
        double deepest = 0;
        for (int a = 0; a < balls.count; a++) {
            for (int b = 0; b < a; b++) {
                double touch = balls.radius[a] + balls.radius[b];
                if (Math.abs(balls.x[a] - balls.x[b]) < touch && balls.isPresent(a) && balls.isPresent(b)) {
                    double smaller = Math.min(balls.radius[a], balls.radius[b]);
                    deepest = Math.max(deepest, (touch - distance(balls, a, b)) / smaller);
                }
            }
        }
        return deepest;
    }

    /** Of moving and spinning. */
    public static double kineticEnergy(Balls balls) {
        double energy = 0;
        for (int i = 0; i < balls.count; i++) {
            double rim = balls.spin[i] * balls.radius[i];
            energy += 0.5 * (balls.speed(i) * balls.speed(i) + 0.4 * rim * rim) / balls.inverseMass[i];
        }
        return energy;
    }

    public static int awake(Balls balls) {
        int awake = 0;
        for (int i = 0; i < balls.count; i++) {
            awake += balls.state[i] == Balls.AWAKE ? 1 : 0;
        }
        return awake;
    }

    private static Node convert(JsonNode json) {
        Node[] items = json.valueStream().map(Run::convert).toArray(Node[]::new);
        return switch (json.getNodeType()) {
            case OBJECT -> Node.object(json.propertyNames().toArray(String[]::new), items);
            case ARRAY -> Node.list(items);
            case NUMBER -> Node.of(json.doubleValue());
            case STRING -> Node.of(json.stringValue());
            case BOOLEAN -> Node.of(json.booleanValue());
            default -> Node.NONE;
        };
    }
}
