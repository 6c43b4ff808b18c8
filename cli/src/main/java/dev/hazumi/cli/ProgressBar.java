package dev.hazumi.cli;

import dev.hazumi.export.Progress;

/** One line that is redrawn as an export goes on, and wiped at its end. */
final class ProgressBar implements Progress, AutoCloseable {
    private static final int CELLS = 30;

    private int percent = -1;
    private int columns;

    /** Java cannot ask about standard error alone, so the Unix launcher tells. */
    @SuppressWarnings("SystemConsoleNull") // Java 25 has no console without a terminal again.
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
            System.err.print("\r" + line);
            System.err.flush();
        }
    }

    @Override
    public void close() {
        if (columns > 0) {
            System.err.print("\r" + " ".repeat(columns) + "\r");
            System.err.flush();
        }
    }
}
