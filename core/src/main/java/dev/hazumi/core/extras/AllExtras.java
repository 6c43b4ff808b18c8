package dev.hazumi.core.extras;

import dev.hazumi.core.play.Extras;

/** Every feature: what the JVM and the full browser module play with. */
public final class AllExtras extends Extras {}
