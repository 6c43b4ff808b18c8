package dev.hazumi.core.scene;

/**
 * A scene whose values have all been checked.
 *
 * @param root the scene in full: its preset merged in and its {@code set} applied
 * @param needsExtras whether it uses anything that only the full browser module has
 */
public record CheckedScene(Node root, boolean needsExtras, Host host) {}
