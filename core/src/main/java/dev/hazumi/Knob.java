package dev.hazumi;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;

/**
 * A value that a scene offers for tuning, through {@link Scene#with(String, Object)}.
 *
 * @param name what to call it by
 * @param about what it does, in one line
 * @param value its present value; empty where that follows from other keys
 * @param min the least value of a number
 * @param max the greatest value of a number
 * @param choices the values that it takes, where it is a choice between words
 */
public record Knob(
        String name,
        String about,
        Optional<Object> value,
        OptionalDouble min,
        OptionalDouble max,
        List<String> choices) {
    /** Keeps a copy of the choices. */
    public Knob {
        choices = List.copyOf(choices);
    }
}
