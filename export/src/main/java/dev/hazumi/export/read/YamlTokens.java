package dev.hazumi.export.read;

import java.io.Reader;
import org.jspecify.annotations.Nullable;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.common.Anchor;
import org.snakeyaml.engine.v2.events.NodeEvent;
import org.snakeyaml.engine.v2.schema.CoreSchema;
import tools.jackson.core.JsonParser;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.io.IOContext;
import tools.jackson.dataformat.yaml.YAMLFactory;
import tools.jackson.dataformat.yaml.YAMLParser;
import tools.jackson.dataformat.yaml.YAMLReadFeature;

/** Jackson's parser for YAML 1.2, extended to tell the anchor of a scalar, which it keeps to itself. */
final class YamlTokens extends YAMLParser {
    private static final int FEATURES =
            YAMLReadFeature.collectDefaults() & ~YAMLReadFeature.PARSE_OCTAL_NUMBERS.getMask();

    private YamlTokens(ObjectReadContext context, IOContext io, int features, LoadSettings settings, Reader reader) {
        super(context, io, io.bufferRecycler(), features, FEATURES, settings, reader, true);
    }

    static JsonParser of(Reader reader, int bytes) {
        LoadSettings settings = LoadSettings.builder()
                .setSchema(new CoreSchema())
                .setCodePointLimit(Integer.MAX_VALUE)
                // Each refill copies the scalar in hand, so a long one, such as a data URL, needs few refills.
                .setBufferSize(Math.max(1024, bytes / 32))
                .build();
        return new Factory(settings).createParser(ObjectReadContext.empty(), reader);
    }

    /** The name that the current value is given, or that it refers to if it is an alias. */
    @Nullable
    String anchor() {
        return _lastEvent instanceof NodeEvent node
                ? node.getAnchor().map(Anchor::getValue).orElse(null)
                : null;
    }

    @SuppressWarnings("serial") // It is never serialized.
    private static final class Factory extends YAMLFactory {
        private final transient LoadSettings settings;

        Factory(LoadSettings settings) {
            this.settings = settings;
        }

        @Override
        protected YAMLParser _createParser(ObjectReadContext context, IOContext io, Reader reader) {
            return new YamlTokens(context, io, getStreamReadFeatures(), settings, reader);
        }
    }
}
