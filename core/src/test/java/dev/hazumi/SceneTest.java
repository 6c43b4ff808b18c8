package dev.hazumi;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class SceneTest {
    @Test
    void turningAKnobLeavesTheOriginalAsItWas() {
        Scene original = Scene.preset("gravity-drop");
        assertThat(new Simulation(original.with("count", 2)).balls()).hasSize(2);
        assertThat(original).isEqualTo(Scene.preset("gravity-drop")).isNotEqualTo(original.with("count", 2));
    }

    @Test
    void aKnobTellsItsValueAndWhatItTakes() {
        List<Knob> knobs =
                Scene.preset("elastic-collision").with("restitution", 0.55f).knobs();
        assertThat(knobs).filteredOn(Knob::name, "restitution").singleElement().satisfies(knob -> {
            assertThat(knob.value()).contains(0.55);
            assertThat(knob.max()).hasValue(1);
        });
        assertThat(knobs).filteredOn(Knob::name, "palette").singleElement().satisfies(knob -> {
            assertThat(knob.choices()).contains("ocean");
            assertThat(knob.min()).isEmpty();
        });
    }

    @Test
    void everyPresetSurvivesTheWayThroughAMap() {
        assertThat(Scene.presetNames()).hasSizeGreaterThanOrEqualTo(10).allSatisfy(name -> {
            Simulation direct = new Simulation(Scene.preset(name));
            Simulation copied = new Simulation(Scene.of(Scene.preset(name).toMap()));
            direct.step(30);
            copied.step(30);
            assertThat(copied.balls()).isEqualTo(direct.balls());
        });
    }

    @Test
    void aBuiltSceneIsTheOneThatAFileWouldGive() {
        Scene built = Scene.builder()
                .size(400, 300)
                .seed(7)
                .gravity(0, 900)
                .add(Balls.at(60, 40).velocity(120, 0).radius(14).mass(2).color("tomato"))
                .add(Balls.group(30).restitution(0.5).friction(0).set("area", new int[] {0, 0, 400, 140}))
                .circle(160, 190, 12)
                .segment(100, 250, 220, 270)
                .set("walls.restitution", 0.9)
                .build();
        Map<String, ?> ball = Map.of(
                "position", List.of(60, 40), "velocity", List.of(120, 0), "radius", 14, "mass", 2, "color", "tomato");
        Map<String, ?> group = Map.of("count", 30, "restitution", 0.5, "friction", 0, "area", List.of(0, 0, 400, 140));
        assertThat(built.toMap())
                .containsEntry("size", List.of(400, 300))
                .containsEntry("seed", 7)
                .containsEntry("gravity", List.of(0, 900))
                .containsEntry("balls", List.of(ball, group))
                .containsEntry("walls", Map.of("restitution", 0.9))
                .containsEntry(
                        "obstacles",
                        List.of(
                                Map.of("circle", List.of(160, 190), "radius", 12),
                                Map.of("segment", List.of(List.of(100, 250), List.of(220, 270)))));
    }

    @Test
    void oneBuilderServesSeveralScenes() {
        SceneBuilder base = Scene.builder().add(Balls.group(2));
        assertThat(new Simulation(base.add(Balls.group(3)).build()).balls()).hasSize(5);
        assertThat(new Simulation(base.build()).balls()).hasSize(2);
    }

    @Test
    void aBuiltSceneHasAllItsMistakesReportedAtOnce() {
        SceneBuilder builder = Scene.builder()
                .gravity(0, Double.NaN)
                .add(Balls.at(1, 1).radius(-2).set("colour", "red"));
        assertThat(catchThrowableOfType(InvalidSceneException.class, builder::build)
                        .problems())
                .satisfiesExactlyInAnyOrder(
                        problem -> assertThat(problem).startsWith("gravity[1]"),
                        problem -> assertThat(problem)
                                .startsWith("balls[0].radius")
                                .contains("-2"),
                        problem -> assertThat(problem).contains("colour", "color"));
    }

    @Test
    void aMistypedPresetOrKnobGetsTheNearestChoice() {
        assertThatThrownBy(() -> Scene.preset("heor"))
                .isInstanceOf(InvalidSceneException.class)
                .hasMessageContaining("hero");
        assertThatThrownBy(() -> Scene.preset("hero").with("restitusion", 0.5))
                .isInstanceOf(InvalidSceneException.class)
                .hasMessageContaining("restitution");
    }

    @Test
    void valuesThatNoFileCouldHoldAreRefused() {
        List<Object> endless = new ArrayList<>();
        endless.add(endless);
        assertThatThrownBy(() -> Scene.of(Map.of("balls", endless)))
                .isInstanceOf(InvalidSceneException.class)
                .hasMessageContaining("nested");
        assertThatThrownBy(() -> Scene.preset("hero").with("background", new Object()))
                .isInstanceOf(InvalidSceneException.class)
                .hasMessageContainingAll("background", "java.lang.Object");
    }

    @Test
    void ballsThatDoNotFitAreRefusedWhenTheSceneStarts() {
        Scene crowded = Scene.builder().add(Balls.group(500).radius(30)).build();
        assertThatThrownBy(() -> new Simulation(crowded)).isInstanceOf(InvalidSceneException.class);
    }
}
