package dev.hazumi.desktop.paint;

import dev.hazumi.core.scene.InvalidScene;
import java.awt.Graphics2D;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.io.IOException;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.Locale;

/** An image face or emoji, the right way up. Threads may share it. */
public abstract sealed class Picture permits BitmapPicture, SvgPicture {
    Picture() {}

    /**
     * Reads a PNG, JPEG, GIF or SVG from a data URL. Nothing outside the URL is ever loaded. Of a bitmap this reads
     * only the header, so damage beyond that is refused when it is checked or drawn.
     *
     * @throws InvalidScene where it is none of these
     */
    public static Picture decode(String dataUrl) {
        int comma = dataUrl.indexOf(',');
        String header = dataUrl.substring(0, Math.max(0, comma)).toLowerCase(Locale.ROOT);
        if (!header.startsWith("data:")) {
            throw new InvalidScene("image", "only an image that is given as a data URL can be drawn here");
        }
        String type = header.replaceAll("^data:|[^a-z0-9/+].*", "");
        try {
            byte[] bytes = content(dataUrl);
            return type.startsWith("image/svg")
                    ? new SvgPicture(bytes)
                    : new BitmapPicture(new BitmapFile(bytes, type));
        } catch (IOException | IllegalArgumentException | IndexOutOfBoundsException | NegativeArraySizeException e) {
            throw undrawable(type, e);
        }
    }

    static InvalidScene undrawable(String type, Exception cause) {
        return new InvalidScene("image", "an image (" + type + ") cannot be drawn: " + cause.getMessage());
    }

    /**
     * The bytes that a data URL holds.
     *
     * @throws IllegalArgumentException where its Base64 is damaged
     */
    public static byte[] content(String dataUrl) {
        int comma = dataUrl.indexOf(',');
        byte[] bytes = unescape(dataUrl.substring(comma + 1));
        boolean isBase64 = dataUrl.regionMatches(true, comma - ";base64".length(), ";base64", 0, ";base64".length());
        return isBase64 ? Base64.getMimeDecoder().decode(bytes) : bytes;
    }

    public abstract double width();

    public abstract double height();

    /**
     * Reads the rest of the file, and keeps none of it.
     *
     * @throws InvalidScene where it is damaged
     */
    public void check() {}

    /** As {@link #check}, for a picture that is about to be drawn. */
    void prepare() {}

    /** The picture at this width. */
    public final Pixels pixels(int pixelsWide) {
        Pixels pixels = new Pixels(pixelsWide, (int) Math.max(1, Math.round(pixelsWide * height() / width())));
        Graphics2D graphics = pixels.graphics();
        draw(graphics, new Rectangle2D.Double(0, 0, pixels.width, pixels.height));
        graphics.dispose();
        return pixels;
    }

    /** Draws the picture so that it fills the box. */
    abstract void draw(Graphics2D graphics, Rectangle2D box);

    /** Device pixels per user unit, along the axis that has more. */
    static double zoom(Graphics2D graphics) {
        AffineTransform to = graphics.getTransform();
        return Math.max(Math.hypot(to.getScaleX(), to.getShearY()), Math.hypot(to.getShearX(), to.getScaleY()));
    }

    /** In a URL, a plus is itself, and so is a percent sign that no two hexadecimal digits follow. */
    private static byte[] unescape(String body) {
        if (body.indexOf('%') < 0) {
            return body.getBytes(StandardCharsets.UTF_8);
        }
        String octets = new String(body.getBytes(StandardCharsets.UTF_8), StandardCharsets.ISO_8859_1);
        String strict = octets.replaceAll("%(?!\\p{XDigit}{2})", "%25").replace("+", "%2B");
        return URLDecoder.decode(strict, StandardCharsets.ISO_8859_1).getBytes(StandardCharsets.ISO_8859_1);
    }
}
