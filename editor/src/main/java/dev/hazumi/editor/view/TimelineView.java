package dev.hazumi.editor.view;

import dev.hazumi.core.look.Look;
import dev.hazumi.core.math.Portable;
import dev.hazumi.core.physics.World;
import dev.hazumi.core.play.StaggeredMotion;
import dev.hazumi.core.scene.Limits;
import dev.hazumi.core.stagger.Loader;
import dev.hazumi.editor.Session;
import dev.hazumi.editor.text.Nodes;
import dev.hazumi.editor.timeline.Plots;
import dev.hazumi.editor.timeline.Recording;
import dev.hazumi.editor.timeline.Reel;
import dev.hazumi.editor.timeline.Timeline;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** The transport, the ruler, and the plots that the playhead runs over. */
final class TimelineView {
    /** While the recording grows, the plots are redrawn this often, ms. */
    private static final double REDRAW = 150;

    private static final double[] TICKS = {0.05, 0.1, 0.2, 0.5, 1, 2, 5, 10};

    private final Editor editor;
    private final Session session;
    private final Timeline timeline;
    private final El scrubber = El.id("scrubber");
    private @Nullable Reel plottedReel;
    private String plotted = "";
    private int plottedSteps;
    private double plottedAt;

    TimelineView(Editor editor) {
        this.editor = editor;
        session = editor.session;
        timeline = session.timeline;
        act("play", () -> timeline.playing = !timeline.playing);
        act("rewind", () -> timeline.seek(0));
        act("step-back", () -> timeline.step(-1));
        act("step-on", () -> timeline.step(1));
        scrubber.on(
                "input",
                _ -> run(() -> {
                    timeline.playing = false;
                    timeline.seek(scrubber.number("value"));
                }));
        scrubber.on("keydown", event -> {
            int direction = event.arrow("Left", "Right") + event.arrow("Down", "Up");
            if (direction != 0) {
                event.preventDefault();
                run(() -> timeline.step(direction * (event.shift() ? 10 : 1)));
            }
        });
        El.id("speed").on("change", event -> timeline.speed = event.target().number("value"));
        El.id("length").on("change", event -> {
            timeline.chosenLength = event.target().number("value");
            timeline.seek(timeline.time());
            editor.changed();
        });
        El.id("ball").on("input", event -> {
            session.chosenBall = (int) Portable.clamp(event.target().number("value") - 1, 0, Limits.BALLS);
            editor.changed();
        });
    }

    void paint() {
        double length = timeline.length();
        double time = Math.min(timeline.time(), length);
        El.id("play").attr("aria-label", timeline.playing ? "Pause" : "Play").flag("data-playing", timeline.playing);
        El.id("time").text(Natives.fixed(timeline.time(), 2));
        El.id("playhead").styleNumber("--at", time / length);
        scrubber.attr("max", Natives.text(length));
        if (!timeline.playing || !scrubber.hasFocus()) {
            scrubber.setNumber("value", time);
            scrubber.attr("aria-valuetext", Natives.fixed(time, timeline.playing ? 0 : 2) + " seconds");
        }
        El.id("speed").setValue(Natives.text(timeline.speed));
        El.id("timeline").flag("data-strayed", timeline.reel().hasStrayed());
        El.id("timeline").flag("data-prepared", timeline.isPrepared());
        showProgress();
        plotIfStale(length);
    }

    private void showProgress() {
        double progress = timeline.progress();
        El.id("waiting").show(progress < 1);
        if (progress < 1) {
            El.id("waiting-label").text("Playing ahead to " + Natives.fixed(timeline.time(), 1) + " s");
            El.id("waiting").find("progress").setNumber("value", progress);
        }
    }

    private void act(String id, Runnable action) {
        El.id(id).on("click", _ -> run(action));
    }

    private void run(Runnable action) {
        boolean wasArranging = session.isArranging();
        session.arrange(false);
        action.run();
        if (wasArranging) {
            editor.changed();
        }
        editor.wake();
    }

    @SuppressWarnings("ReferenceEquality") // Each edit makes a new reel.
    private void plotIfStale(double length) {
        Reel reel = timeline.reel();
        Reel pinned = timeline.pinned();
        String wanted = session.chosenBall + " " + Natives.text(length) + (pinned != null);
        int steps = reel.recording.steps() + (pinned == null ? 0 : pinned.recording.steps());
        boolean isLoader = reel.player().isLoader();
        boolean grown = reel != plottedReel || steps != plottedSteps;
        boolean due = isLoader
                ? reel != plottedReel
                : grown && (timeline.isPrepared() || editor.browser.now() - plottedAt > REDRAW);
        if (due || !wanted.equals(plotted)) {
            plottedReel = reel;
            plotted = wanted;
            plottedSteps = steps;
            plottedAt = editor.browser.now();
            El.id("timeline").flag("data-loader", isLoader);
            El.id("length").setValue(Natives.text(timeline.chosenLength));
            drawRuler(length);
            if (reel.player().motion() instanceof StaggeredMotion motion) {
                drawTracks(motion.loader, length);
            } else {
                drawPlots(reel, pinned, length);
            }
        }
    }

    private void drawRuler(double length) {
        int size = 0;
        while (size < TICKS.length - 1 && length / TICKS[size] > 8) {
            size++;
        }
        El ruler = El.id("ruler");
        ruler.clear();
        for (int i = 0; i * TICKS[size] < 0.96 * length; i++) {
            ruler.add(El.make("span", ""))
                    .text(Natives.brief(i * TICKS[size]) + " s")
                    .styleNumber("--at", i * TICKS[size] / length);
        }
    }

    private void drawPlots(Reel reel, @Nullable Reel pinned, double length) {
        int ball = session.chosenBall;
        El chooser = El.id("ball")
                .attr("max", "" + Math.max(1, reel.player().motion().balls().count));
        if (!chooser.hasFocus()) {
            chooser.setValue("" + (ball + 1));
        }
        Recording mine = reel.recording;
        Recording theirs = pinned == null ? mine : pinned.recording;
        double across = length / World.STEP;
        int last = (int) Math.min(mine.steps(), across);
        int theirLast = pinned == null ? -1 : (int) Math.min(theirs.steps(), across);
        draw("height", step -> mine.height(ball, step), last, step -> theirs.height(ball, step), theirLast, across);
        draw("energy", mine::energy, last, theirs::energy, theirLast, across);
    }

    private static void draw(
            String id, IntToDoubleFunction mine, int last, IntToDoubleFunction theirs, int theirLast, double across) {
        double top = Math.max(Plots.peak(mine, last), Plots.peak(theirs, theirLast));
        String curve = Plots.curve(mine, last, across, top);
        El plot = El.id(id);
        plot.find(".curve").attr("d", curve);
        plot.find(".theirs").attr("d", Plots.curve(theirs, theirLast, across, top));
        IntToDoubleFunction filled = step -> Double.isNaN(mine.applyAsDouble(step)) ? 0 : mine.applyAsDouble(step);
        plot.find(".area").attr("d", Plots.curve(filled, last, across, top) + "V" + Plots.HEIGHT + "H0Z");
        El.id(id + "-peak")
                .text("peak " + Natives.brief(Nodes.rounded(top, 0.01)) + (id.equals("height") ? " px" : ""));
    }

    private void drawTracks(Loader loader, double length) {
        List<String> tracks = Plots.tracks(loader, length);
        Look look = new Look(session.root());
        El lanes = El.id("tracks");
        lanes.clear();
        for (int lane = 0; lane < tracks.size(); lane++) {
            El track = lanes.add(El.from("track"));
            track.find("path").attr("d", tracks.get(lane));
            track.style("color", look.color(Plots.dotOfLane(loader, lane) % look.colorCount()));
        }
        El.id("tracks-note").text(loader.count + (loader.count == 1 ? " dot" : " dots"));
    }
}
