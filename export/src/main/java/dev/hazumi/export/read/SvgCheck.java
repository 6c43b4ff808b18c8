package dev.hazumi.export.read;

import dev.hazumi.desktop.paint.SvgLimits;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.Reader;
import java.util.Map;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.parsers.SAXParser;
import javax.xml.parsers.SAXParserFactory;
import org.xml.sax.Attributes;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.helpers.DefaultHandler;

/** A browser shows nothing of an SVG that is not well-formed, or lacks its namespace. */
final class SvgCheck extends DefaultHandler {
    private static final String NAMESPACE = "http://www.w3.org/2000/svg";

    private boolean isSvg;
    private int depth;

    private SvgCheck() {}

    /** Whether the bytes are an SVG. For one that a browser would not show, the exception says why. */
    static boolean isSvg(byte[] bytes) throws IOException {
        SvgCheck check = new SvgCheck();
        try {
            SAXParser parser = SAXParserFactory.newDefaultNSInstance().newSAXParser();
            for (Map.Entry<String, Integer> limit : SvgLimits.PARSER_PROPERTIES.entrySet()) {
                parser.setProperty(limit.getKey(), limit.getValue());
            }
            parser.parse(new ByteArrayInputStream(bytes), check);
        } catch (SAXException error) {
            if (check.isSvg) {
                String prefix = error instanceof SAXParseException ? "the SVG is damaged: " : "";
                throw new IOException(prefix + error.getMessage(), error);
            }
        } catch (ParserConfigurationException error) {
            throw new IllegalStateException(error);
        }
        return check.isSvg;
    }

    /** Editors write a DOCTYPE with an address. Nothing outside the file is read. */
    @Override
    public InputSource resolveEntity(String publicId, String systemId) {
        return new InputSource(Reader.nullReader());
    }

    @Override
    public void startElement(String namespace, String name, String qualifiedName, Attributes attributes)
            throws SAXException {
        if (depth++ == 0) {
            isSvg = name.equals("svg");
            if (!isSvg || !namespace.equals(NAMESPACE)) {
                throw new SAXException("browsers show an SVG only with xmlns=\"" + NAMESPACE + "\" in its <svg> tag");
            }
        }
        if (depth > SvgLimits.DEEPEST) {
            throw new SAXException("the SVG is nested more than " + SvgLimits.DEEPEST + " levels deep");
        }
    }

    @Override
    public void endElement(String namespace, String name, String qualifiedName) {
        depth--;
    }
}
