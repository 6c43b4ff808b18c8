package dev.hazumi.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hazumi.core.scene.Node;
import dev.hazumi.export.read.SceneLoader;

/** Scenes and comparisons that tests share. */
public final class Scenes {
    /** One flat red ball that crosses a clear stage at 100 px/s, from x = 40. */
    public static final LoadedScene CROSSING = of("""
            {'look':{'background':'#00000000','shading':'flat','shadow':'none'},
             'balls':[{'position':[40,100],'velocity':[100,0],'radius':20,'color':'#ff0000'}]}""");

    /** Fails as soon as an export plays its scene, which is when it first reports progress. */
    public static final ExportOptions UNPLAYED = ExportOptions.DEFAULTS.withProgress((done, total) -> {
        throw new AssertionError("the scene was played");
    });

    private Scenes() {}

    /** Reads JSON that is written with single quotes. */
    public static LoadedScene of(String json) {
        return SceneLoader.text(json.replace('\'', '"').getBytes(UTF_8), "scene.json", null, Node.NONE);
    }

    public static LoadedScene preset(String name) {
        return SceneLoader.preset(name, Node.NONE);
    }

    /** The largest difference in any of the four channels. */
    public static int levelsApart(int one, int other) {
        int most = 0;
        for (int shift = 0; shift < 32; shift += 8) {
            most = Math.max(most, Math.abs((one >> shift & 255) - (other >> shift & 255)));
        }
        return most;
    }

    public static double meanLevelsApart(int[] one, int[] other) {
        double sum = 0;
        for (int i = 0; i < one.length; i++) {
            sum += levelsApart(one[i], other[i]);
        }
        return sum / one.length;
    }
}
