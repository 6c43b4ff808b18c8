/** Reading scene files with {@link dev.hazumi.io.SceneFile}, and writing animations with {@link dev.hazumi.io.Export}. */
@NullMarked
package dev.hazumi.io;

import org.jspecify.annotations.NullMarked;
