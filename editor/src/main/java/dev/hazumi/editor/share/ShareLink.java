package dev.hazumi.editor.share;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hazumi.core.scene.InvalidScene;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Base64;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;

/**
 * A scene in a link's fragment: {@code v1.}, then its strict JSON as UTF-8, in zlib, in base64url without padding.
 * Links outlive releases, so this form never changes: another one takes the next number, and this one is still read.
 */
public final class ShareLink {
    /** Bytes of JSON, past which a link is refused rather than unpacked. */
    public static final int LARGEST = 16 << 20;

    private static final String PREFIX = "v1.";

    private ShareLink() {}

    /** The fragment, without its #, for a scene in full. */
    public static String fragment(String json) {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = new DeflaterOutputStream(packed)) {
            out.write(json.getBytes(UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return PREFIX + Base64.getUrlEncoder().withoutPadding().encodeToString(packed.toByteArray());
    }

    /** Whether a link, or its fragment alone, is one of any release. */
    public static boolean isOne(String link) {
        String fragment = fragmentOf(link);
        return fragment.substring(0, fragment.indexOf('.') + 1).matches("v[0-9]{1,4}\\.");
    }

    /** The JSON in a link. It throws {@link InvalidScene} where there is none. */
    public static String json(String link) {
        String fragment = fragmentOf(link);
        if (!fragment.startsWith(PREFIX)) {
            throw new InvalidScene(
                    "",
                    isOne(link)
                            ? "this link comes from a newer Hazumi; upgrade to open it"
                            : "this is not a link to a scene");
        }
        String packed = fragment.substring(PREFIX.length());
        try (InputStream in = new InflaterInputStream(
                new ByteArrayInputStream(Base64.getUrlDecoder().decode(packed)))) {
            byte[] json = in.readNBytes(LARGEST + 1);
            if (json.length > LARGEST) {
                throw new InvalidScene("", "this link holds more than " + (LARGEST >> 20) + " MB");
            }
            return new String(json, UTF_8);
        } catch (IOException | IllegalArgumentException e) {
            throw new InvalidScene("", "this link is cut short or damaged; ask for it again");
        }
    }

    private static String fragmentOf(String link) {
        return link.substring(link.indexOf('#') + 1).trim();
    }
}
