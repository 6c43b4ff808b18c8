package dev.hazumi.export.picture;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A file as ffmpeg plays it: each frame whole, as straight 0xAARRGGBB. */
record Decoded(int width, int height, List<int[]> frames) {
    static Decoded of(Path file, String... inputOptions) throws IOException {
        int width = Integer.parseInt(probe(file, "stream=width").get(0));
        int height = Integer.parseInt(probe(file, "stream=height").get(0));
        List<String> command = new ArrayList<>(List.of("ffmpeg", "-v", "error"));
        command.addAll(List.of(inputOptions));
        command.addAll(List.of("-i", "file:" + file, "-vsync", "passthrough", "-pix_fmt", "argb"));
        command.addAll(List.of("-sws_flags", "accurate_rnd+full_chroma_int", "-f", "rawvideo", "-"));
        IntBuffer pixels = ByteBuffer.wrap(run(command)).asIntBuffer();
        List<int[]> frames = new ArrayList<>();
        while (pixels.hasRemaining()) {
            int[] frame = new int[width * height];
            pixels.get(frame);
            frames.add(frame);
        }
        return new Decoded(width, height, frames);
    }

    /** The values that ffprobe gives for entries such as {@code stream=pix_fmt}. */
    static List<String> probe(Path file, String entries) throws IOException {
        byte[] out = run(List.of(
                "ffprobe", "-v", "error", "-show_entries", entries, "-of", "default=nw=1:nk=1", "file:" + file));
        return new String(out, UTF_8).lines().toList();
    }

    int at(int frame, int x, int y) {
        return frames.get(frame)[y * width + x];
    }

    private static byte[] run(List<String> command) throws IOException {
        Process process = new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        byte[] out = process.getInputStream().readAllBytes();
        assertThat(process.onExit().join().exitValue()).as("%s", command).isZero();
        return out;
    }
}
