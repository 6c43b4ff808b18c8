package dev.hazumi.core.extras;

import dev.hazumi.core.look.Frame;
import dev.hazumi.core.look.Item;
import dev.hazumi.core.look.Look;

/** Shows containers or obstacles. Those that move fade with the balls at a restart, which puts them back. */
final class PropLayer implements Layer {
    private final Prop[] props;
    private final Item[] items;
    private final Frame frame;

    PropLayer(Look look, Frame frame, Prop... props) {
        this.props = props;
        this.frame = frame;
        items = new Item[props.length];
        for (int i = 0; i < props.length; i++) {
            boolean isCopy = i > 0 && props[i].figure == props[i - 1].figure;
            items[i] = frame.add(isCopy ? items[i - 1].art : props[i].figure.art(look), Item.SCENERY, -1);
            place(i, 0, 1);
        }
    }

    @Override
    public void draw(Item[] bodies, double seconds, double blend, double opacity) {
        for (int i = 0; i < props.length; i++) {
            if (props[i].moves) {
                place(i, seconds, opacity);
            }
        }
    }

    private void place(int index, double seconds, double opacity) {
        Prop prop = props[index];
        double x = prop.figure.centreX;
        double y = prop.figure.centreY;
        prop.goTo(seconds);
        frame.place(items[index], prop.stageX(x, y), prop.stageY(x, y), 1, 1, 0, prop.angle, opacity);
    }
}
