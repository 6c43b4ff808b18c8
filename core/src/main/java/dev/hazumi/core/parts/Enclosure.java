package dev.hazumi.core.parts;

import dev.hazumi.core.math.Bounds;
import dev.hazumi.core.physics.Block;
import dev.hazumi.core.physics.Solid;
import dev.hazumi.core.physics.Solids;
import dev.hazumi.core.scene.Limits;
import dev.hazumi.core.scene.Node;
import dev.hazumi.core.scene.StageKeys;
import java.util.Arrays;

/** Gathers a scene's walls and obstacles as solids. */
public class Enclosure {
    /** Walls are this thick and this long, so nothing gets round or through them. */
    private static final double FAR = 4 * Limits.LENGTH;

    /** The view, less what lies below the floor. */
    public final Bounds room;

    private Solid[] solids = new Solid[8];
    private int count;
    private final int wallCount;

    public Enclosure(Node scene, Bounds view) {
        Node walls = StageKeys.WALLS.in(scene);
        room = new Bounds(view.left(), view.top(), view.right(), view.bottom() - StageKeys.FLOOR.numberIn(walls));
        addWall(walls, StageKeys.LEFT.isOnIn(walls), room.left() - FAR, -FAR, room.left(), FAR);
        addWall(walls, StageKeys.RIGHT.isOnIn(walls), room.right(), -FAR, room.right() + FAR, FAR);
        addWall(walls, StageKeys.TOP.isOnIn(walls), -FAR, room.top() - FAR, FAR, room.top());
        addWall(walls, StageKeys.BOTTOM.isOnIn(walls), -FAR, room.bottom(), FAR, room.bottom() + FAR);
        wallCount = count;
    }

    /** The solid of a {@code segment} or {@code circle} obstacle. */
    public static Block block(Node obstacle) {
        Node segment = StageKeys.SEGMENT.in(obstacle);
        Node centre = StageKeys.CIRCLE.in(obstacle);
        Node from = segment.at(0).or(centre);
        Node to = segment.at(1).or(centre);
        double rounding =
                segment.isOn() ? StageKeys.THICKNESS.numberIn(obstacle) / 2 : StageKeys.RADIUS.numberIn(obstacle);
        return new Block(from.numberAt(0), from.numberAt(1), to.numberAt(0), to.numberAt(1), 0, rounding);
    }

    /** Adds a solid, with the restitution and friction that {@code settings} has. */
    public final void add(Solid solid, Node settings) {
        solid.restitution = StageKeys.RESTITUTION.numberIn(settings);
        solid.friction = StageKeys.FRICTION.numberIn(settings);
        if (count == solids.length) {
            solids = Arrays.copyOf(solids, 2 * count);
        }
        solids[count++] = solid;
    }

    public boolean hasContainer() {
        return false;
    }

    /** Where balls start that are given no place. */
    public Bounds home() {
        return room;
    }

    /** Whether a ball of this entry may have its centre at a point, whatever it touches there. */
    public boolean admits(Node entry, double x, double y) {
        return true;
    }

    public final Solids solids() {
        return solids(Arrays.copyOf(solids, count), wallCount);
    }

    protected Solids solids(Solid[] all, int walls) {
        return new Solids(all, walls, room);
    }

    private void addWall(Node walls, boolean wanted, double left, double top, double right, double bottom) {
        if (wanted && walls.isOn()) {
            add(Block.upright(new Bounds(left, top, right, bottom), 0), walls);
        }
    }
}
