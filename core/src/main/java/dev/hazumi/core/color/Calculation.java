package dev.hazumi.core.color;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Works out a number, percentage or angle, with calc() and its kin. */
final class Calculation {
    static final List<String> FUNCTIONS = List.of(
            "(", "calc(", "min(", "max(", "clamp(", "abs(", "sign(", "round(", "mod(", "pow(", "sqrt(", "sin(", "cos(");

    /** A value whose unit is "", "%" or "deg". */
    record Amount(double value, String unit) {}

    private final Map<String, Double> channels;

    /** Takes the channels that a relative colour may name. */
    Calculation(Map<String, Double> channels) {
        this.channels = channels;
    }

    /** A component of a colour. */
    Amount of(Term term) {
        Terms.require(term.isNumber()
                || channels.containsKey(term.text())
                || (FUNCTIONS.contains(term.text()) && !term.is("(")));
        Amount amount = operand(term);
        // CSS turns NaN into zero, and infinity into a very large number.
        double value = Double.isNaN(amount.value) ? 0 : Math.clamp(amount.value, -1e30, 1e30);
        return new Amount(value, amount.unit);
    }

    private Amount operand(Term term) {
        if (term.isNumber()) {
            return switch (term.text()) {
                case "", "%", "deg" -> new Amount(term.number(), term.text());
                case "rad" -> new Amount(Math.toDegrees(term.number()), "deg");
                case "grad" -> new Amount(term.number() * 0.9, "deg");
                case "turn" -> new Amount(term.number() * 360, "deg");
                default -> throw Terms.invalid();
            };
        }
        if (FUNCTIONS.contains(term.text())) {
            return function(term);
        }
        Double channel = channels.get(term.text());
        return new Amount(channel != null ? channel : constant(term.text()), "");
    }

    private static double constant(String name) {
        return switch (name) {
            case "pi" -> Math.PI;
            case "e" -> Math.E;
            case "infinity" -> Double.POSITIVE_INFINITY;
            case "-infinity" -> Double.NEGATIVE_INFINITY;
            case "nan" -> Double.NaN;
            default -> throw Terms.invalid();
        };
    }

    private Amount function(Term function) {
        Terms terms = new Terms(function.arguments());
        Amount first = sum(terms);
        List<Double> values = new ArrayList<>(List.of(first.value));
        while (terms.skip(",")) {
            Amount next = sum(terms);
            Terms.require(next.unit.equals(first.unit));
            values.add(next.value);
        }
        Terms.require(terms.isAtEnd());
        if (function.is("min(") || function.is("max(")) {
            double extreme = first.value;
            for (double value : values) {
                extreme = function.is("min(") ? Math.min(extreme, value) : Math.max(extreme, value);
            }
            return new Amount(extreme, first.unit);
        }
        return apply(function.text() + values.size() + ")", values, first.unit);
    }

    /** The signature is a function's name with its number of arguments. */
    private static Amount apply(String signature, List<Double> values, String unit) {
        double x = values.getFirst();
        double last = values.getLast();
        return switch (signature) {
            case "(1)", "calc(1)" -> new Amount(x, unit);
            case "clamp(3)" -> new Amount(Math.max(x, Math.min(values.get(1), last)), unit);
            case "abs(1)" -> new Amount(Math.abs(x), unit);
            case "sign(1)" -> new Amount(Math.signum(x), "");
            case "round(2)" -> new Amount(Math.floor(x / Math.abs(last) + 0.5) * Math.abs(last), unit);
            case "mod(2)" -> new Amount(x - last * Math.floor(x / last), unit);
            case "round(1)" -> plain(Math.floor(x + 0.5), unit.isEmpty());
            case "pow(2)" -> plain(Math.pow(x, last), unit.isEmpty());
            case "sqrt(1)" -> plain(Math.sqrt(x), unit.isEmpty());
            case "sin(1)" -> plain(Math.sin(unit.isEmpty() ? x : Math.toRadians(x)), !unit.equals("%"));
            case "cos(1)" -> plain(Math.cos(unit.isEmpty() ? x : Math.toRadians(x)), !unit.equals("%"));
            default -> throw Terms.invalid();
        };
    }

    private static Amount plain(double value, boolean unitSuits) {
        Terms.require(unitSuits);
        return new Amount(value, "");
    }

    private Amount sum(Terms terms) {
        Amount sum = product(terms);
        while (terms.peek().is("+") || terms.peek().is("-")) {
            int sign = terms.take().is("+") ? 1 : -1;
            Amount next = product(terms);
            Terms.require(next.unit.equals(sum.unit));
            sum = new Amount(sum.value + sign * next.value, sum.unit);
        }
        return sum;
    }

    private Amount product(Terms terms) {
        Amount product = operand(terms.take());
        while (terms.peek().is("*") || terms.peek().is("/")) {
            boolean times = terms.take().is("*");
            Amount next = operand(terms.take());
            Terms.require(next.unit.isEmpty() || product.unit.equals(times ? "" : next.unit));
            product = times
                    ? new Amount(product.value * next.value, product.unit.concat(next.unit))
                    : new Amount(product.value / next.value, next.unit.isEmpty() ? product.unit : "");
        }
        return product;
    }
}
