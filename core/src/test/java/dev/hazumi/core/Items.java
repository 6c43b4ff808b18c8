package dev.hazumi.core;

import dev.hazumi.core.look.Frame;
import dev.hazumi.core.look.Item;
import java.util.List;
import java.util.stream.IntStream;

/** Picks items out of a frame. */
public final class Items {
    private Items() {}

    public static List<Item> of(Frame frame, int role) {
        return IntStream.range(0, frame.size())
                .mapToObj(frame::item)
                .filter(item -> item.role == role)
                .toList();
    }
}
