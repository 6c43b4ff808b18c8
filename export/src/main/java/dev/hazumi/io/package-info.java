/** Reading scene files with {@link dev.hazumi.io.SceneFile}, and writing animations with {@link dev.hazumi.io.Export}. */
package dev.hazumi.io;
