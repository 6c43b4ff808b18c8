package dev.hazumi.tools;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Map;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.StringNode;

/** Turns the presets into the class PresetFiles, because core has no JSON parser. */
public final class PresetCompiler {
    private PresetCompiler() {}

    /** Takes the folder of presets and the root of the generated sources. */
    public static void main(String[] args) throws IOException {
        Map<String, JsonNode> presets = Presets.read(Path.of(args[0]));
        if (presets.isEmpty()) {
            return;
        }
        String source = source(presets);
        Path file = Path.of(args[1], "dev/hazumi/core/scene/PresetFiles.java");
        // Touching an unchanged file would recompile core and everything after it.
        if (!Files.exists(file) || !Files.readString(file).equals(source)) {
            Files.createDirectories(file.getParent());
            Files.writeString(file, source);
        }
    }

    /** One method a preset, which keeps each under the JVM's limit on a method's size. */
    static String source(Map<String, JsonNode> presets) {
        StringBuilder lookups = new StringBuilder();
        StringBuilder methods = new StringBuilder();
        presets.forEach((name, preset) -> {
            String method = "preset_" + name.replace('-', '_') + "()";
            lookups.append("        if (name.equals(%s)) return %s;\n".formatted(literal(name), method));
            methods.append("\n    private static Node %s {\n        return %s;\n    }\n"
                    .formatted(method, expression(preset)));
        });
        return """
                // Generated from core/src/main/presets. Do not edit.
                package dev.hazumi.core.scene;

                import org.jspecify.annotations.Nullable;

                final class PresetFiles {
                    private PresetFiles() {}

                    static String[] names() {
                        return %s;
                    }

                    static @Nullable Node read(String name) {
                %s        return null;
                    }
                %s}
                """.formatted(array(presets.keySet()), lookups, methods);
    }

    private static String expression(JsonNode node) {
        String children = node.valueStream().map(PresetCompiler::expression).collect(joining(", "));
        return switch (node.getNodeType()) {
            case NUMBER -> "Node.of(" + node.doubleValue() + ")";
            case STRING, BOOLEAN -> "Node.of(" + node + ")";
            case ARRAY -> "Node.list(" + children + ")";
            case OBJECT -> "Node.object(" + array(node.propertyNames()) + (node.isEmpty() ? "" : ", ") + children + ")";
            default -> throw new IllegalArgumentException("A preset cannot hold " + node);
        };
    }

    private static String array(Collection<String> strings) {
        return strings.stream().map(PresetCompiler::literal).collect(joining(", ", "new String[] {", "}"));
    }

    /** A string as Jackson writes it is also a Java literal. */
    private static String literal(String text) {
        return StringNode.valueOf(text).toString();
    }
}
