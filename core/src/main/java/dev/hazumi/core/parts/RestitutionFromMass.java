package dev.hazumi.core.parts;

import dev.hazumi.core.math.Portable;
import dev.hazumi.core.physics.Balls;
import dev.hazumi.core.scene.Key;
import dev.hazumi.core.scene.Node;

/** Makes light balls lively and heavy ones dull. */
public final class RestitutionFromMass {
    private static final Key BASE = Key.number("base", 0, 1e12, 0.6).help("The restitution of mass 1 at factor 1.");
    private static final Key FACTOR = Key.number("factor", 0, 100, 1.4).help("Scales every restitution.");
    public static final Key KEY = Key.group("restitutionFromMass", BASE, FACTOR)
            .help("Each ball's restitution is base × factor ÷ mass, held within 0.22 to 0.95.");

    private static final double DULLEST = 0.22;
    private static final double LIVELIEST = 0.95;

    private RestitutionFromMass() {}

    public static void apply(Stage stage) {
        Node settings = KEY.in(stage.scene);
        Balls balls = stage.balls;
        for (int i = 0; settings.isOn() && i < balls.count; i++) {
            double restitution = BASE.numberIn(settings) * FACTOR.numberIn(settings) * balls.inverseMass[i];
            balls.restitution[i] = Portable.clamp(restitution, DULLEST, LIVELIEST);
        }
    }
}
