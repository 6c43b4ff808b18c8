package dev.hazumi.web;

import dev.hazumi.core.physics.Balls;
import dev.hazumi.core.physics.Impacts;
import dev.hazumi.core.play.Motion;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;

/** A motion's state as arrays of plain JavaScript objects. */
final class Reports {
    private Reports() {}

    /** The balls that are present. */
    static JSObject balls(Motion motion) {
        Balls balls = motion.balls();
        JSObject list = list();
        for (int i = 0; i < balls.count; i++) {
            if (balls.isPresent(i)) {
                addBall(list, i, balls.x[i], balls.y[i], balls.vx[i], balls.vy[i], balls.radius[i], balls.angle[i]);
            }
        }
        return list;
    }

    /** The impacts of the last step. */
    static JSObject impacts(Motion motion) {
        JSObject list = list();
        for (int i = 0; i < motion.impacts().count(); i++) {
            add(list, impact(motion.impacts(), i));
        }
        return list;
    }

    static JSObject impact(Impacts hits, int i) {
        return impact(hits.time(i), hits.ball(i), hits.other(i), hits.x(i), hits.y(i), hits.speed(i), hits.impulse(i));
    }

    @JSBody(script = "return [];")
    private static native JSObject list();

    @JSBody(
            params = {"list", "item"},
            script = "list.push(item);")
    private static native void add(JSObject list, JSObject item);

    @JSBody(
            params = {"list", "ball", "x", "y", "vx", "vy", "radius", "angle"},
            script = "list.push({ball: ball, x: x, y: y, vx: vx, vy: vy, radius: radius, angle: angle});")
    private static native void addBall(
            JSObject list, int ball, double x, double y, double vx, double vy, double radius, double angle);

    @JSBody(
            params = {"time", "ball", "other", "x", "y", "speed", "impulse"},
            script = "return {time: time, ball: ball, other: ['wall', 'obstacle'][~other] || other,"
                    + " x: x, y: y, speed: speed, impulse: impulse};")
    private static native JSObject impact(
            double time, int ball, int other, double x, double y, double speed, double impulse);
}
