package dev.hazumi.tools;

import com.google.javascript.rhino.Node;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** A variable or property whose name is free to choose. */
final class Symbol {
    final List<Node> uses = new ArrayList<>();

    /** Those that must not have the same name. */
    final Set<Symbol> rivals = new LinkedHashSet<>();

    /** The names that it may have, all of one length. */
    List<String> choices = List.of();

    String name = "";

    /** Where its uses were in the text before {@link Search} moved them. */
    int[] origins = {};

    void oppose(Symbol other) {
        if (!equals(other)) {
            rivals.add(other);
            other.rivals.add(this);
        }
    }

    /** Takes the first of these names that no rival has, and returns whether there was one. */
    boolean takeFirstFree(List<String> names) {
        Set<String> taken = new LinkedHashSet<>();
        rivals.forEach(rival -> taken.add(rival.name));
        choices = names;
        name = names.stream().filter(free -> !taken.contains(free)).findFirst().orElse("");
        return !name.isEmpty();
    }

    void writeName(String text) {
        uses.forEach(use -> use.setString(text));
    }
}
