package dev.hazumi.cli;

import java.io.PrintStream;
import tools.jackson.core.io.NumberOutput;

/** Rows of numbers and ASCII words, written without making a String: a trace may have a hundred million rows. */
final class CsvWriter {
    private static final int BUFFER = 1 << 16;
    private static final int LONGEST_ROW = 1024;

    private final PrintStream out;
    private final byte[] bytes = new byte[BUFFER + LONGEST_ROW];
    private int length;

    CsvWriter(PrintStream out) {
        this.out = out;
    }

    /** What {@link #number} adds for a number that is not negative. */
    static String text(double value) {
        return value == (int) value ? Integer.toString((int) value) : NumberOutput.toString(value, true);
    }

    /** Adds the fewest digits that restore the double. */
    CsvWriter number(double value) {
        int whole = (int) value;
        // Comparing bits keeps the sign of −0.
        length = Double.doubleToRawLongBits(whole) == Double.doubleToRawLongBits(value)
                ? NumberOutput.outputInt(whole, bytes, length)
                : NumberOutput.outputDouble(value, bytes, length);
        bytes[length++] = ',';
        return this;
    }

    CsvWriter word(String ascii) {
        for (int i = 0; i < ascii.length(); i++) {
            bytes[length++] = (byte) ascii.charAt(i);
        }
        bytes[length++] = ',';
        return this;
    }

    void endRow() {
        bytes[length - 1] = '\n';
        if (length >= BUFFER) {
            flush();
        }
    }

    void flush() {
        out.write(bytes, 0, length);
        out.flush();
        length = 0;
    }
}
