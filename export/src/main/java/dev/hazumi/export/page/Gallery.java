package dev.hazumi.export.page;

import static java.util.stream.Collectors.joining;

import dev.hazumi.core.scene.JsonText;
import dev.hazumi.core.scene.JvmHost;
import dev.hazumi.core.scene.Node;
import dev.hazumi.export.BadInput;
import dev.hazumi.export.Format;
import dev.hazumi.export.OutputFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** One self-contained page on which every preset plays, with its knobs and the command that exports it. */
public final class Gallery {
    /** The presets of the small browser module, which come first. */
    private static final int BASIC_PRESETS = 10;

    private record Section(String id, String title, String about, List<Card> cards) {
        String link() {
            return "<li><a href=\"#" + id + "\">" + title + "</a></li>";
        }

        String html() {
            String all = cards.stream().map(Card::html).collect(joining());
            return Resources.fill("section.html", Map.of("id", id, "title", title, "about", about, "cards", all));
        }
    }

    private Gallery() {}

    /** Writes the page or, for a .zip, every preset's kit. */
    public static void write(Path target) {
        Format format = Format.find(target).orElse(null);
        if (format == Format.HTML) {
            OutputFile.write(target, List.of(), file -> Files.writeString(file, html()));
        } else if (format == Format.KIT) {
            OutputFile.write(target, List.of(), Kit::writeAll);
        } else {
            throw new BadInput("cannot write the gallery as " + target + "; name an .html or a .zip file");
        }
    }

    static String html() {
        List<Card> presets =
                Stream.of(JvmHost.INSTANCE.presetNames()).map(Card::preset).toList();
        List<Section> sections = sections(presets);
        return Resources.fill(
                "gallery.html",
                Map.of(
                        "style",
                                Resources.text("gallery.css")
                                        + Resources.text("card.css")
                                        + Resources.text("knobs.css"),
                        "banner", Html.escape(JsonText.compact(banner())),
                        "links", sections.stream().map(Section::link).collect(joining()),
                        "formats",
                                Stream.of(Format.values()).map(Gallery::option).collect(joining()),
                        "sections", sections.stream().map(Section::html).collect(joining()),
                        "module", Html.module(true),
                        "script", Resources.text("gallery.js")));
    }

    private static List<Section> sections(List<Card> presets) {
        return List.of(
                new Section(
                        "presets",
                        "Presets",
                        "Ten ways to move, from a billiard table to a loader.",
                        presets.subList(0, BASIC_PRESETS)),
                new Section("variations", "Variations", "One knob changes a preset’s character.", variations()),
                new Section(
                        "more",
                        "More",
                        "Words and logos on the balls, other containers, and other loaders.",
                        presets.subList(BASIC_PRESETS, presets.size())));
    }

    private static List<Card> variations() {
        return List.of(
                Card.variation(
                        "elastic-collision",
                        "restitution",
                        0.55,
                        "Dull collisions",
                        "Each meeting takes nearly half of the closing speed, so balls thud and drift together."),
                Card.variation(
                        "mass-bounce",
                        "massFactor",
                        2.2,
                        "Livelier masses",
                        "Every ball but the lightest gains bounce, and even the heaviest gets off the floor."),
                Card.variation(
                        "pointer-repel",
                        "repelRadius",
                        160,
                        "Wide repulsion",
                        "The pointer reaches across half of the scene, and the whole field gives way."));
    }

    /** The hero, tuned to a shallow bed of balls whose ripples stay below the banner's words. */
    private static Node banner() {
        return Node.EMPTY_OBJECT
                .with("balls[0].count", Node.of(150))
                .with("balls[0].radius", Node.of(6.5))
                .with("balls[1].radius", Node.of(13))
                .with("repel.radius", Node.of(46))
                .with("repel.strength", Node.of(2500))
                .with("demo.area", Node.numbers(10, 197, 300, 3))
                .with("demo.seconds", Node.of(11))
                .with("look.squash", Node.of(0.12))
                .with("look.ink", Node.of("transparent"))
                .with("look.background", Node.of("transparent"));
    }

    private static String option(Format format) {
        String name = switch (format) {
            case HTML -> "Page";
            case KIT -> "React kit";
            case LOTTIE -> "Lottie";
            case WEBP -> "WebP";
            case WEBM -> "WebM";
            default -> format.name();
        };
        return "<option value=\"" + format.extension() + "\">" + name + "</option>";
    }
}
