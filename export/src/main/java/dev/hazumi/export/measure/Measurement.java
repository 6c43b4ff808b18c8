package dev.hazumi.export.measure;

import dev.hazumi.core.scene.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * How busy an animation is, to one decimal place.
 *
 * @param area the percentage of pixels that are repainted at least once
 * @param intensity the mean change in brightness, 0 to 255, over all repaints of a pixel
 * @param movedFrames how many of the comparisons repaint anything
 * @param peakArea the percentage of pixels that the busiest comparison repaints
 */
public record Measurement(double area, double intensity, int movedFrames, double peakArea) {
    private static final double CALM_AREA = 20;
    private static final double CALM_INTENSITY = 100;

    /** Rounds here, so that {@link #calm} agrees with the figures as they are shown. */
    public Measurement {
        area = tenths(area);
        intensity = tenths(intensity);
        peakArea = tenths(peakArea);
    }

    public boolean calm() {
        return area < CALM_AREA && intensity < CALM_INTENSITY;
    }

    /** As the object that {@code measure --json} prints for the scene of this name. */
    public Node toNode(String scene) {
        return Node.EMPTY_OBJECT
                .with("scene", Node.of(scene))
                .with("area", Node.of(area))
                .with("intensity", Node.of(intensity))
                .with("movedFrames", Node.of(movedFrames))
                .with("peakArea", Node.of(peakArea))
                .with("calm", Node.of(calm()));
    }

    /** The lines of a table, with a heading and then a row for each scene. */
    public static List<String> table(List<String> scenes, List<Measurement> measurements) {
        int widest = Math.max(
                "scene".length(), scenes.stream().mapToInt(String::length).max().orElse(0));
        String row = "%-" + widest + "s  %5s  %9s  %11s  %8s  %s";
        List<String> lines = new ArrayList<>();
        lines.add(String.format(Locale.ROOT, row, "scene", "area", "intensity", "movedFrames", "peakArea", "calm"));
        for (int i = 0; i < scenes.size(); i++) {
            Measurement of = measurements.get(i);
            String calm = of.calm() ? "yes" : "no";
            lines.add(String.format(
                    Locale.ROOT, row, scenes.get(i), of.area, of.intensity, of.movedFrames, of.peakArea, calm));
        }
        return lines;
    }

    private static double tenths(double value) {
        return Math.round(10 * value) / 10.0;
    }
}
