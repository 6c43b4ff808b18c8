package dev.hazumi.desktop.paint;

import dev.hazumi.core.look.Frame;
import dev.hazumi.core.look.Item;
import dev.hazumi.core.math.Bounds;
import java.awt.AlphaComposite;
import java.awt.Graphics2D;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;

/** Draws frames with Java2D, as the browser's canvas does. Keep one for its caches; threads may share it. */
public final class Java2dPainter {
    private final ArtPainter arts;

    /** A painter that resolves colours for the light or the dark theme. */
    public Java2dPainter(boolean dark) {
        arts = new ArtPainter(dark);
    }

    /** A new picture of the frame, this many pixels wide. */
    public BufferedImage image(Frame frame, int width) {
        Bounds view = frame.view;
        int height = (int) Math.max(1, Math.round(width * view.height() / view.width()));
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB_PRE);
        Graphics2D graphics = image.createGraphics();
        graphics.scale(width / view.width(), height / view.height());
        graphics.translate(-view.left(), -view.top());
        paint(frame, graphics);
        graphics.dispose();
        return image;
    }

    /** Lays the frame's background and items over what is there, within the clip. User space is in scene px. */
    public void paint(Frame frame, Graphics2D target) {
        Graphics2D graphics = (Graphics2D) target.create();
        Bounds view = frame.view;
        Rectangle2D area = new Rectangle2D.Double(view.left(), view.top(), view.width(), view.height());
        graphics.clip(area);
        graphics.setColor(arts.color(frame.background));
        graphics.fill(area);
        AffineTransform toDevice = graphics.getTransform();
        double[] linear = new double[4];
        for (int i = 0; i < frame.size(); i++) {
            Item item = frame.item(i);
            if (item.opacity > 0) {
                item.linearPart(linear);
                graphics.setTransform(toDevice);
                graphics.transform(new AffineTransform(linear[0], linear[1], linear[2], linear[3], item.x, item.y));
                graphics.setComposite(AlphaComposite.SrcOver.derive((float) Math.min(1, item.opacity)));
                arts.paint(item.art, graphics);
            }
        }
        graphics.dispose();
    }
}
