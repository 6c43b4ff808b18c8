package dev.hazumi.tools;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import tools.jackson.core.JacksonException;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Reads the folder of presets: strict JSON files, in the order that its index.txt gives. */
final class Presets {
    private static final JsonMapper JSON = JsonMapper.builder()
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .build();

    private Presets() {}

    /** The presets by name, in order. */
    static Map<String, JsonNode> read(Path folder) throws IOException {
        Map<String, JsonNode> presets = new LinkedHashMap<>();
        if (!Files.isDirectory(folder)) {
            return presets;
        }
        for (String line : Files.readAllLines(folder.resolve("index.txt"))) {
            if (!line.isBlank()) {
                presets.put(line.strip(), parse(folder.resolve(line.strip() + ".json")));
            }
        }
        try (Stream<Path> files = Files.list(folder)) {
            List<String> unlisted = files.map(file -> file.getFileName().toString())
                    .filter(name -> name.endsWith(".json") && !presets.containsKey(name.replaceFirst("\\.json$", "")))
                    .toList();
            if (!unlisted.isEmpty()) {
                throw new IOException(folder.resolve("index.txt") + " does not list " + unlisted);
            }
        }
        return presets;
    }

    private static JsonNode parse(Path file) throws IOException {
        try {
            return JSON.readTree(Files.readString(file));
        } catch (JacksonException e) {
            throw new IOException(file + " is not strict JSON: " + e.getMessage());
        }
    }
}
