package dev.hazumi.export.measure;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.hazumi.desktop.paint.Pixels;
import dev.hazumi.export.ExportOptions;
import dev.hazumi.export.Scenes;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MotionMapTest {
    @Test
    void theFiguresFollowTheirDefinitions() {
        Repaints repaints = new Repaints(greys(0, 0, 0, 0));
        repaints.add(greys(100, 40, Repaints.THRESHOLD, 0));
        repaints.add(greys(100, 40, 2 * Repaints.THRESHOLD, 0));
        repaints.add(greys(90, 40, 2 * Repaints.THRESHOLD, 0));

        assertThat(repaints.measurement()).isEqualTo(new Measurement(50, (100 + 40 + 10) / 3.0, 2, 50));
    }

    @Test
    void calmIsJudgedOnTheFiguresAsTheyAreShown() {
        assertThat(new Measurement(19.9, 99.9, 23, 1).calm()).isTrue();
        assertThat(new Measurement(19.97, 50, 23, 1).calm()).isFalse();
        assertThat(new Measurement(5, 100, 23, 1).calm()).isFalse();
    }

    @Test
    void aSceneAtRestMeasuresNothing() {
        assertThat(map("{'balls':[{'count':5}]}").measurement()).isEqualTo(new Measurement(0, 0, 0, 0));
    }

    @Test
    void aBallThatCrossesCoversItsTrackAtAnyScale() {
        double track = 40 * 40 * 23 * 0.128 + Math.PI * 20 * 20;
        Measurement measured = crossing(1).measurement();

        assertThat(measured.area()).isCloseTo(100 * track / (320 * 200), within(0.3));
        assertThat(measured.movedFrames()).isEqualTo(23);
        assertThat(measured.intensity()).isBetween(200.0, 255.0);
        assertThat(crossing(50).measurement().area()).isEqualTo(measured.area());
    }

    @Test
    void thePictureIsColouredWhereTheMotionIs(@TempDir Path folder) throws IOException {
        crossing(1).writePicture(folder.resolve("map.png"));
        BufferedImage picture = ImageIO.read(folder.resolve("map.png").toFile());

        assertThat(picture.getRGB(200, 200) >> 16 & 255).isGreaterThan((picture.getRGB(200, 200) & 255) + 50);
        assertThat(picture.getRGB(200, 50)).isEqualTo(0xffffffff);
    }

    /** A black ball on a clear stage, which counts as white. */
    private static MotionMap crossing(int scale) {
        return map("""
                {'size':[%d,%d],'look':{'background':'#00000000','shading':'flat','shadow':'none'},
                 'balls':[{'position':[%d,%d],'velocity':[%d,0],'radius':%d,'color':'#000000'}]}""".formatted(320 * scale, 200 * scale, 40 * scale, 100 * scale, 40 * scale, 20 * scale));
    }

    private static MotionMap map(String json) {
        return MotionMap.of(Scenes.of(json), ExportOptions.DEFAULTS);
    }

    private static Pixels greys(int... levels) {
        Pixels pixels = new Pixels(levels.length, 1);
        for (int i = 0; i < levels.length; i++) {
            pixels.data[i] = 0xff000000 | (levels[i] * 0x010101);
        }
        return pixels;
    }
}
