package dev.hazumi.e2e.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.hazumi.core.stagger.Easing;
import dev.hazumi.e2e.harness.Chromium;
import dev.hazumi.e2e.harness.Tab;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(Chromium.class)
class EasingTest {
    private static final int SAMPLES = 200;
    private static final String PROGRESS = """
            ([curve, samples]) => {
              const effect = new KeyframeEffect(null, null, { duration: samples, fill: 'both', easing: `cubic-bezier(${curve})` });
              const animation = new Animation(effect);
              return Array.from({ length: samples + 1 }, (_, time) => {
                animation.currentTime = time;
                return effect.getComputedTiming().progress;
              });
            }""";

    @Test
    void everyCurveAgreesWithChromiumWhereverItIsNotVertical(Tab tab) {
        List<Easing> curves = new ArrayList<>(List.of(
                new Easing(0.25, 0.1, 0.25, 1),
                new Easing(0.42, 0, 1, 1),
                new Easing(0, 0, 0.58, 1),
                new Easing(0, 0, 0, 0),
                new Easing(1, 1, 1, 1),
                new Easing(1, 0, 0, 1),
                new Easing(0, 1, 1, 0),
                new Easing(0, 1, 0, 1),
                new Easing(1, 0, 1, 0),
                new Easing(0.99, 0, 0.01, 1),
                new Easing(0.3, -2, 0.7, 3)));
        Random random = new Random(1);
        for (int i = 0; i < 60; i++) {
            curves.add(new Easing(
                    random.nextInt(101) / 100.0,
                    random.nextInt(-100, 201) / 100.0,
                    random.nextInt(101) / 100.0,
                    random.nextInt(-100, 201) / 100.0));
        }
        for (Easing curve : curves) {
            String numbers = curve.x1() + "," + curve.y1() + "," + curve.x2() + "," + curve.y2();
            List<?> expected = (List<?>) tab.page().evaluate(PROGRESS, List.of(numbers, SAMPLES));
            for (int i = 0; i <= SAMPLES; i++) {
                boolean vertical = curve.x1() == 1 && curve.x2() == 0 && 2 * i == SAMPLES;
                assertThat(curve.at(i / (double) SAMPLES))
                        .as("%s at %d", curve, i)
                        .isCloseTo(((Number) expected.get(i)).doubleValue(), within(vertical ? 1e-2 : 1e-5));
            }
        }
    }
}
