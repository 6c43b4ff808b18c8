package dev.hazumi.export.picture;

import dev.hazumi.core.color.CssColor;
import dev.hazumi.core.look.Frame;
import dev.hazumi.core.look.Look;
import dev.hazumi.core.math.Bounds;
import dev.hazumi.core.scene.StageKeys;
import dev.hazumi.desktop.paint.Java2dPainter;
import dev.hazumi.desktop.paint.Pixels;
import dev.hazumi.export.ExportLimits;
import dev.hazumi.export.ExportOptions;
import dev.hazumi.export.LoadedScene;

/**
 * Turns a scene's frames into pixels of one size, theme and background. Threads may share it.
 *
 * @param background premultiplied 0xAARRGGBB
 */
public record Camera(Java2dPainter painter, int width, int height, int background) {
    /** By default a scene is doubled, for dense screens, as far as its longer side stays within this, px. */
    private static final double DOUBLED_SIDE = 1280;
    /** And a scene that is larger than this is reduced to it. */
    private static final double LONGEST_SIDE = 1920;

    /** With the width and theme of the options, and the scene's own background. */
    public static Camera of(LoadedScene scene, ExportOptions options) {
        Bounds view = StageKeys.extent(scene.root());
        double side = Math.max(view.width(), view.height());
        double scale = Math.min(Math.clamp(DOUBLED_SIDE / side, 1, 2), LONGEST_SIDE / side);
        int width = options.widthOr((int) Math.max(1, Math.round(scale * view.width())));
        int height = (int) Math.max(1, width * view.height() / view.width() + 0.5);
        ExportLimits.checkPictures(width, height, 1);
        int background = CssColor.argb(new Look(scene.root()).background(), options.dark());
        return new Camera(new Java2dPainter(options.dark()), width, height, Pixels.premultiply(background));
    }

    /** The opaque colour behind a transparent scene: by default that of an empty page in the theme. */
    static int matte(ExportOptions options) {
        int page = options.dark() ? 0xff000000 : 0xffffffff;
        String matte = options.matte();
        return matte == null ? page : Pixels.over(Pixels.premultiply(CssColor.argb(matte, options.dark())), page);
    }

    /** With the matte of the options behind the background. */
    public Camera opaque(ExportOptions options) {
        return new Camera(painter, width, height, Pixels.over(background, matte(options)));
    }

    /** With both sides rounded up to even numbers, as chroma at half the resolution needs. */
    Camera even() {
        return new Camera(painter, width + width % 2, height + height % 2, background);
    }

    boolean isOpaque() {
        return background >>> 24 == 255;
    }

    public Pixels shoot(Frame frame) {
        Pixels pixels = new Pixels(width, height);
        painter.paint(frame, background, pixels);
        return pixels;
    }
}
