package dev.hazumi.desktop.paint;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.zip.GZIPInputStream;

/** Colour emoji as pictures, since Java2D draws no colour font. src/build/pack-emoji.mjs writes the files. */
final class EmojiSet {
    private static final int AS_TEXT = 0xfe0e;
    private static final int AS_EMOJI = 0xfe0f;
    private static final int JOINER = 0x200d;
    private static final Map<String, Optional<Picture>> READ = new ConcurrentHashMap<>();

    private EmojiSet() {}

    /** The pictures for a grapheme cluster that browsers show as emoji, or none for one that is text. */
    static List<Picture> presented(String cluster) {
        if (cluster.indexOf(AS_TEXT) >= 0) {
            return List.of();
        }
        boolean single = cluster.codePointCount(0, cluster.length()) == 1;
        return single ? find(cluster).stream().toList() : any(cluster);
    }

    /** The pictures for a cluster, even one that would rather be text. An unknown sequence shows as its parts. */
    static List<Picture> any(String cluster) {
        String bare = cluster.replace(Character.toString(AS_EMOJI), "").replace(Character.toString(AS_TEXT), "");
        Optional<Picture> whole = bare.isEmpty() ? Optional.empty() : findEither(bare);
        if (whole.isPresent()) {
            return List.of(whole.get());
        }
        List<Picture> parts = new ArrayList<>();
        for (int point : bare.codePoints().filter(point -> point != JOINER).toArray()) {
            Optional<Picture> part = findEither(Character.toString(point));
            if (part.isEmpty()) {
                return List.of();
            }
            parts.add(part.get());
        }
        return List.copyOf(parts);
    }

    private static Optional<Picture> findEither(String sequence) {
        return find(sequence).or(() -> find(sequence + Character.toString(AS_EMOJI)));
    }

    private static Optional<Picture> find(String sequence) {
        return READ.computeIfAbsent(sequence, EmojiSet::read);
    }

    private static Optional<Picture> read(String sequence) {
        String key = sequence.codePoints().mapToObj(Integer::toHexString).collect(Collectors.joining("-", "", "\t"));
        InputStream file = EmojiSet.class.getResourceAsStream(
                "emoji/" + Integer.toHexString(sequence.codePointAt(0) >> 6) + ".gz");
        if (file == null) {
            return Optional.empty();
        }
        try (BufferedReader lines =
                new BufferedReader(new InputStreamReader(new GZIPInputStream(file), StandardCharsets.UTF_8))) {
            for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                if (line.startsWith(key)) {
                    return Optional.of(
                            new SvgPicture(line.substring(key.length()).getBytes(StandardCharsets.UTF_8)));
                }
            }
            return Optional.empty();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
