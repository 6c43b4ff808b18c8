package dev.hazumi.export.vector.fit;

import dev.hazumi.core.look.Frame;
import dev.hazumi.core.look.Item;
import dev.hazumi.core.math.Portable;
import dev.hazumi.core.parts.Restart;
import dev.hazumi.core.physics.World;
import dev.hazumi.core.play.Player;
import dev.hazumi.core.play.SceneFormat;
import dev.hazumi.core.play.StaggeredMotion;
import dev.hazumi.export.LoadedScene;
import dev.hazumi.export.Progress;
import dev.hazumi.export.clip.Clip;
import dev.hazumi.export.vector.fit.SpriteFitter.Layer;
import dev.hazumi.export.vector.fit.Track.Pose;
import java.util.ArrayList;
import java.util.List;

/**
 * Turns a clip into a {@link Loop}. Where the clip has to be closed by a fade, each thing that has moved fades out on
 * its true path while a twin of it fades in where it began.
 */
public final class LoopFitter {
    /**
     * In px along each axis. With the leeway of shared curves and both axes at their worst, a ball is then 0.46 px off,
     * which leaves the players' own rounding room within half a pixel.
     */
    private static final double TOLERANCE = 0.27;
    /** A scene that is smaller than this, px, will be shown enlarged, and is followed more closely. */
    private static final double SMALL_SCENE = 160;

    private static final double SIMULATED_SLACK = 0.001;

    private final Clip clip;
    private final Recording recording;
    private final Frame still;
    private final SpriteFitter fitter;
    private final boolean isLoader;

    private LoopFitter(Clip clip, Clock clock, double tolerance, Frame still, Progress progress) {
        this.clip = clip;
        this.still = still;
        isLoader = clip.motion() instanceof StaggeredMotion;
        recording = new Recording(clip, clock, tolerance, progress);
        fitter = new SpriteFitter(clock, tolerance, recording.spacing, isLoader ? recording.spacing : SIMULATED_SLACK);
        if (!recording.cues.isEmpty()) {
            // A lead that is found by comparing curves is too rough to put a break in its place.
            fitter.expect(leads(clip, clock));
        }
    }

    /**
     * Fits a clip that has not been played yet.
     *
     * @param zoom px of the output for each px of the scene
     */
    public static Loop fit(LoadedScene scene, Clip clip, Clock clock, double zoom, Progress progress) {
        Player resting = scene.player();
        double closing =
                clip.closure() == Clip.Closure.RESTART ? 2 * Restart.FADE_STEPS * World.STEP : clip.fadeSeconds();
        double stillSeconds = Portable.clamp(clip.seconds() - closing, 0, SceneFormat.STILL.numberIn(scene.root()));
        if (resting.isLoader()) {
            resting.setReducedMotion(true);
        } else {
            resting.seek(stillSeconds);
        }
        Frame still = resting.frame();
        double side = Math.max(still.view.width(), still.view.height());
        double tolerance = TOLERANCE / Math.max(1, Math.max(zoom, SMALL_SCENE / side));
        List<Sprite> sprites = new LoopFitter(clip, clock, tolerance, still, progress).sprites(progress);
        return new Loop(still.view, still.background, clock, tolerance, stillSeconds, leads(clip, clock), sprites);
    }

    /** How far each of a loader's dots is ahead of the first, in the clock's units. */
    private static List<Double> leads(Clip clip, Clock clock) {
        List<Double> leads = new ArrayList<>();
        if (clip.motion() instanceof StaggeredMotion motion) {
            double[] delays = motion.loader.formation.delay;
            for (double delay : delays) {
                leads.add(clock.length() * Portable.wrap((delays[0] - delay) / motion.loader.profile.period(), 1));
            }
        }
        return leads;
    }

    private List<Sprite> sprites(Progress progress) {
        List<Track> tracks = recording.tracks;
        List<List<Sprite>> byTrack = new ArrayList<>();
        for (int i = 0; i < tracks.size(); i++) {
            byTrack.add(List.of());
        }
        // Balls go first, so that what is followed less closely can share their curves.
        int done = 0;
        for (boolean bodies : new boolean[] {true, false}) {
            for (int i = 0; i < tracks.size(); i++) {
                if ((tracks.get(i).item.role == Item.BODY) == bodies) {
                    byTrack.set(i, tracks.get(i).follows ? List.of() : spritesOf(i));
                    progress.update(Loop.WORK / 2 + Loop.WORK / 2 * ++done / tracks.size(), Loop.WORK);
                }
            }
        }
        List<Sprite> sprites = new ArrayList<>();
        for (List<Sprite> some : byTrack) {
            sprites.addAll(some);
        }
        return sprites;
    }

    /** The sprite of a track with its faces, and its twin if it needs one; none for what never shows. */
    private List<Sprite> spritesOf(int lead) {
        List<Track> tracks = recording.tracks;
        int end = lead + 1;
        boolean isStatic = tracks.get(lead).isStatic();
        for (; end < tracks.size() && tracks.get(end).follows; end++) {
            isStatic &= tracks.get(end).isStatic();
        }
        boolean fades = clip.closure() == Clip.Closure.FADE && !isStatic;
        List<Layer> layers = new ArrayList<>();
        List<Layer> twins = new ArrayList<>();
        for (int i = lead; i < end; i++) {
            Track track = tracks.get(i);
            List<Pose> poses = isStatic ? List.of(track.first()) : track.poses(recording.spacing);
            layers.add(new Layer(track.item.art, fades ? fadingOut(poses) : poses, stillOf(i, lead)));
            if (fades && track.first().opacity() > 0) {
                twins.add(new Layer(
                        track.item.art, fadingIn(track.first()), track.first().at(0, 0)));
            }
        }
        Item item = tracks.get(lead).item;
        List<Sprite> sprites = new ArrayList<>();
        if (!twins.isEmpty()) {
            sprites.add(fitter.fit(item.role, -1, twins));
        }
        if (!SpriteFitter.shown(layers.getFirst().poses()).isEmpty()) {
            sprites.add(fitter.fit(item.role, item.ball, layers));
        }
        return sprites;
    }

    private Pose stillOf(int index, int lead) {
        Item item = still.item(index);
        // No demonstration runs in a still, and the fade of a loader's dots is laid over it by the formats.
        double opacity =
                item.role == Item.POINTER ? 0 : isLoader && still.item(lead).role == Item.BODY ? 1 : item.opacity;
        return Pose.of(0, false, item, still.item(lead)).at(0, opacity);
    }

    private List<Pose> fadingOut(List<Pose> poses) {
        List<Pose> faded = new ArrayList<>(poses.size());
        for (Pose pose : poses) {
            // Not quite to nothing, so that it keeps its place to the very end.
            faded.add(pose.at(pose.time(), pose.opacity() * Math.max(1e-6, 1 - clip.faded(pose.time()))));
        }
        return faded;
    }

    private List<Pose> fadingIn(Pose first) {
        List<Pose> poses = new ArrayList<>();
        double start = clip.seconds() - clip.fadeSeconds();
        int samples = (int) Math.ceil(clip.fadeSeconds() / recording.spacing);
        poses.add(first.at(0, 0));
        poses.add(first.at(start / 2, 0));
        for (int k = 0; k <= samples; k++) {
            double time = Portable.mix(start, clip.seconds(), k / (double) samples);
            poses.add(first.at(time, k == 0 ? 0 : first.opacity() * clip.faded(time)));
        }
        return poses;
    }
}
