package dev.hazumi.cli;

import java.math.BigDecimal;
import picocli.CommandLine;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/**
 * Reads options' numbers as decimals in every locale, with messages that name no Java type.
 */
final class NumberConverter<T extends Number> implements ITypeConverter<T> {
    private final Class<T> type;

    private NumberConverter(Class<T> type) {
        this.type = type;
    }

    static void register(CommandLine commandLine) {
        NumberConverter<Integer> whole = new NumberConverter<>(Integer.class);
        NumberConverter<Double> any = new NumberConverter<>(Double.class);
        commandLine.registerConverter(int.class, whole).registerConverter(Integer.class, whole);
        commandLine.registerConverter(double.class, any).registerConverter(Double.class, any);
    }

    @Override
    public T convert(String text) {
        boolean isWhole = type.equals(Integer.class);
        try {
            BigDecimal number = new BigDecimal(text.strip());
            return isWhole ? type.cast(number.intValueExact()) : type.cast(number.doubleValue());
        } catch (NumberFormatException | ArithmeticException error) {
            String expected = isWhole ? "a whole number of at most " + Integer.MAX_VALUE : "a number such as 2.5";
            throw new TypeConversionException("expected " + expected + ", got \"" + text + "\"");
        }
    }
}
