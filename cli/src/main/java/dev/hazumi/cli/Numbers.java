package dev.hazumi.cli;

import java.math.BigDecimal;
import picocli.CommandLine;
import picocli.CommandLine.TypeConversionException;

/** Reads options' numbers as decimals in every locale, with messages that name no Java type. */
final class Numbers {
    private Numbers() {}

    static void register(CommandLine commandLine) {
        commandLine.registerConverter(int.class, Numbers::whole).registerConverter(Integer.class, Numbers::whole);
        commandLine.registerConverter(double.class, Numbers::any).registerConverter(Double.class, Numbers::any);
    }

    private static double any(String text) {
        try {
            return new BigDecimal(text.strip()).doubleValue();
        } catch (NumberFormatException error) {
            throw new TypeConversionException("expected a number such as 2.5, got \"" + text + "\"");
        }
    }

    private static int whole(String text) {
        try {
            return new BigDecimal(text.strip()).intValueExact();
        } catch (NumberFormatException | ArithmeticException error) {
            throw new TypeConversionException(
                    "expected a whole number of at most " + Integer.MAX_VALUE + ", got \"" + text + "\"");
        }
    }
}
