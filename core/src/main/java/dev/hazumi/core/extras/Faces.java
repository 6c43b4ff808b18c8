package dev.hazumi.core.extras;

import dev.hazumi.core.look.Art;
import dev.hazumi.core.look.Item;
import dev.hazumi.core.look.Look;
import dev.hazumi.core.look.Paint;
import dev.hazumi.core.look.Shape;
import dev.hazumi.core.scene.FaceKeys;
import dev.hazumi.core.scene.Key;
import dev.hazumi.core.scene.Node;
import org.jspecify.annotations.Nullable;

/** Labels and images on balls. An image lies between its ball's colour and the light, so the ball stays round. */
final class Faces {
    private static final int COVER = 1;
    // The choices of face.turn, and how the light over a face turns.
    private static final int ROLL = 0;
    private static final int SWAY = 1;
    private static final int WITH_BODY = -1;
    /** The share of its ball that a face takes, unless it covers it. */
    private static final double SIZE = 0.84;
    /** How far a swaying face rocks, radians. */
    private static final double SWAY_ANGLE = 0.3;
    /** Faces are kept in this many lists, by a hash, so that all different ones stay quick. A power of two. */
    private static final int BUCKETS = 4096;
    /** The hash reads this much of a text's end, since an image may be megabytes. */
    private static final int HASHED = 64;

    private final FullDecor decor;
    private final @Nullable Face[] made = new Face[BUCKETS];
    private @Nullable Art light;

    /** The arts that balls with the same settings, words, picture and colour share. */
    private record Face(
            Node settings,
            String label,
            String image,
            String color,
            Art body,
            Art art,
            @Nullable Face next) {}

    Faces(FullDecor decor) {
        this.decor = decor;
    }

    /** Adds a ball's body, and its face if it has one. Returns the body. */
    Item add(int ball, Art art) {
        String label = inTurn(FaceKeys.LABEL, FaceKeys.LABELS, ball);
        String image = inTurn(FaceKeys.IMAGE, FaceKeys.IMAGES, ball);
        if (label.isEmpty() && image.isEmpty()) {
            return decor.frame.add(art, Item.BODY, ball);
        }
        Node settings = FaceKeys.FACE.in(decor.entry(ball));
        Face face = face(settings, label, image, decor.color(ball), art);
        Item body = decor.frame.add(face.body, Item.BODY, ball);
        show(face.art, body, FaceKeys.TURN.choiceIn(settings));
        if (!image.isEmpty() && art.shapes.length > 1) {
            if (light == null) {
                light = layers(art, 1, art.shapes.length - 1);
            }
            show(light, body, WITH_BODY);
        }
        return body;
    }

    /** Lays an art over a body, whose place and squash it then follows. */
    private void show(Art art, Item body, int turn) {
        Item item = decor.frame.add(art, Item.FACE, body.ball);
        decor.add((bodies, seconds, blend, opacity) -> {
            decor.recall(body.ball, 0, seconds, blend);
            double spin = turn == ROLL
                    ? decor.angle
                    : turn == SWAY ? SWAY_ANGLE * Math.sin(decor.angle) : turn == WITH_BODY ? body.spin : 0;
            decor.frame.place(item, body.x, body.y, body.scaleX, body.scaleY, body.axis, spin, body.opacity);
        });
    }

    /** A ball's text from the list or, without one, from the single key. */
    private String inTurn(Key single, Key list, int ball) {
        Node all = list.in(decor.entry(ball));
        return (all.size() > 0 ? all.at(decor.indexInEntry(ball) % all.size()) : single.in(decor.entry(ball))).text();
    }

    private Face face(Node settings, String label, String image, String color, Art body) {
        int bucket = hash(hash(hash(0, label), image), color);
        for (Face face = made[bucket]; face != null; face = face.next) {
            if (face.settings == settings
                    && face.label.equals(label)
                    && face.image.equals(image)
                    && face.color.equals(color)) {
                return face;
            }
        }
        boolean covers = FaceKeys.FIT.choiceIn(settings) == COVER;
        Shape picture = new Shape.Image(image, FaceKeys.SIZE.numberIn(settings, covers ? 1 : SIZE), covers);
        Node contrast = color.equals("transparent") ? Look.INK.in(decor.look.settings) : Node.of(inkOn(color));
        Paint ink = new Paint.Color(FaceKeys.INK.in(settings).or(contrast).text());
        Shape text = new Shape.Text(label, FaceKeys.SIZE.numberIn(settings, SIZE), ink);
        Art art = image.isEmpty() || label.isEmpty()
                ? new Art(1, 1, image.isEmpty() ? text : picture)
                : new Art(1, 1, picture, text);
        Face face =
                new Face(settings, label, image, color, image.isEmpty() ? body : layers(body, 0, 1), art, made[bucket]);
        made[bucket] = face;
        return face;
    }

    private static int hash(int seed, String text) {
        int hash = seed;
        for (int i = Math.max(0, text.length() - HASHED); i < text.length(); i++) {
            hash = (31 * hash + text.charAt(i)) & (BUCKETS - 1);
        }
        return hash;
    }

    /**
     * White up to a lightness of 56, where its contrast is still 3.6 to 1, and near black beyond. As a relative colour,
     * it follows var() and light-dark() as the ball does.
     */
    private static String inkOn(String color) {
        return "lch(from " + color + " clamp(12, (56 - l) * 10000, 100) 0 0 / 1)";
    }

    private static Art layers(Art art, int first, int count) {
        Shape[] shapes = new Shape[count];
        for (int i = 0; i < count; i++) {
            shapes[i] = art.shapes[first + i];
        }
        return new Art(art.halfWidth, art.halfHeight, shapes);
    }
}
