package dev.hazumi.core.extras;

import dev.hazumi.core.look.Art;
import dev.hazumi.core.look.Frame;
import dev.hazumi.core.look.Item;
import dev.hazumi.core.look.Look;
import dev.hazumi.core.look.Paint;
import dev.hazumi.core.look.Shape;
import dev.hazumi.core.math.Portable;
import dev.hazumi.core.scene.FaceKeys;
import dev.hazumi.core.scene.Key;
import dev.hazumi.core.scene.Node;
import org.jspecify.annotations.Nullable;

/** Labels and images on balls. An image lies between its ball's colour and the light, so the ball stays round. */
final class Faces implements Layer {
    private static final int COVER = 1;
    private static final int ROLL = 0;
    private static final int SWAY = 1;

    /** The share of its ball that a face takes, unless it covers it. */
    private static final double SIZE = 0.84;

    /** How far a swaying face rocks, radians. */
    private static final double SWAY_ANGLE = 0.3;

    /** Only this many of the latest arts are searched for one to share, which keeps all different faces linear. */
    private static final int REMEMBERED = 256;

    private final Look look;
    private final Frame frame;
    private final Cast cast;
    private final @Nullable Item[] faces;
    private final @Nullable Item[] lights;
    private final int[] turn;
    private final double[] lastAngle;
    private final double[] angle;
    private final @Nullable Face[] made = new Face[REMEMBERED];
    private int madeCount;
    private @Nullable Art light;

    /** The arts that balls with the same settings, words, picture and colour share. */
    private record Face(Node settings, String label, String image, String color, Art body, Art art) {}

    Faces(Cast cast, Look look, Frame frame) {
        this.look = look;
        this.frame = frame;
        this.cast = cast;
        faces = new Item[cast.count()];
        lights = new Item[cast.count()];
        turn = new int[cast.count()];
        lastAngle = new double[cast.count()];
        angle = new double[cast.count()];
    }

    /** Adds a ball's body, and its face if it has one. Returns the body. */
    Item add(int ball, Art body) {
        Node entry = cast.entry(ball);
        String label = inTurn(FaceKeys.LABEL, FaceKeys.LABELS, ball);
        String image = inTurn(FaceKeys.IMAGE, FaceKeys.IMAGES, ball);
        if (label.isEmpty() && image.isEmpty()) {
            return frame.add(body, Item.BODY, ball);
        }
        Node settings = FaceKeys.FACE.in(entry);
        Face face = face(settings, label, image, cast.color(ball), body);
        Item item = frame.add(face.body, Item.BODY, ball);
        faces[ball] = frame.add(face.art, Item.FACE, ball);
        turn[ball] = FaceKeys.TURN.choiceIn(settings);
        if (!image.isEmpty() && body.shapes.length > 1) {
            light = light == null ? layers(body, 1, body.shapes.length) : light;
            lights[ball] = frame.add(light, Item.FACE, ball);
        }
        return item;
    }

    @Override
    public void afterStep() {
        for (int i = 0; madeCount > 0 && i < angle.length; i++) {
            lastAngle[i] = cast.isFresh(i) ? cast.angle(i) : angle[i];
            angle[i] = cast.angle(i);
        }
    }

    @Override
    public void draw(Item[] bodies, double seconds, double blend, double opacity) {
        for (int i = 0; madeCount > 0 && i < bodies.length; i++) {
            double rolled = Portable.mix(lastAngle[i], angle[i], blend);
            double spin = turn[i] == ROLL ? rolled : turn[i] == SWAY ? SWAY_ANGLE * Math.sin(rolled) : 0;
            follow(faces[i], bodies[i], spin);
            follow(lights[i], bodies[i], bodies[i].spin);
        }
    }

    private void follow(@Nullable Item item, Item body, double spin) {
        if (item != null) {
            frame.place(item, body.x, body.y, body.scaleX, body.scaleY, body.axis, spin, body.opacity);
        }
    }

    /** A ball's text from the list or, without one, from the single key. */
    private String inTurn(Key single, Key list, int ball) {
        Node all = list.in(cast.entry(ball));
        return (all.size() > 0 ? all.at(cast.indexInEntry(ball) % all.size()) : single.in(cast.entry(ball))).text();
    }

    private Face face(Node settings, String label, String image, String color, Art body) {
        for (Face face : made) {
            if (face != null
                    && face.settings == settings
                    && face.color.equals(color)
                    && face.label.equals(label)
                    && face.image.equals(image)) {
                return face;
            }
        }
        Art under = image.isEmpty() ? body : layers(body, 0, 1);
        Face face = new Face(settings, label, image, color, under, art(settings, label, image, color));
        made[madeCount++ % REMEMBERED] = face;
        return face;
    }

    private Art art(Node settings, String label, String image, String color) {
        boolean covers = FaceKeys.FIT.choiceIn(settings) == COVER;
        Shape picture = new Shape.Image(image, FaceKeys.SIZE.numberIn(settings, covers ? 1 : SIZE), covers);
        Node contrast = color.equals("transparent") ? Look.INK.in(look.settings) : Node.of(inkOn(color));
        Paint ink = new Paint.Color(FaceKeys.INK.in(settings).or(contrast).text());
        Shape text = new Shape.Text(label, FaceKeys.SIZE.numberIn(settings, SIZE), ink);
        return image.isEmpty() || label.isEmpty()
                ? new Art(1, 1, image.isEmpty() ? text : picture)
                : new Art(1, 1, picture, text);
    }

    /**
     * White up to a lightness of 56, where its contrast is still 3.6 to 1, and near black beyond. As a relative colour, it follows var() and light-dark() as the ball does.
     */
    private static String inkOn(String color) {
        return "lch(from " + color + " clamp(12, (56 - l) * 10000, 100) 0 0 / 1)";
    }

    private static Art layers(Art art, int from, int to) {
        Shape[] shapes = new Shape[to - from];
        System.arraycopy(art.shapes, from, shapes, 0, shapes.length);
        return new Art(art.halfWidth, art.halfHeight, shapes);
    }
}
