package dev.hazumi.desktop.paint;

import com.github.weisj.jsvg.SVGDocument;
import com.github.weisj.jsvg.parser.DocumentLimits;
import com.github.weisj.jsvg.parser.DomElement;
import com.github.weisj.jsvg.parser.LoaderContext;
import com.github.weisj.jsvg.parser.SVGLoader;
import com.github.weisj.jsvg.parser.resources.ResourcePolicy;
import com.github.weisj.jsvg.renderer.NullPlatformSupport;
import com.github.weisj.jsvg.view.ViewBox;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.logging.Level;
import java.util.logging.Logger;
import javax.xml.XMLConstants;
import javax.xml.stream.XMLEventReader;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;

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
                .documentLimits(new DocumentLimits(
                        SvgLimits.DEEPEST + 1, DocumentLimits.DEFAULT_MAX_USE_NESTING_DEPTH, SvgLimits.MOST_SHAPES))
                .preProcessor(SvgPicture::shapeByViewBox)
                .build();
        SVGDocument loaded = new SVGLoader().load(() -> reader(file), null, selfContained);
        if (loaded == null || !(loaded.size().width > 0 && loaded.size().height > 0)) {
            throw new IOException(
                    "it is not well-formed, has no size, or has over " + SvgLimits.MOST_SHAPES + " shapes");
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
        // JSVG takes currentColor from here.
        onLayer.setColor(Color.BLACK);
        document.renderWithPlatform(NullPlatformSupport.INSTANCE, onLayer, new ViewBox(document.size()));
        onLayer.dispose();
        AffineTransform toBox = new AffineTransform(
                box.getWidth() / layer.width, 0, 0, box.getHeight() / layer.height, box.getX(), box.getY());
        graphics.drawImage(layer.image(), toBox, null);
    }

    /** Unless both its sides are given as lengths, a browser takes an image's shape from its viewBox. */
    private static void shapeByViewBox(DomElement root) {
        String[] box = root.attribute("viewBox", "").strip().split("[\\s,]+", -1);
        String length = "\\s*[0-9.][^%]*";
        if (box.length == 4
                && !(root.attribute("width", "").matches(length)
                        && root.attribute("height", "").matches(length))) {
            root.setAttribute("width", box[2]);
            root.setAttribute("height", box[3]);
        }
    }

    /** Illustrator's files declare entities, which JSVG's own reader refuses. Those from outside stay unread. */
    private static XMLEventReader reader(byte[] file) throws XMLStreamException {
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        factory.setProperty(XMLConstants.ACCESS_EXTERNAL_DTD, "");
        factory.setProperty("http://java.sun.com/xml/stream/properties/ignore-external-dtd", true);
        SvgLimits.PARSER_PROPERTIES.forEach(factory::setProperty);
        return factory.createXMLEventReader(new ByteArrayInputStream(file));
    }
}
