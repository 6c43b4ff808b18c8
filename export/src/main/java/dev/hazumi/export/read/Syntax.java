package dev.hazumi.export.read;

import java.io.ByteArrayInputStream;
import java.util.Locale;
import org.snakeyaml.engine.v2.api.YamlUnicodeReader;
import tools.jackson.core.JsonParser;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonReadFeature;

/** The two ways to write a scene. Each library tells UTF-8, UTF-16 and UTF-32 apart by itself. */
enum Syntax {
    JSON,
    YAML;

    /** By the extension. Without a known one, as on standard input, what opens with a brace or a slash is JSON. */
    static Syntax of(String fileName, byte[] bytes) {
        String name = fileName.toLowerCase(Locale.ROOT);
        if (name.endsWith(".yaml") || name.endsWith(".yml")) {
            return YAML;
        }
        if (name.endsWith(".json") || name.endsWith(".jsonc") || name.endsWith(".json5")) {
            return JSON;
        }
        for (byte unit : bytes) {
            // The bytes of a byte-order mark are negative.
            if (unit > ' ') {
                return unit == '{' || unit == '/' ? JSON : YAML;
            }
        }
        return JSON;
    }

    JsonParser parser(byte[] bytes) {
        if (this == YAML) {
            return YamlTokens.of(new YamlUnicodeReader(new ByteArrayInputStream(bytes)), bytes.length);
        }
        return JsonFactory.builder()
                .enable(
                        JsonReadFeature.ALLOW_JAVA_COMMENTS,
                        JsonReadFeature.ALLOW_YAML_COMMENTS,
                        JsonReadFeature.ALLOW_TRAILING_COMMA,
                        JsonReadFeature.ALLOW_SINGLE_QUOTES,
                        JsonReadFeature.ALLOW_UNQUOTED_PROPERTY_NAMES,
                        JsonReadFeature.ALLOW_LEADING_PLUS_SIGN_FOR_NUMBERS,
                        JsonReadFeature.ALLOW_LEADING_DECIMAL_POINT_FOR_NUMBERS,
                        JsonReadFeature.ALLOW_TRAILING_DECIMAL_POINT_FOR_NUMBERS,
                        // So that NaN is refused like any other bad value, with its key.
                        JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
                .enable(StreamReadFeature.USE_FAST_DOUBLE_PARSER)
                .streamReadConstraints(StreamReadConstraints.builder()
                        .maxStringLength(2 * FileLimits.IMAGE_MEGABYTES * FileLimits.MEGABYTE)
                        .build())
                .build()
                .createParser(ObjectReadContext.empty(), bytes);
    }
}
