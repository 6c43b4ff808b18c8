package dev.hazumi.export.page;

import static java.util.stream.Collectors.joining;

import dev.hazumi.core.parts.Drag;
import dev.hazumi.core.parts.Orbit;
import dev.hazumi.core.parts.Repulsion;
import dev.hazumi.core.play.SceneFormat;
import dev.hazumi.core.play.SceneReader;
import dev.hazumi.core.scene.BallKeys;
import dev.hazumi.core.scene.JsonText;
import dev.hazumi.core.scene.JvmHost;
import dev.hazumi.core.scene.Knob;
import dev.hazumi.core.scene.Node;
import dev.hazumi.core.scene.PlayKeys;
import dev.hazumi.core.stagger.Loader;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * A scene in the gallery.
 *
 * @param settings the one knob that a variation turns, or none
 * @param scene the preset with those settings
 */
record Card(String preset, Node settings, Node scene, String title, String about) {
    static Card preset(String name) {
        Node scene = read(name, Node.EMPTY_OBJECT);
        String title = SceneFormat.TITLE.in(scene).or(Node.of(name)).text();
        // A loader's title is what screen readers say of it, which is "Loading" for all of them.
        String heading = Loader.KEY.isOnIn(scene) ? sentence(name) : title;
        return new Card(
                name,
                Node.EMPTY_OBJECT,
                scene,
                heading,
                SceneFormat.ABOUT.in(scene).text());
    }

    static Card variation(String preset, String knob, double value, String title, String about) {
        Node settings = Node.EMPTY_OBJECT.with(knob, Node.of(value));
        return new Card(preset, settings, read(preset, settings), title, about);
    }

    String html() {
        boolean varied = settings.size() > 0;
        String id = varied ? preset + "-" + settings.nameAt(0) : preset;
        String setting = varied ? settings.nameAt(0) + "=" + JsonText.compact(settings.at(0)) : "";
        String command = "hazumi export " + preset + (varied ? " --set " + setting : "") + " -o " + preset + ".html";
        List<Knob> knobs = List.of(Knob.all(SceneFormat.ROOT, scene));
        List<String> hints = hints();
        return Resources.fill(
                "card.html",
                Map.ofEntries(
                        slot("id", id),
                        slot("preset", preset),
                        slot("settings", JsonText.compact(settings)),
                        slot("label", title),
                        slot("title", title),
                        slot("tag", varied ? setting : preset),
                        slot("about", about),
                        slot("kind", hints.isEmpty() ? "passive" : "interactive"),
                        slot("hint", hints.isEmpty() ? passiveHint() : String.join(" ", hints)),
                        slot("names", knobs.stream().map(Knob::name).collect(joining(", "))),
                        slot("command", command),
                        Map.entry(
                                "knobs",
                                knobs.stream()
                                        .map(knob -> KnobControl.html(id, knob))
                                        .collect(joining()))));
    }

    private List<String> hints() {
        Node entries = BallKeys.BALLS.in(scene);
        List<String> hints = new ArrayList<>();
        if (Drag.KEY.isOnIn(scene)) {
            hints.add("Drag a ball.");
        }
        if (Repulsion.KEY.isOnIn(scene) || Orbit.KEY.isOnIn(scene)) {
            hints.add("Move over it.");
        }
        if (PlayKeys.BURST.isOnIn(scene)) {
            hints.add("Click to scatter.");
        }
        if (IntStream.range(0, entries.size()).anyMatch(i -> PlayKeys.ON_CLICK.isOnIn(entries.at(i)))) {
            hints.add("Click for more balls.");
        }
        if (PlayKeys.TILT.isOnIn(scene)) {
            hints.add("Tilt your phone.");
        }
        if (hints.size() > (PlayKeys.TILT.isOnIn(scene) ? 1 : 0)) {
            hints.add("Keys:\u00a0arrows,\u00a0Enter.");
        }
        return hints;
    }

    private String passiveHint() {
        return Loader.KEY.isOnIn(scene) ? "Loops exactly, by itself." : "Plays by itself.";
    }

    private static Node read(String preset, Node settings) {
        return SceneReader.read(Node.EMPTY_OBJECT.with("preset", Node.of(preset)), settings, JvmHost.INSTANCE)
                .root();
    }

    private static String sentence(String name) {
        return Character.toUpperCase(name.charAt(0)) + name.substring(1).replace('-', ' ');
    }

    private static Map.Entry<String, String> slot(String name, String text) {
        return Map.entry(name, Html.escape(text));
    }
}
