package dev.hazumi.core.scene;

/**
 * A scene whose values have all been checked.
 *
 * @param root the scene in full: its preset merged in and its {@code set} applied
 */
public record CheckedScene(Node root, Host host) {}
