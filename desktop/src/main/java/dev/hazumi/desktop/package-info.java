/** {@link dev.hazumi.desktop.SceneView}, the Swing component that plays a scene. */
package dev.hazumi.desktop;
