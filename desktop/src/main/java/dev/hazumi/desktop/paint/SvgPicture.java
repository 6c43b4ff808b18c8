package dev.hazumi.desktop.paint;

import com.github.weisj.jsvg.SVGDocument;
import com.github.weisj.jsvg.parser.LoaderContext;
import com.github.weisj.jsvg.parser.SVGLoader;
import com.github.weisj.jsvg.parser.resources.ResourcePolicy;
import com.github.weisj.jsvg.renderer.NullPlatformSupport;
import com.github.weisj.jsvg.view.ViewBox;
import java.awt.Graphics2D;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.logging.Level;
import java.util.logging.Logger;

/** An SVG as a browser's img element shows it: without scripts, and with nothing from outside it. */
final class SvgPicture extends Picture {
    /** JSVG logs a stack trace for whatever it skips. Held here because the logging system would forget its level. */
    private static final Logger LOG = Logger.getLogger("com.github.weisj.jsvg");

    /** The most pixels across at which it is drawn. */
    private static final int FINEST = 2048;

    static {
        LOG.setLevel(Level.OFF);
    }

    private final SVGDocument document;

    SvgPicture(byte[] file) throws IOException {
        LoaderContext selfContained = LoaderContext.builder()
                .externalResourcePolicy(ResourcePolicy.DENY_EXTERNAL)
                .build();
        SVGDocument loaded = new SVGLoader().load(new ByteArrayInputStream(file), null, selfContained);
        if (loaded == null || !(loaded.size().width > 0 && loaded.size().height > 0)) {
            throw new IOException("it is not well-formed, has no size, or is too complex");
        }
        document = loaded;
    }

    @Override
    public double width() {
        return document.size().width;
    }

    @Override
    public double height() {
        return document.size().height;
    }

    /** Through a layer of its own, so that its blend modes and the opacity of the whole see nothing else. */
    @Override
    synchronized void draw(Graphics2D graphics, Rectangle2D box) {
        double zoom = Math.min(zoom(graphics), FINEST / Math.max(box.getWidth(), box.getHeight()));
        Pixels layer = new Pixels((int) Math.max(1, Math.round(box.getWidth() * zoom)), (int)
                Math.max(1, Math.round(box.getHeight() * zoom)));
        Graphics2D onLayer = layer.graphics();
        onLayer.scale(layer.width / width(), layer.height / height());
        document.renderWithPlatform(NullPlatformSupport.INSTANCE, onLayer, new ViewBox(document.size()));
        onLayer.dispose();
        AffineTransform toBox = new AffineTransform(
                box.getWidth() / layer.width, 0, 0, box.getHeight() / layer.height, box.getX(), box.getY());
        graphics.drawImage(layer.image(), toBox, null);
    }
}
