package dev.hazumi.export.vector;

import static dev.hazumi.export.vector.LottieJson.FULL_SIZE;
import static dev.hazumi.export.vector.LottieJson.OPAQUE;
import static dev.hazumi.export.vector.LottieJson.ORIGIN;
import static dev.hazumi.export.vector.LottieJson.ZERO;
import static dev.hazumi.export.vector.LottieJson.fixed;
import static dev.hazumi.export.vector.LottieJson.number;
import static dev.hazumi.export.vector.LottieJson.object;

import dev.hazumi.core.look.Art;
import dev.hazumi.core.look.Paint;
import dev.hazumi.core.look.Shape;
import dev.hazumi.core.math.Bounds;
import dev.hazumi.core.scene.JsonText;
import dev.hazumi.core.scene.Node;
import dev.hazumi.export.vector.Faces.Stamp;
import dev.hazumi.export.vector.LottieArt.Content;
import dev.hazumi.export.vector.fit.Channel;
import dev.hazumi.export.vector.fit.Clock;
import dev.hazumi.export.vector.fit.Loop;
import dev.hazumi.export.vector.fit.Rounds;
import dev.hazumi.export.vector.fit.Sprite;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A Lottie animation. A sprite is a chain of parented layers: its place and size, its skew, and each part's spin. The
 * skew is a scale at 45°, which every player has. A loop that plays several times is a precomposition.
 */
final class LottieWriter {
    private static final int PRECOMPOSITION_LAYER = 0;
    private static final int IMAGE_LAYER = 2;
    private static final int NULL_LAYER = 3;
    private static final int SHAPE_LAYER = 4;
    private static final double DIAGONAL = 45;
    private static final Node PERIOD = Node.of("period");

    private final Output output;
    private final Loop loop;
    private final @Nullable Rounds rounds;
    private final Clock clock;
    private final LottieKeys keys = new LottieKeys();
    private final LottieArt arts;
    /** From the back, and as text, which takes far less memory than their nodes. */
    private final List<String> layers = new ArrayList<>();

    private final Map<String, Node> assets = new LinkedHashMap<>();

    /** The members of a layer's transform, but for its opacity. */
    private record Transform(Node anchor, Node position, Node scale, Node rotation) {}

    /** Without {@code rounds}, the output's loop is the whole animation. */
    LottieWriter(Output output, @Nullable Rounds rounds) {
        this.output = output;
        this.rounds = rounds;
        loop = output.loop();
        clock = rounds == null ? loop.clock() : rounds.clock;
        arts = new LottieArt(output);
    }

    String write() {
        List<String> allAssets = new ArrayList<>();
        double still = clock.toUnits(loop.stillSeconds());
        if (rounds == null) {
            addBackground();
            addSprites();
        } else {
            addSprites();
            allAssets.add(withList(JsonText.compact(object("id", PERIOD)), "layers", takeLayers()));
            addBackground();
            addRounds(rounds);
            still = Math.min(still, rounds.fadeStart());
        }
        for (Node asset : assets.values()) {
            allAssets.add(JsonText.compact(asset));
        }
        // Players on iOS and Android stop at a marker of this name when the system asks for reduced motion.
        Node marker = object("cm", Node.of("reduced motion"))
                .with("tm", number(0, still))
                .with("dr", Node.of(0));
        Node head = object("v", Node.of("5.12.0"))
                .with("ver", Node.of(10001))
                .with("nm", Node.of(output.scene().title()))
                .with("w", number(0, Math.max(1, output.width())))
                .with("h", number(0, Math.max(1, output.height())))
                .with("fr", number(6, clock.length() / clock.seconds()));
        String text = JsonText.compact(lasting(head).with("markers", Node.list(marker)));
        return withList(withList(text, "assets", String.join(",", allAssets)), "layers", takeLayers()) + "\n";
    }

    /** The text of an object with one more member. */
    private static String withList(String object, String name, String items) {
        return object.substring(0, object.length() - 1) + ",\"" + name + "\":[" + items + "]}";
    }

    /** The layers so far, one a line from the front. Those to come begin a new composition. */
    private String takeLayers() {
        String text = "\n" + String.join(",\n", layers.reversed());
        layers.clear();
        return text;
    }

    private void addSprites() {
        for (Sprite sprite : loop.sprites()) {
            add(sprite);
        }
    }

    private void addRounds(Rounds played) {
        for (Sprite sprite : loop.sprites()) {
            Sprite twin = played.twin(sprite);
            if (twin != null) {
                add(twin);
            }
        }
        add(layer(PRECOMPOSITION_LAYER, "", 0, turned(ZERO), opacity(played.fade(1, 0)))
                .with("refId", PERIOD)
                .with("w", Node.of(Math.ceil(output.width())))
                .with("h", Node.of(Math.ceil(output.height())))
                .with("tm", keys.property(played.time(), Clock.DECIMALS, seconds -> seconds)));
    }

    private void addBackground() {
        if (output.argb(loop.background()) >>> 24 > 0) {
            // The animation's size is whole, and may be a little more than the scene's.
            double halfWidth = Math.ceil(output.width()) / 2;
            double halfHeight = Math.ceil(output.height()) / 2;
            Paint paint = new Paint.Color(loop.background());
            Art art = new Art(1, 1, new Shape.Box(halfWidth, halfHeight, halfWidth, halfHeight, 0, paint, 0));
            add(arts.contents(art, 1).getFirst(), "Background", 0, turned(ZERO), OPAQUE, 1);
        }
    }

    private void add(Sprite sprite) {
        String name = sprite.ball() >= 0 ? "Ball " + sprite.ball() : "";
        Node opacity = opacity(sprite.opacity());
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
        if (!skews
                && contents.size() == 1
                && sprite.parts().getFirst().spin().staysAt(0, 0)
                && isPlain(contents.getFirst())) {
            add(contents.getFirst().getFirst(), name, 0, placed, opacity, unit);
            return;
        }
        int parent = add(layer(NULL_LAYER, name, 0, placed, OPAQUE));
        if (skews) {
            Node scale =
                    keys.property(sprite.size(), 3, size -> new double[] {100 + 100 * size[2], 100 - 100 * size[2]});
            Transform skew = new Transform(ORIGIN, ORIGIN, scale, fixed(0, DIAGONAL));
            parent = add(layer(NULL_LAYER, "", parent, skew, OPAQUE));
        }
        for (int i = 0; i < contents.size(); i++) {
            Transform spin = turned(angle(sprite.parts().get(i).spin(), skews ? -DIAGONAL : 0));
            for (Content content : contents.get(i)) {
                add(content, content.label(), parent, spin, opacity, unit);
            }
        }
    }

    private static boolean isPlain(List<Content> contents) {
        return contents.size() == 1 && contents.getFirst().stamp() == null;
    }

    private void add(Content content, String name, int parent, Transform transform, Node opacity, double unit) {
        Stamp stamp = content.stamp();
        if (stamp == null) {
            add(layer(SHAPE_LAYER, name, parent, transform, opacity).with("shapes", content.items()));
            return;
        }
        // It turns about the art's origin, wherever in or beside the picture that lies.
        double pixels = stamp.pixelsWide() / stamp.width();
        Transform fitted = new Transform(
                fixed(2, stamp.pixelsWide() / 2.0 - pixels * stamp.x(), stamp.pixelsHigh() / 2.0 - pixels * stamp.y()),
                ORIGIN,
                fixed(4, 100 * unit / pixels, 100 * unit / pixels),
                transform.rotation);
        Node asset = assets.computeIfAbsent(stamp.png(), png -> asset("image-" + assets.size(), stamp));
        Node layer = layer(IMAGE_LAYER, name, parent, fitted, opacity).with("refId", asset.get("id"));
        add(
                content.items().size() == 0
                        ? layer
                        : layer.with("hasMask", Node.of(true)).with("masksProperties", content.items()));
    }

    /** Returns its index. */
    private int add(Node layer) {
        layers.add(JsonText.compact(layer));
        return layers.size();
    }

    /** The next layer. Indices count from 1, and a parent of 0 is none. */
    private Node layer(int type, String name, int parent, Transform transform, Node opacity) {
        Node layer = object("ty", Node.of(type)).with("ind", Node.of(layers.size() + 1));
        layer = parent > 0 ? layer.with("parent", Node.of(parent)) : layer;
        layer = name.isEmpty() ? layer : layer.with("nm", Node.of(name));
        Node placed = object("a", transform.anchor)
                .with("p", transform.position)
                .with("s", transform.scale)
                .with("r", transform.rotation)
                .with("o", opacity);
        return lasting(layer.with("st", Node.of(0))).with("ks", placed);
    }

    /** With a heading, a sprite moves along its y alone, and so both coordinates follow that one curve. */
    private Node position(Sprite sprite) {
        Bounds view = loop.view();
        double zoom = output.zoom();
        double x = zoom * (sprite.originX() - view.left());
        double y = zoom * (sprite.originY() - view.top());
        double heading = Math.toRadians(sprite.heading());
        double across = heading == 0 ? zoom : -zoom * Math.sin(heading);
        double down = zoom * Math.cos(heading);
        int decimals = loop.decimals();
        Channel along = heading == 0 ? sprite.x() : sprite.y();
        return object("s", Node.of(true))
                .with("x", keys.property(along, decimals, value -> new double[] {x + across * value[0]}))
                .with("y", keys.property(sprite.y(), decimals, value -> new double[] {y + down * value[0]}));
    }

    private Node opacity(Channel channel) {
        return keys.property(channel, 1, value -> new double[] {100 * value[0]});
    }

    private Node angle(Channel channel, double added) {
        return keys.property(channel, 3, value -> new double[] {value[0] + added});
    }

    private static Transform turned(Node rotation) {
        return new Transform(ORIGIN, ORIGIN, FULL_SIZE, rotation);
    }

    private Node lasting(Node object) {
        return object.with("ip", Node.of(0)).with("op", number(0, clock.length()));
    }

    private static Node asset(String id, Stamp stamp) {
        return object("id", Node.of(id))
                .with("w", Node.of(stamp.pixelsWide()))
                .with("h", Node.of(stamp.pixelsHigh()))
                .with("u", Node.of(""))
                .with("e", Node.of(1))
                .with("p", Node.of(stamp.png()));
    }
}
