package dev.hazumi.web;

import dev.hazumi.core.look.Shape;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;
import org.teavm.jso.canvas.CanvasRenderingContext2D;
import org.teavm.jso.dom.html.HTMLImageElement;

/** A brush that also draws lines, text and images. */
public final class FaceBrush extends Brush {
    /** Gives the image at a source. Whoever loads it has the painter forget its sprites once it has arrived. */
    @JSFunctor
    public interface Images extends JSObject {
        HTMLImageElement get(String source);
    }

    /** Text is set at this size and then scaled, because browsers round small fonts and enforce a least size. */
    private static final int FONT_SIZE = 100;

    private final Images images;

    public FaceBrush(Colors colors, Images images) {
        super(colors);
        this.images = images;
    }

    @Override
    @SuppressWarnings("IfChainToSwitch") // TeaVM makes a much longer script of a switch on types.
    void draw(CanvasRenderingContext2D context, Shape shape) {
        context.save();
        if (shape instanceof Shape.Text text) {
            write(context, text);
        } else if (shape instanceof Shape.Image image) {
            paste(context, image);
        } else if (shape instanceof Shape.Path path) {
            for (int i = 0; i < path.points().length; i += 2) {
                context.lineTo(path.points()[i], path.points()[i + 1]);
            }
            context.setLineCap("round");
            context.setLineJoin("round");
            finish(context, path.paint(), path.stroke());
        } else {
            super.draw(context, shape);
        }
        context.restore();
    }

    private void write(CanvasRenderingContext2D context, Shape.Text text) {
        context.setFont(Shape.Text.WEIGHT + " " + FONT_SIZE + "px " + Shape.Text.FAMILIES);
        context.setTextAlign("center");
        // Between these two marks the text takes its direction from its first letter, as with dir="auto".
        String line = "\u2068" + text.text() + "\u2069";
        double scale = text.fontSize(advance(context, line) / FONT_SIZE) / FONT_SIZE;
        dip(context, text.paint());
        context.scale(scale, scale);
        context.fillText(line, 0, Shape.Text.BASELINE * FONT_SIZE);
    }

    private void paste(CanvasRenderingContext2D context, Shape.Image shape) {
        HTMLImageElement image = images.get(shape.source());
        double width = image.getNaturalWidth();
        double height = image.getNaturalHeight();
        if (width > 0 && height > 0) {
            double scale = shape.scale(width, height);
            context.arc(0, 0, shape.radius(), 0, 2 * Math.PI);
            context.clip();
            smoothWell(context);
            context.drawImage(image, -scale * width / 2, -scale * height / 2, scale * width, scale * height);
        }
    }

    @JSBody(
            params = {"context", "text"},
            script = "return context.measureText(text).width;")
    private static native double advance(JSObject context, String text);

    @JSBody(params = "context", script = "context.imageSmoothingQuality = 'high';")
    private static native void smoothWell(JSObject context);
}
