package dev.hazumi.cli;

import dev.hazumi.core.physics.Balls;
import dev.hazumi.core.physics.World;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ForkJoinTask;
import org.jspecify.annotations.Nullable;

/** The rows of a trace. Printing a ball costs more than stepping it, so another thread prints while the next step runs. */
final class StateTable {
    /** With fewer, handing the rows over costs more than printing them. */
    private static final int LEAST_BALLS_FOR_A_THREAD = 256;

    private static final int FIELDS = 7;

    private final CsvWriter csv;
    private double[] printing = {};
    private double[] filling = {};
    private @Nullable ForkJoinTask<?> printed;

    StateTable(CsvWriter csv) {
        this.csv = csv;
    }

    /** Prints the balls that are present. They may change as soon as it returns. */
    void add(int step, Balls balls) {
        double[] values = filling.length >= FIELDS * balls.count ? filling : new double[FIELDS * balls.count];
        int at = 0;
        for (int i = 0; i < balls.count; i++) {
            if (balls.state[i] != Balls.ABSENT) {
                values[at++] = i;
                values[at++] = balls.x[i];
                values[at++] = balls.y[i];
                values[at++] = balls.vx[i];
                values[at++] = balls.vy[i];
                values[at++] = balls.radius[i];
                values[at++] = balls.angle[i];
            }
        }
        finish();
        filling = printing;
        printing = values;
        int end = at;
        if (balls.count < LEAST_BALLS_FOR_A_THREAD) {
            print(step, values, end);
        } else {
            printed = ForkJoinPool.commonPool().submit(() -> print(step, values, end));
        }
    }

    /** Waits until every row has reached the writer. */
    void finish() {
        if (printed != null) {
            printed.join();
        }
    }

    private void print(int step, double[] values, int end) {
        // Dividing gives the double nearest to the decimal: 0.144, where 9 × 0.016 is 0.14400000000000002.
        String moment = step + "," + CsvWriter.text(step / (1 / World.STEP));
        for (int at = 0; at < end; at += FIELDS) {
            csv.word(moment);
            for (int field = 0; field < FIELDS; field++) {
                csv.number(values[at + field]);
            }
            csv.endRow();
        }
    }
}
