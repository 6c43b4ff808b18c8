package dev.hazumi.editor.share;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hazumi.core.scene.InvalidScene;
import java.io.ByteArrayOutputStream;
import java.util.Base64;
import java.util.zip.DataFormatException;
import java.util.zip.Deflater;
import java.util.zip.Inflater;

/**
 * A scene in a link's fragment: {@code v1.}, then its strict JSON as UTF-8, in zlib, in base64url without padding.
 * Links outlive releases, so this form never changes: another one takes the next number, and this one is still read.
 */
public final class ShareLink {
    /** Bytes of JSON, past which a link is refused rather than unpacked. */
    public static final int LARGEST = 16 << 20;

    private static final String PREFIX = "v1.";
    private static final int CHUNK = 1 << 16;

    private ShareLink() {}

    /** The fragment, without its #, for a scene in full. */
    public static String fragment(String json) {
        Deflater deflater = new Deflater(Deflater.BEST_COMPRESSION);
        deflater.setInput(json.getBytes(UTF_8));
        deflater.finish();
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        byte[] chunk = new byte[CHUNK];
        while (!deflater.finished()) {
            packed.write(chunk, 0, deflater.deflate(chunk));
        }
        deflater.end();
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
        Inflater inflater = new Inflater();
        try {
            inflater.setInput(Base64.getUrlDecoder().decode(fragment.substring(PREFIX.length())));
            ByteArrayOutputStream json = new ByteArrayOutputStream();
            byte[] chunk = new byte[CHUNK];
            while (!inflater.finished()) {
                int count = inflater.inflate(chunk);
                if (count == 0 && !inflater.finished()) {
                    throw damaged();
                }
                json.write(chunk, 0, count);
                if (json.size() > LARGEST) {
                    throw new InvalidScene("", "this link holds more than " + (LARGEST >> 20) + " MB");
                }
            }
            return new String(json.toByteArray(), UTF_8);
        } catch (DataFormatException | IllegalArgumentException e) {
            throw damaged();
        } finally {
            inflater.end();
        }
    }

    private static String fragmentOf(String link) {
        return link.substring(link.indexOf('#') + 1).trim();
    }

    private static InvalidScene damaged() {
        return new InvalidScene("", "this link is cut short or damaged; ask for it again");
    }
}
