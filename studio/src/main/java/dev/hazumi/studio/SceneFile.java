package dev.hazumi.studio;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hazumi.core.scene.BallKeys;
import dev.hazumi.core.scene.FaceKeys;
import dev.hazumi.core.scene.Node;
import dev.hazumi.export.BadInput;
import dev.hazumi.export.Failure;
import dev.hazumi.export.OutputFile;
import dev.hazumi.export.read.SceneLoader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.Reader;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.Objects;
import java.util.Optional;
import org.snakeyaml.engine.v2.api.YamlUnicodeReader;

/** The opened scene file. Its folder is all of the disk that the page can reach. */
final class SceneFile {
    private final Path path;
    private final Path folder;

    SceneFile(Path file) {
        try {
            path = file.toRealPath();
        } catch (IOException error) {
            throw new BadInput("cannot read " + file + ": " + Failure.reason(error), error);
        }
        folder = Objects.requireNonNull(path.getParent());
        state();
    }

    static String digest(byte[] bytes) {
        try {
            return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(bytes));
        } catch (NoSuchAlgorithmException error) {
            throw new IllegalStateException(error);
        }
    }

    Path path() {
        return path;
    }

    String name() {
        return String.valueOf(path.getFileName());
    }

    /** Its text, with plain line breaks, and a revision that names these very bytes. */
    Node state() {
        byte[] bytes = bytes();
        String text = decode(bytes).replace("\r\n", "\n").replace('\r', '\n');
        return Node.EMPTY_OBJECT.with("text", Node.of(text)).with("revision", Node.of(digest(bytes)));
    }

    String revision() {
        return digest(bytes());
    }

    /** Replaces the file at once, and returns its new revision; or nothing, where it no longer has the given one. */
    synchronized Optional<String> save(String text, String revision) {
        boolean isWindows = Files.exists(path) && decode(bytes()).contains("\r\n");
        byte[] bytes = (isWindows ? text.replace("\n", "\r\n") : text).getBytes(UTF_8);
        // What is saved must be what every other command reads.
        SceneLoader.text(bytes, name(), folder, Node.NONE);
        try {
            OutputFile.replace(path, temporary -> {
                Files.write(temporary, bytes);
                // Checked as late as can be. A link that leads nowhere counts as a file, and is refused.
                if (Files.exists(path, LinkOption.NOFOLLOW_LINKS) && !revision().equals(revision)) {
                    throw new ChangedElsewhere();
                }
            });
            return Optional.of(digest(bytes));
        } catch (ChangedElsewhere changed) {
            return Optional.empty();
        }
    }

    /** An image within the folder, as a data URL. */
    String image(String source) {
        Node ball = Node.EMPTY_OBJECT.with(FaceKeys.IMAGE.name, Node.of(source));
        Node scene = SceneLoader.node(
                        Node.EMPTY_OBJECT.with(BallKeys.BALLS.name, Node.list(ball)), name(), folder, Node.NONE)
                .root();
        return FaceKeys.IMAGE.in(BallKeys.BALLS.in(scene).at(0)).text();
    }

    /** The reader follows a byte-order mark, in JSON as well. */
    private String decode(byte[] bytes) {
        StringWriter text = new StringWriter();
        try (Reader reader = new YamlUnicodeReader(new ByteArrayInputStream(bytes))) {
            reader.transferTo(text);
            return text.toString();
        } catch (IOException error) {
            throw new BadInput(name() + " is not UTF-8 text; save it as UTF-8", error);
        }
    }

    private byte[] bytes() {
        try {
            if (!path.toRealPath().startsWith(folder) || !Files.isRegularFile(path)) {
                throw new BadInput(name() + " is not a file in its folder");
            }
            if (Files.size(path) > Exchange.LARGEST_BODY) {
                throw new BadInput(name() + " is over the studio's limit of " + (Exchange.LARGEST_BODY >> 20) + " MB");
            }
            return Files.readAllBytes(path);
        } catch (IOException error) {
            throw new BadInput("cannot read " + name() + ": " + Failure.reason(error), error);
        }
    }

    private static final class ChangedElsewhere extends RuntimeException {
        private static final long serialVersionUID = 1L;
    }
}
