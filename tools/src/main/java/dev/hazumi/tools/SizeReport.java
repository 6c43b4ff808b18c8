package dev.hazumi.tools;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.debugging.sourcemap.SourceMapConsumerV3;
import com.google.debugging.sourcemap.SourceMapParseException;
import com.google.debugging.sourcemap.proto.Mapping.OriginalMapping;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.zip.GZIPOutputStream;

/** Says where a bundle's bytes go: for each class and method, how much smaller the gzipped file is without it. */
final class SizeReport {
    private SizeReport() {}

    static String of(Minifier.Result bundle, String engine) throws IOException {
        List<String> methods = owners(bundle, engine.lines().toList());
        // TeaVM names a method dhcp_Solver_step: the package's initials, the class, the method.
        List<String> classes = methods.stream()
                .map(name -> name.replaceFirst("^(\\$rt|[a-z]+_[^_$]+).*", "$1"))
                .toList();
        return "%d gzipped bytes in all\n\nBy class or file\n%s\nBy method\n%s"
                .formatted(gzipped(bundle.code()), table(bundle.code(), classes), table(bundle.code(), methods));
    }

    /** For each character, the hand-written file or the declaration in engine.js (one a line) that it came from. */
    private static List<String> owners(Minifier.Result bundle, List<String> engine) throws IOException {
        SourceMapConsumerV3 map = new SourceMapConsumerV3();
        try {
            map.parse(bundle.sourceMap());
        } catch (SourceMapParseException e) {
            throw new IOException(e);
        }
        List<String> declared = engine.stream()
                .map(line -> line.replaceFirst("^(?:const|let|class|function) ([\\w$]+).*|.*", "$1"))
                .toList();
        List<String> owners = new ArrayList<>();
        int line = 1;
        int column = 1;
        for (char character : bundle.code().toCharArray()) {
            OriginalMapping origin = map.getMappingForLine(line, column++);
            String file = origin == null ? "" : origin.getOriginalFile();
            String owner =
                    origin != null && file.equals(Bundler.ENGINE) ? declared.get(origin.getLineNumber() - 1) : file;
            owners.add(owner.isEmpty() ? "(other)" : owner);
            if (character == '\n') {
                line++;
                column = 1;
            }
        }
        return owners;
    }

    private static String table(String code, List<String> owners) throws IOException {
        int whole = gzipped(code);
        Map<String, Integer> savings = new HashMap<>();
        for (String owner : new HashSet<>(owners)) {
            StringBuilder without = new StringBuilder();
            for (int i = 0; i < code.length(); i++) {
                if (!owners.get(i).equals(owner)) {
                    without.append(code.charAt(i));
                }
            }
            savings.put(owner, whole - gzipped(without.toString()));
        }
        StringBuilder table = new StringBuilder();
        savings.entrySet().stream()
                .sorted(Map.Entry.<String, Integer>comparingByValue().reversed())
                .forEach(row -> table.append("%6d  %s\n".formatted(row.getValue(), row.getKey())));
        return table.toString();
    }

    private static int gzipped(String text) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream zip = new GZIPOutputStream(bytes)) {
            zip.write(text.getBytes(UTF_8));
        }
        return bytes.size();
    }
}
