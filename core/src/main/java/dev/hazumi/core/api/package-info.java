/** What joins the public API in {@code dev.hazumi} to the engine. It runs on the JVM only. */
package dev.hazumi.core.api;
