package dev.hazumi;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class SimulationTest {
    private static final Scene STILL_BALL =
            Scene.builder().add(Balls.at(160, 100).radius(10)).build();

    @Test
    void aListenerHearsEachImpactUntilItStops() {
        Simulation simulation = new Simulation(Scene.builder()
                .add(Balls.at(100, 100)
                        .radius(10)
                        .velocity(100, 0)
                        .restitution(1)
                        .friction(0))
                .add(Balls.at(170, 100).radius(10).restitution(1).friction(0))
                .build());
        List<Impact> heard = new ArrayList<>();
        Runnable stop = simulation.onImpact(heard::add);
        simulation.step(130);
        stop.run();
        simulation.step(500);
        assertThat(heard).extracting(Impact::target).containsExactly(Impact.Target.BALL, Impact.Target.WALL);
        assertThat(heard.get(0).time()).isCloseTo(0.5, within(1e-6));
        assertThat(heard.get(0).speed()).isCloseTo(100, within(1e-6));
        assertThat(heard.get(0).otherBall()).hasValue(1 - heard.get(0).ball());
        assertThat(heard.get(1).x()).isCloseTo(320, within(1e-6));
        assertThat(heard.get(1).otherBall()).isEmpty();
    }

    @Test
    void aBehavioursPushActsLikeGravity() {
        Simulation simulation = new Simulation(STILL_BALL.withBehaviour(world -> world.push(0, 100, 0)));
        simulation.step(50);
        assertThat(simulation.balls().get(0).x()).isCloseTo(160 + 50 * 0.8 * 0.8, within(1e-6));
    }

    @Test
    void aBehaviourThatWaitsKeepsTheSceneFromResting() {
        Simulation plain = new Simulation(STILL_BALL);
        Simulation waiting = new Simulation(STILL_BALL.withBehaviour(world -> {
            if (world.time() > 5) {
                world.remove(0);
            }
        }));
        plain.step(200);
        waiting.step(200);
        assertThat(plain.isAtRest()).isTrue();
        assertThat(waiting.isAtRest()).isFalse();
        waiting.step(200);
        assertThat(waiting.balls()).isEmpty();
    }

    @Test
    void aBehaviourSeesTheImpactsOfTheStepBefore() {
        List<Impact> seen = new ArrayList<>();
        List<Impact> heard = new ArrayList<>();
        Simulation simulation =
                new Simulation(Scene.preset("wall-bounce").withBehaviour(world -> seen.addAll(world.impacts())));
        Runnable stop = simulation.onImpact(heard::add);
        simulation.step(200);
        stop.run();
        simulation.step();
        assertThat(seen).isNotEmpty().isEqualTo(heard);
    }

    @Test
    void eachRoundOfARestartingSceneGetsANewBehaviourAndTheSameRandomNumbers() {
        List<List<Double>> rounds = new ArrayList<>();
        Scene scene = STILL_BALL.with("restart.after", 0.5).withStatefulBehaviour(() -> {
            List<Double> drawn = new ArrayList<>();
            rounds.add(drawn);
            return world -> drawn.add(world.random());
        });
        new Simulation(scene).step(200);
        assertThat(rounds.get(1)).hasSizeGreaterThan(20).doesNotHaveDuplicates().isEqualTo(rounds.get(0));
    }

    @Test
    void aBallCannotBeMovedThroughAWall() {
        Simulation simulation = new Simulation(STILL_BALL.withBehaviour(world -> world.moveTo(0, 5000, -5000)));
        simulation.step(3);
        assertThat(simulation.balls().get(0).x()).isCloseTo(310, within(0.5));
        assertThat(simulation.balls().get(0).y()).isCloseTo(10, within(0.5));
    }

    @Test
    void aBehaviourCannotBreakTheEngine() {
        List<World> kept = new ArrayList<>();
        Simulation simulation = new Simulation(STILL_BALL.withBehaviour(world -> {
            kept.add(world);
            assertThatThrownBy(() -> world.push(0, Double.NaN, 0)).hasMessageContaining("NaN");
            assertThatThrownBy(() -> world.setVelocity(0, 0, 1e308)).hasMessageContaining("velocity");
            assertThatThrownBy(() -> world.moveTo(1, 0, 0)).isInstanceOf(IndexOutOfBoundsException.class);
        }));
        simulation.step();
        assertThatThrownBy(() -> kept.get(0).remove(0)).isInstanceOf(IllegalStateException.class);
        assertThat(simulation.balls()).containsExactly(new Ball(0, 160, 100, 0, 0, 10, 0));
    }

    @Test
    void aLoaderRefusesABehaviour() {
        assertThatThrownBy(() -> Scene.preset("staggered-jump").withBehaviour(world -> {}))
                .isInstanceOf(InvalidSceneException.class)
                .hasMessageContaining("loader");
    }
}
