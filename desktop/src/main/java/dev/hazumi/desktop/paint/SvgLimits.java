package dev.hazumi.desktop.paint;

import java.util.Map;

/** How much XML an SVG may hold. The JDK's defaults refuse real files, such as one with an entity for each path's style. */
public final class SvgLimits {
    public static final int DEEPEST = 256;

    /** With each copy that a use element makes. Traced logos and maps have thousands. */
    static final int MOST_SHAPES = 100_000;

    /** For the JDK's parsers. They let one level more pass, so that a handler can explain {@link #DEEPEST} itself. */
    public static final Map<String, Integer> PARSER_PROPERTIES = Map.of(
            "jdk.xml.maxElementDepth", DEEPEST + 1,
            "jdk.xml.entityExpansionLimit", 64_000,
            "jdk.xml.maxGeneralEntitySizeLimit", 1_000_000,
            "jdk.xml.totalEntitySizeLimit", 1_000_000);

    private SvgLimits() {}
}
