package dev.hazumi.export.vector;

import static dev.hazumi.export.vector.LottieJson.fixed;
import static dev.hazumi.export.vector.LottieJson.list;
import static dev.hazumi.export.vector.LottieJson.number;
import static dev.hazumi.export.vector.LottieJson.numbers;
import static dev.hazumi.export.vector.LottieJson.object;
import static dev.hazumi.export.vector.fit.Decimals.json;

import dev.hazumi.core.scene.Node;
import dev.hazumi.core.stagger.Easing;
import dev.hazumi.export.vector.fit.Channel;
import dev.hazumi.export.vector.fit.Clock;
import dev.hazumi.export.vector.fit.Curve;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Channels as Lottie's properties. */
final class LottieKeys {
    /** How much of an easing's description dotlottie's renderer reads to tell it from others. */
    private static final int KNOWN_BY = 19;

    private final Map<String, Easing> easings = new HashMap<>();

    /** A property whose value is a linear function of a channel's. */
    Node property(Channel channel, int decimals, Function<double[], double[]> valueOf) {
        Curve curve = channel.curve();
        if (curve == null) {
            return fixed(decimals, valueOf.apply(channel.still()));
        }
        List<Curve.Key> keys = shifted(curve.keys, channel.lead());
        List<double[]> values = new ArrayList<>();
        boolean changes = false;
        for (Curve.Key key : keys) {
            values.add(valueOf.apply(key.value()));
            changes |= !Arrays.equals(values.getFirst(), values.getLast());
        }
        if (!changes) {
            return fixed(decimals, values.getFirst());
        }
        List<Node> written = new ArrayList<>();
        for (int i = 0; i < keys.size(); i++) {
            Node key =
                    object("t", number(Clock.DECIMALS, keys.get(i).time())).with("s", numbers(decimals, values.get(i)));
            if (i + 1 < keys.size()) {
                boolean holds = Arrays.equals(values.get(i), values.get(i + 1))
                        || keys.get(i).time() == keys.get(i + 1).time();
                key = holds ? key.with("h", Node.of(1)) : eased(key, keys.get(i).easing());
            }
            written.add(key);
        }
        return object("a", Node.of(1)).with("k", list(written));
    }

    /** Lottie has no delays, so a curve that starts part of the way along is written out as it falls in the loop. */
    private static List<Curve.Key> shifted(List<Curve.Key> keys, double lead) {
        List<Curve.Key> shifted = new ArrayList<>();
        int count = keys.size();
        double frames = keys.getLast().time();
        for (int i = 0; i < 2 * count; i++) {
            Curve.Key key = keys.get(i % count);
            double time = key.time() - lead + (i < count ? 0 : frames);
            if (time <= 0) {
                shifted.clear();
            }
            if (i == count && Arrays.equals(key.value(), keys.getLast().value())) {
                shifted.removeLast();
            }
            shifted.add(new Curve.Key(time, key.value(), key.easing()));
            if (time >= frames) {
                break;
            }
        }
        return shifted;
    }

    private Node eased(Node key, Easing easing) {
        Node eased = key.with("o", handle(easing.x1(), easing.y1())).with("i", handle(easing.x2(), easing.y2()));
        // That renderer takes easings that look alike to two decimals for the same one, unless they have names.
        return isMistaken(easing) ? eased.with("n", Node.of(name(easing))) : eased;
    }

    private static Node handle(double x, double y) {
        return object("x", number(3, x)).with("y", number(3, y));
    }

    private static String name(Easing easing) {
        return json(easing.x1(), 3) + "_" + json(easing.y1(), 3) + "_" + json(easing.x2(), 3) + "_"
                + json(easing.y2(), 3);
    }

    private boolean isMistaken(Easing easing) {
        StringBuilder known = new StringBuilder();
        for (double number : new double[] {easing.x2(), easing.y2(), easing.x1(), easing.y1()}) {
            double hundredths = Math.abs(number) * 100;
            if (Math.abs(hundredths % 1 - 0.5) < 0.01) {
                // There is no telling which way it rounds this one.
                return true;
            }
            known.append(number < 0 ? "-" : "")
                    .append(1000 + (int) (hundredths + 0.5))
                    .append('_');
        }
        Easing first = easings.putIfAbsent(known.substring(0, KNOWN_BY), easing);
        return first != null && !first.equals(easing);
    }
}
