package dev.hazumi.export.vector;

import static dev.hazumi.export.vector.LottieKeys.fixed;
import static dev.hazumi.export.vector.fit.Decimals.json;

import dev.hazumi.core.look.Art;
import dev.hazumi.core.look.Paint;
import dev.hazumi.core.look.Shape;
import dev.hazumi.core.math.Bounds;
import dev.hazumi.export.vector.Faces.Stamp;
import dev.hazumi.export.vector.LottieArt.Content;
import dev.hazumi.export.vector.fit.Channel;
import dev.hazumi.export.vector.fit.Clock;
import dev.hazumi.export.vector.fit.Loop;
import dev.hazumi.export.vector.fit.Sprite;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * A Lottie animation, of shape, image and null layers only. A sprite is a chain of parented layers: its place and size,
 * its skew, and each part's spin. The skew is a scale at 45°, which every player has.
 */
final class LottieWriter {
    private static final int IMAGE_LAYER = 2;
    private static final int NULL_LAYER = 3;
    private static final int SHAPE_LAYER = 4;
    private static final double DIAGONAL = 45;
    private static final String ORIGIN = fixed(0, 0, 0);
    private static final String FULL_SIZE = fixed(0, 100, 100);
    private static final String OPAQUE = fixed(0, 100);

    private final Output output;
    private final Loop loop;
    private final LottieKeys keys;
    private final LottieArt arts;
    /** From the back. */
    private final List<String> layers = new ArrayList<>();

    private final Map<String, Stamp> assets = new LinkedHashMap<>();
    private final Map<String, String> assetIds = new LinkedHashMap<>();

    /** The members of a layer's transform, but for its opacity. */
    private record Transform(String anchor, String position, String scale, String rotation) {}

    LottieWriter(Output output) {
        this.output = output;
        loop = output.loop();
        keys = new LottieKeys(loop.clock());
        arts = new LottieArt(output);
    }

    String write() {
        addBackground();
        for (Sprite sprite : loop.sprites()) {
            add(sprite);
        }
        Clock clock = loop.clock();
        StringBuilder text = new StringBuilder("{\"v\":\"5.12.0\",\"ver\":10001,\"nm\":");
        text.append(Escape.json(output.scene().title()));
        text.append(
                ",\"w\":" + json(Math.max(1, output.width()), 0) + ",\"h\":" + json(Math.max(1, output.height()), 0));
        text.append(",\"fr\":" + json(clock.length() / clock.seconds(), 6) + "," + lifetime());
        // Players on iOS and Android stop at a marker of this name when the system asks for reduced motion.
        text.append(",\"markers\":[{\"cm\":\"reduced motion\",\"tm\":" + json(clock.toUnits(loop.stillSeconds()), 0));
        text.append(",\"dr\":0}],\"assets\":[").append(assets()).append("],\"layers\":[");
        for (int i = layers.size() - 1; i >= 0; i--) {
            text.append('\n').append(layers.get(i)).append(i > 0 ? "," : "");
        }
        return text.append("]}\n").toString();
    }

    private void addBackground() {
        if (output.argb(loop.background()) >>> 24 > 0) {
            // The animation's size is whole, and may be a little more than the scene's.
            double halfWidth = Math.ceil(output.width()) / 2;
            double halfHeight = Math.ceil(output.height()) / 2;
            Paint paint = new Paint.Color(loop.background());
            Art art = new Art(1, 1, new Shape.Box(halfWidth, halfHeight, halfWidth, halfHeight, 0, paint, 0));
            add(arts.contents(art, 1).get(0), "Background", 0, turned(fixed(0, 0)), OPAQUE, 1);
        }
    }

    private void add(Sprite sprite) {
        String name = sprite.ball() >= 0 ? "Ball " + sprite.ball() : "";
        String opacity = keys.property(sprite.opacity(), 1, value -> new double[] {100 * value[0]});
        double unit = sprite.unit() * output.zoom();
        Transform placed = new Transform(
                ORIGIN,
                position(sprite),
                keys.property(sprite.size(), 3, size -> new double[] {100 * size[0], 100 * size[1]}),
                angle(sprite.turn(), sprite.heading()));
        List<List<Content>> contents = new ArrayList<>();
        for (Sprite.Part part : sprite.parts()) {
            contents.add(arts.contents(part.art(), unit));
        }
        boolean skews = !sprite.size().staysAt(2, 0);
        if (!skews && contents.size() == 1 && sprite.parts().get(0).spin().staysAt(0, 0) && isPlain(contents.get(0))) {
            add(contents.get(0).get(0), name, 0, placed, opacity, unit);
            return;
        }
        int parent = addLayer(NULL_LAYER, name, 0, placed, OPAQUE, "");
        if (skews) {
            String scale =
                    keys.property(sprite.size(), 3, size -> new double[] {100 + 100 * size[2], 100 - 100 * size[2]});
            Transform skew = new Transform(ORIGIN, ORIGIN, scale, fixed(0, DIAGONAL));
            parent = addLayer(NULL_LAYER, "", parent, skew, OPAQUE, "");
        }
        for (int i = 0; i < contents.size(); i++) {
            Transform spin = turned(angle(sprite.parts().get(i).spin(), skews ? -DIAGONAL : 0));
            for (Content content : contents.get(i)) {
                add(content, content.label(), parent, spin, opacity, unit);
            }
        }
    }

    private static boolean isPlain(List<Content> contents) {
        return contents.size() == 1 && contents.get(0).stamp() == null;
    }

    private void add(Content content, String name, int parent, Transform transform, String opacity, double unit) {
        Stamp stamp = content.stamp();
        if (stamp == null) {
            addLayer(SHAPE_LAYER, name, parent, transform, opacity, content.members());
            return;
        }
        // It turns about the art's origin, wherever in or beside the picture that lies.
        double pixels = stamp.pixelsWide() / stamp.width();
        Transform fitted = new Transform(
                fixed(2, stamp.pixelsWide() / 2.0 - pixels * stamp.x(), stamp.pixelsHigh() / 2.0 - pixels * stamp.y()),
                ORIGIN,
                fixed(4, 100 * unit / pixels, 100 * unit / pixels),
                transform.rotation);
        assets.putIfAbsent(stamp.png(), stamp);
        assetIds.putIfAbsent(stamp.png(), "image-" + assetIds.size());
        String reference = ",\"refId\":\"" + assetIds.get(stamp.png()) + '"';
        addLayer(IMAGE_LAYER, name, parent, fitted, opacity, reference + content.members());
    }

    /** Returns its index, counted from 1; a parent of 0 is none. */
    private int addLayer(int type, String name, int parent, Transform transform, String opacity, String members) {
        layers.add("{\"ty\":" + type + ",\"ind\":" + (layers.size() + 1) + (parent > 0 ? ",\"parent\":" + parent : "")
                + (name.isEmpty() ? "" : ",\"nm\":" + Escape.json(name)) + ",\"st\":0," + lifetime()
                + ",\"ks\":{\"a\":" + transform.anchor + ",\"p\":" + transform.position + ",\"s\":" + transform.scale
                + ",\"r\":" + transform.rotation + ",\"o\":" + opacity + "}" + members + "}");
        return layers.size();
    }

    /** With a heading, a sprite moves along its y alone, and so both coordinates follow that one curve. */
    private String position(Sprite sprite) {
        Bounds view = loop.view();
        double zoom = output.zoom();
        double x = zoom * (sprite.originX() - view.left());
        double y = zoom * (sprite.originY() - view.top());
        double heading = Math.toRadians(sprite.heading());
        double across = heading == 0 ? zoom : -zoom * Math.sin(heading);
        double down = zoom * Math.cos(heading);
        int decimals = loop.decimals();
        return "{\"s\":true,\"x\":"
                + keys.property(
                        heading == 0 ? sprite.x() : sprite.y(), decimals, value -> new double[] {x + across * value[0]})
                + ",\"y\":" + keys.property(sprite.y(), decimals, value -> new double[] {y + down * value[0]}) + "}";
    }

    private String angle(Channel channel, double added) {
        return keys.property(channel, 3, value -> new double[] {value[0] + added});
    }

    private static Transform turned(String rotation) {
        return new Transform(ORIGIN, ORIGIN, FULL_SIZE, rotation);
    }

    private String lifetime() {
        return "\"ip\":0,\"op\":" + json(loop.clock().length(), 0);
    }

    private String assets() {
        List<String> all = new ArrayList<>();
        for (Stamp stamp : assets.values()) {
            all.add("\n{\"id\":\"" + assetIds.get(stamp.png()) + "\",\"w\":" + stamp.pixelsWide() + ",\"h\":"
                    + stamp.pixelsHigh() + ",\"u\":\"\",\"e\":1,\"p\":\"" + stamp.png() + "\"}");
        }
        return String.join(",", all);
    }
}
