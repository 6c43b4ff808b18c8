package dev.hazumi.export.vector.fit;

import dev.hazumi.core.look.Frame;
import dev.hazumi.core.look.Item;
import dev.hazumi.core.physics.Impacts;
import dev.hazumi.core.physics.World;
import dev.hazumi.core.play.StaggeredMotion;
import dev.hazumi.export.Progress;
import dev.hazumi.export.clip.Clip;
import java.util.ArrayList;
import java.util.List;

/**
 * Plays a clip and keeps a track for each item. A simulation is sampled at every step and on both sides of every
 * impact; a loader, which has no steps, at several round times of the clock in each of its frames, and at its
 * {@link Breaks}.
 */
final class Recording {
    /** From an event to the samples on either side of it, s. */
    static final double BESIDE = 1e-7;
    /** Slower impacts leave no squash or mark, px/s. */
    private static final double FAINTEST = 12;
    /** Each sample draws the whole frame, so the impacts of a busy step are taken in about this many lots. */
    private static final int LOTS = 6;
    /** Impacts that are this close are taken together in any case, s. */
    private static final double TOGETHER = 2e-5;

    private static final double SAMPLES_PER_LOADER_FRAME = 4;
    private static final double LEAST_SAMPLES_PER_PERIOD = 400;

    final List<Track> tracks = new ArrayList<>();
    /** Seconds between the regular samples. */
    final double spacing;
    /** Of a loader; otherwise empty. */
    final List<Breaks.Cue> cues;

    private final Clip clip;
    private final double tolerance;
    private final List<List<Integer>> tracksOfBall = new ArrayList<>();
    /** The dots that have left for a leap, and take no samples until they land. */
    private final boolean[] leaping;

    private int nextCue;
    private int poses;

    private record Hit(double time, int ball) {}

    /** Calls {@code progress} for the first half of the work. */
    Recording(Clip clip, Clock clock, double tolerance, Progress progress) {
        this.clip = clip;
        this.tolerance = tolerance;
        Frame frame = clip.frameAt(0);
        for (int i = 0; i < frame.size(); i++) {
            Item item = frame.item(i);
            tracks.add(new Track(item));
            while (tracksOfBall.size() <= item.ball) {
                tracksOfBall.add(new ArrayList<>());
            }
            if (item.ball >= 0) {
                tracksOfBall.get(item.ball).add(i);
            }
        }
        leaping = new boolean[tracksOfBall.size()];
        if (clip.motion() instanceof StaggeredMotion motion) {
            spacing = spacingOf(motion, clock);
            cues = new Breaks(motion.loader, spacing, tolerance).cues(clip.seconds());
        } else {
            spacing = World.STEP;
            cues = List.of();
        }
        int samples = (int) Math.max(1, Math.ceil(clip.seconds() / spacing - 0.01));
        sampleAll(0);
        for (int k = 1; k <= samples; k++) {
            double end = k == samples ? clip.seconds() : k * spacing;
            if (!(clip.motion() instanceof StaggeredMotion)) {
                sampleLeaps((k - 1) * spacing + BESIDE);
                sampleImpacts((k - 1) * spacing, end);
            }
            sampleAll(end);
            VectorLimits.checkPoses(poses);
            progress.update((int) (Loop.WORK / 2.0 * k / samples), Loop.WORK);
        }
        sampleCues(Double.POSITIVE_INFINITY);
    }

    /** The longest time of 1, 2 or 5 times a power of ten on the clock that is short enough. */
    private static double spacingOf(StaggeredMotion motion, Clock clock) {
        double longest = clock.toUnits(Math.min(
                1 / (SAMPLES_PER_LOADER_FRAME * motion.loader.fps),
                Math.min(clock.seconds(), motion.loopSeconds()) / LEAST_SAMPLES_PER_PERIOD));
        double power = 1 / Decimals.power(Decimals.within(longest / 2));
        return clock.toSeconds(power * (longest >= 5 * power ? 5 : longest >= 2 * power ? 2 : 1));
    }

    private void sampleAll(double time) {
        sampleCues(time);
        clip.frameAt(time);
        for (int i = 0; i < tracks.size(); i++) {
            sample(i, time, false);
        }
    }

    private void sampleCues(double until) {
        double drawn = Double.NEGATIVE_INFINITY;
        for (; nextCue < cues.size() && cues.get(nextCue).time() <= until; nextCue++) {
            Breaks.Cue cue = cues.get(nextCue);
            // Dots with one delay share a frame.
            if (cue.time() > drawn) {
                drawn = cue.time();
                clip.frameAt(drawn);
            }
            if (cue.kind() == Breaks.Kind.LANDS) {
                leaping[cue.dot()] = false;
                sampleBall(cue.dot(), Math.max(0, cue.time() - Breaks.EARLY), false);
            }
            if (cue.time() >= 0) {
                sampleBall(cue.dot(), Math.min(cue.time(), clip.seconds()), false);
            }
            leaping[cue.dot()] |= cue.kind() == Breaks.Kind.LEAVES;
        }
    }

    /** Takes the coming step, and samples what leaps as it begins: a ball that starts again, is let in, or is kicked. */
    private void sampleLeaps(double time) {
        clip.frameAt(time);
        for (int i = 0; i < tracks.size(); i++) {
            Item item = tracks.get(i).item;
            Track.Pose was = tracks.get(i).last();
            double reach = Math.max(item.art.halfWidth, item.art.halfHeight);
            double reshaped = Math.abs(item.scaleX - was.scaleX()) + Math.abs(item.scaleY - was.scaleY());
            double moved = Math.abs(item.x - was.x()) + Math.abs(item.y - was.y());
            if ((item.opacity > 0) != (was.opacity() > 0)
                    || Math.abs(item.opacity - was.opacity()) > 0.1
                    || (item.opacity > 0 && (moved > tolerance || reshaped * reach > 10 * tolerance))) {
                sample(i, time, false);
            }
        }
    }

    private void sampleImpacts(double start, double end) {
        List<Hit> hits = hits(start + TOGETHER, end - TOGETHER);
        double window = hits.size() > 2 * LOTS ? World.STEP / LOTS : 0;
        for (int first = 0, next = 1; first < hits.size(); next++) {
            if (next == hits.size()
                    || (hits.get(next).time > hits.get(first).time + window
                            && hits.get(next).time > hits.get(next - 1).time + TOGETHER)) {
                List<Hit> lot = hits.subList(first, next);
                sample(lot, hits.get(first).time - BESIDE, false);
                sample(lot, hits.get(next - 1).time + BESIDE, true);
                first = next;
            }
        }
    }

    /** In order of time. */
    private List<Hit> hits(double start, double end) {
        Impacts impacts = clip.motion().impacts();
        List<Hit> hits = new ArrayList<>();
        for (int k = 0; k < impacts.count(); k++) {
            double time = impacts.time(k);
            if (impacts.speed(k) > FAINTEST && time > start && time < end) {
                hits.add(new Hit(time, impacts.ball(k)));
                if (impacts.other(k) >= 0) {
                    hits.add(new Hit(time, impacts.other(k)));
                }
            }
        }
        hits.sort((one, other) -> Double.compare(one.time, other.time));
        return hits;
    }

    private void sample(List<Hit> lot, double time, boolean impact) {
        clip.frameAt(time);
        for (Hit hit : lot) {
            sampleBall(hit.ball, time, impact);
        }
    }

    private void sampleBall(int ball, double time, boolean impact) {
        for (int track : tracksOfBall.get(ball)) {
            sample(track, time, impact);
        }
    }

    private void sample(int index, double time, boolean impact) {
        Track track = tracks.get(index);
        if (track.item.ball >= 0 && leaping[track.item.ball]) {
            return;
        }
        int lead = index;
        while (lead > 0 && tracks.get(lead).follows) {
            lead--;
        }
        Item body = tracks.get(lead).item;
        track.follows &= lead < index && liesOn(track.item, body);
        poses += track.record(time, impact, body);
    }

    private static boolean liesOn(Item face, Item body) {
        return face.opacity == body.opacity
                && (face.opacity == 0
                        || (face.x == body.x
                                && face.y == body.y
                                && face.scaleX == body.scaleX
                                && face.scaleY == body.scaleY
                                && face.axis == body.axis));
    }
}
