/**
 * Bouncing-ball scenes for Java programs. Start from {@link dev.hazumi.Scene}: load a preset or build a scene, then
 * step it as a {@link dev.hazumi.Simulation}.
 *
 * <p>Units are pixels of the scene, seconds and radians, with y pointing down. No parameter or result is null.
 */
package dev.hazumi;
