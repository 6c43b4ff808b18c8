package dev.hazumi.export.vector;

import static dev.hazumi.export.vector.fit.Decimals.json;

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

    private final double frames;
    private final Map<String, Easing> easings = new HashMap<>();

    LottieKeys(Clock clock) {
        frames = clock.length();
    }

    /** A property that never changes. */
    static String fixed(int decimals, double... value) {
        return "{\"a\":0,\"k\":" + (value.length == 1 ? json(value[0], decimals) : list(decimals, value)) + "}";
    }

    static String list(int decimals, double... numbers) {
        StringBuilder text = new StringBuilder("[");
        for (double number : numbers) {
            text.append(text.length() > 1 ? "," : "").append(json(number, decimals));
        }
        return text.append(']').toString();
    }

    /** A property whose value is a linear function of a channel's. */
    String property(Channel channel, int decimals, Function<double[], double[]> valueOf) {
        Curve curve = channel.curve();
        if (curve == null) {
            return fixed(decimals, valueOf.apply(channel.still()));
        }
        List<Curve.Key> keys = shifted(curve.keys, channel.lead());
        List<double[]> values = new ArrayList<>();
        boolean changes = false;
        for (Curve.Key key : keys) {
            values.add(valueOf.apply(key.value()));
            changes |= !Arrays.equals(values.get(0), values.get(values.size() - 1));
        }
        if (!changes) {
            return fixed(decimals, values.get(0));
        }
        StringBuilder text = new StringBuilder("{\"a\":1,\"k\":[");
        for (int i = 0; i < keys.size(); i++) {
            text.append(i > 0 ? "," : "").append("{\"t\":");
            text.append(json(keys.get(i).time(), Clock.DECIMALS));
            text.append(",\"s\":").append(list(decimals, values.get(i)));
            if (i + 1 < keys.size()) {
                boolean holds = Arrays.equals(values.get(i), values.get(i + 1))
                        || keys.get(i).time() == keys.get(i + 1).time();
                text.append(holds ? ",\"h\":1" : handles(keys.get(i).easing()));
            }
            text.append('}');
        }
        return text.append("]}").toString();
    }

    /** Lottie has no delays, so a curve that starts part of the way along is written out as it falls in the loop. */
    private List<Curve.Key> shifted(List<Curve.Key> keys, double lead) {
        List<Curve.Key> shifted = new ArrayList<>();
        int count = keys.size();
        for (int i = 0; i < 2 * count; i++) {
            Curve.Key key = keys.get(i % count);
            double time = key.time() - lead + (i < count ? 0 : frames);
            if (time <= 0) {
                shifted.clear();
            }
            if (i == count && Arrays.equals(key.value(), keys.get(count - 1).value())) {
                shifted.remove(shifted.size() - 1);
            }
            shifted.add(new Curve.Key(time, key.value(), key.easing()));
            if (time >= frames) {
                break;
            }
        }
        return shifted;
    }

    private String handles(Easing easing) {
        String x1 = json(easing.x1(), 3);
        String y1 = json(easing.y1(), 3);
        String x2 = json(easing.x2(), 3);
        String y2 = json(easing.y2(), 3);
        String handles = ",\"o\":{\"x\":" + x1 + ",\"y\":" + y1 + "},\"i\":{\"x\":" + x2 + ",\"y\":" + y2 + "}";
        // That renderer takes easings that look alike to two decimals for the same one, unless they have names.
        return isMistaken(easing) ? handles + ",\"n\":\"" + x1 + "_" + y1 + "_" + x2 + "_" + y2 + '"' : handles;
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
