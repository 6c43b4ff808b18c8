/** {@link dev.hazumi.desktop.SceneView}, the Swing component that plays a scene. */
@NullMarked
package dev.hazumi.desktop;

import org.jspecify.annotations.NullMarked;
