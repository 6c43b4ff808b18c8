package dev.hazumi.cli;

import dev.hazumi.export.Progress;
import java.io.PrintStream;

/** One line that is redrawn as an export goes on, and wiped at its end. */
final class ProgressBar implements Progress, AutoCloseable {
    private static final int CELLS = 30;

    private final PrintStream terminal;
    private int percent = -1;
    private int columns;

    ProgressBar(PrintStream terminal) {
        this.terminal = terminal;
    }

    /** Java cannot ask about standard error alone, so the Unix launcher tells. */
    static boolean isTerminal() {
        String told = System.getProperty("hazumi.terminal");
        return told == null ? System.console() != null : Boolean.parseBoolean(told);
    }

    @Override
    public void update(int done, int total) {
        int now = (int) Math.min(100, 100L * done / Math.max(1, total));
        if (now != percent) {
            percent = now;
            int full = CELLS * now / 100;
            String line = "[" + "#".repeat(full) + "-".repeat(CELLS - full) + "] " + now + "%  " + done + "/" + total;
            columns = Math.max(columns, line.length());
            terminal.print("\r" + line);
            terminal.flush();
        }
    }

    @Override
    public void close() {
        if (columns > 0) {
            terminal.print("\r" + " ".repeat(columns) + "\r");
            terminal.flush();
        }
    }
}
