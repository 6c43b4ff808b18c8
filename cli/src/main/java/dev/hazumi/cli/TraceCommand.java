package dev.hazumi.cli;

import dev.hazumi.core.physics.Impacts;
import dev.hazumi.core.play.Motion;
import dev.hazumi.export.BadInput;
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
final class TraceCommand implements Runnable {
    static final String STATE_COLUMNS = "step,time,ball,x,y,vx,vy,radius,angle";
    static final String IMPACT_COLUMNS = "time,ball,other,x,y,impulse";

    @Option(names = "--steps", required = true, paramLabel = "N", description = "How many steps of 16 ms to take.")
    int steps;

    @Option(names = "--every", paramLabel = "K", description = "Prints step 0 and every Kth; by default all.")
    int every = 1;

    @Option(names = "--impacts", description = "Prints every impact, whatever --every says, and not the balls.")
    boolean impacts;

    @Mixin
    SceneArguments scene = new SceneArguments();

    @Override
    public void run() {
        if (steps < 0) {
            throw new BadInput("--steps: expected 0 or more, got " + steps);
        }
        if (every < 1) {
            throw new BadInput("--every: expected 1 or more, got " + every);
        }
        Motion motion = scene.start();
        CsvWriter csv = new CsvWriter(System.out);
        if (impacts) {
            printImpacts(motion, csv);
        } else {
            printStates(motion, csv);
        }
        csv.flush();
    }

    private void printStates(Motion motion, CsvWriter csv) {
        csv.word(STATE_COLUMNS).endRow();
        StateTable table = new StateTable(csv);
        table.add(0, motion.balls());
        for (int left = steps / every; left > 0; left--) {
            motion.skip(every);
            table.add(motion.steps(), motion.balls());
        }
        table.finish();
    }

    private void printImpacts(Motion motion, CsvWriter csv) {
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
