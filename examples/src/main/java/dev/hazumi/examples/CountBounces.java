package dev.hazumi.examples;

import dev.hazumi.Balls;
import dev.hazumi.Scene;
import dev.hazumi.Simulation;

/** Drops a ball, and prints each bounce until it rests. */
final class CountBounces {
    void main() {
        Scene scene = Scene.builder()
                .gravity(0, 900)
                .add(Balls.at(160, 20).radius(10).restitution(0.7))
                .build();
        Simulation simulation = new Simulation(scene);
        simulation.onImpact(
                impact -> System.out.printf("%.3f s: bounce at %.0f px/s%n", impact.time(), impact.speed()));
        while (!simulation.isAtRest()) {
            simulation.step();
        }
        System.out.printf("%.3f s: at rest%n", simulation.time());
    }
}
