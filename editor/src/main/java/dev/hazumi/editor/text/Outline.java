package dev.hazumi.editor.text;

import java.util.List;

/** A scene's text, parsed: its values with their places, and its comments. */
public record Outline(Span root, List<String> comments) {}
