package dev.hazumi.web;

import dev.hazumi.core.look.Art;
import dev.hazumi.core.look.Paint;
import dev.hazumi.core.look.Shape;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;
import org.teavm.jso.canvas.CanvasGradient;
import org.teavm.jso.canvas.CanvasRenderingContext2D;

/** Draws arts as paths, in their own units. It leaves out text and images, which {@link FaceBrush} adds. */
public class Brush {
    /** Turns a CSS colour into one that a canvas takes, which has no var() and no light-dark(). */
    @JSFunctor
    public interface Colors extends JSObject {
        String resolve(String css);
    }

    final Colors colors;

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
        if (shape instanceof Shape.Box box) {
            double across = box.halfWidth();
            double down = box.halfHeight();
            roundRect(context, box.x() - across, box.y() - down, 2 * across, 2 * down, box.corner());
            finish(context, box.paint(), box.stroke());
        } else if (shape instanceof Shape.Path path) {
            double[] points = path.points();
            for (int i = 0; i < points.length; i += 2) {
                context.lineTo(points[i], points[i + 1]);
            }
            finish(context, path.paint(), path.stroke());
        }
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
            context.setStrokeStyle(gradient);
        } else {
            String color = colors.resolve(((Paint.Color) paint).css());
            context.setFillStyle(color);
            context.setStrokeStyle(color);
        }
    }

    private void finish(CanvasRenderingContext2D context, Paint paint, double stroke) {
        dip(context, paint);
        if (stroke > 0) {
            context.setLineWidth(stroke);
            context.setLineCap("round");
            context.setLineJoin("round");
            context.stroke();
        } else {
            context.fill();
        }
    }

    @JSBody(
            params = {"context", "left", "top", "width", "height", "corner"},
            script = "context.roundRect(left, top, width, height, corner);")
    private static native void roundRect(
            JSObject context, double left, double top, double width, double height, double corner);
}
