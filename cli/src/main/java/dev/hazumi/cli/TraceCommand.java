package dev.hazumi.cli;

import dev.hazumi.core.physics.Balls;
import dev.hazumi.core.physics.Impacts;
import dev.hazumi.core.physics.World;
import dev.hazumi.core.play.Motion;
import dev.hazumi.export.BadInput;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "trace",
        description = "Prints the motion, or its impacts, as CSV.",
        footer = {
            "%nColumns, in pixels, seconds and radians:",
            "  " + TraceCommand.STATE_COLUMNS,
            "  " + TraceCommand.IMPACT_COLUMNS + "   with --impacts",
            "%nExample:",
            "  hazumi trace gravity-drop --steps 600 --every 10"
        })
final class TraceCommand implements Callable<Integer> {
    static final String STATE_COLUMNS = "step,time,ball,x,y,vx,vy,radius,angle";
    static final String IMPACT_COLUMNS = "time,ball,other,x,y,impulse";

    @Option(names = "--steps", required = true, paramLabel = "N", description = "How many steps of 16 ms to take.")
    int steps;

    @Option(names = "--every", paramLabel = "K", description = "Prints step 0 and every Kth; by default all.")
    int every = 1;

    @Option(names = "--impacts", description = "Prints every impact, and not the balls.")
    boolean impacts;

    @Mixin
    SceneArguments scene = new SceneArguments();

    @Override
    public Integer call() throws IOException {
        if (steps < 0 || every < 1) {
            throw new BadInput("--steps must be at least 0, and --every at least 1");
        }
        Motion motion = scene.load().start();
        CsvWriter csv = new CsvWriter(new FileOutputStream(FileDescriptor.out));
        if (impacts) {
            printImpacts(motion, csv);
        } else {
            printStates(motion, csv);
        }
        csv.flush();
        return 0;
    }

    private void printStates(Motion motion, CsvWriter csv) throws IOException {
        csv.word(STATE_COLUMNS).endRow();
        printState(motion, csv);
        for (int left = steps / every; left > 0; left--) {
            motion.skip(every);
            printState(motion, csv);
        }
    }

    private static void printState(Motion motion, CsvWriter csv) throws IOException {
        Balls balls = motion.balls();
        int step = motion.steps();
        // Dividing gives the double nearest to the decimal: 0.144, where 9 × 0.016 is 0.14400000000000002.
        double time = step / (1 / World.STEP);
        for (int i = 0; i < balls.count; i++) {
            if (balls.state[i] != Balls.ABSENT) {
                csv.number(step).number(time).number(i);
                csv.number(balls.x[i]).number(balls.y[i]).number(balls.vx[i]).number(balls.vy[i]);
                csv.number(balls.radius[i]).number(balls.angle[i]).endRow();
            }
        }
    }

    private void printImpacts(Motion motion, CsvWriter csv) throws IOException {
        csv.word(IMPACT_COLUMNS).endRow();
        for (int step = 0; step < steps; step++) {
            motion.step();
            Impacts hits = motion.impacts();
            for (int i = 0; i < hits.count(); i++) {
                csv.number(hits.time(i)).number(hits.ball(i));
                switch (hits.other(i)) {
                    case Impacts.WALL -> csv.word("wall");
                    case Impacts.OBSTACLE -> csv.word("obstacle");
                    default -> csv.number(hits.other(i));
                }
                csv.number(hits.x(i)).number(hits.y(i)).number(hits.impulse(i)).endRow();
            }
        }
    }
}
