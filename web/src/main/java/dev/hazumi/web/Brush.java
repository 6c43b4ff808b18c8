package dev.hazumi.web;

import dev.hazumi.core.look.Art;
import dev.hazumi.core.look.Paint;
import dev.hazumi.core.look.Shape;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.canvas.CanvasGradient;
import org.teavm.jso.canvas.CanvasRenderingContext2D;

/** Draws arts as paths, in their own units. It knows only boxes; {@link FaceBrush} adds the other shapes. */
public class Brush {
    /** Turns a CSS colour into one that a canvas takes, which has no var() and no light-dark(). */
    public interface Colors extends JSObject {
        String color(String css);
    }

    private final Colors colors;

    public Brush(Colors colors) {
        this.colors = colors;
    }

    final void draw(CanvasRenderingContext2D context, Art art) {
        for (Shape shape : art.shapes) {
            context.beginPath();
            draw(context, shape);
        }
    }

    void draw(CanvasRenderingContext2D context, Shape shape) {
        Shape.Box box = (Shape.Box) shape;
        double across = box.halfWidth();
        double down = box.halfHeight();
        roundRect(context, box.x() - across, box.y() - down, 2 * across, 2 * down, box.corner());
        finish(context, box.paint(), box.stroke());
    }

    /** Sets what fills and strokes. */
    final void dip(CanvasRenderingContext2D context, Paint paint) {
        if (paint instanceof Paint.Glow glow) {
            CanvasGradient gradient =
                    context.createRadialGradient(glow.x(), glow.y(), 0, glow.x(), glow.y(), glow.radius());
            for (int i = 0; i < glow.offsets().length; i++) {
                gradient.addColorStop(glow.offsets()[i], glow.colors()[i]);
            }
            context.setFillStyle(gradient);
        } else {
            context.setFillStyle(colors.color(((Paint.Color) paint).css()));
        }
    }

    /** Strokes the path, or fills it where the stroke is 0. */
    final void finish(CanvasRenderingContext2D context, Paint paint, double stroke) {
        dip(context, paint);
        if (stroke > 0) {
            context.setLineWidth(stroke);
            strokeAsFilled(context);
        } else {
            context.fill();
        }
    }

    @JSBody(params = "context", script = "context.strokeStyle = context.fillStyle; context.stroke();")
    private static native void strokeAsFilled(JSObject context);

    @JSBody(
            params = {"context", "left", "top", "width", "height", "corner"},
            script = "context.roundRect(left, top, width, height, corner);")
    private static native void roundRect(
            JSObject context, double left, double top, double width, double height, double corner);
}
