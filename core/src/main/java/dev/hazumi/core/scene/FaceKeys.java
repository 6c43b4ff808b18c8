package dev.hazumi.core.scene;

/** The keys that put text or a picture on balls, or on a loader's dots. */
public final class FaceKeys {
    /** Characters in an image's source, which may be a data URL. */
    private static final int LONGEST_SOURCE = 30_000_000;

    public static final Key LABEL = Key.text("label", Limits.TEXT).help("Text or an emoji on the ball.");
    public static final Key LABELS =
            Key.list("labels", 0, 10_000, LABEL).extra().help("Labels that the balls take in turn.");
    public static final Key IMAGE = Key.text("image", LONGEST_SOURCE)
            .extra()
            .help("A PNG, JPEG or SVG on the ball: a path from the scene's file, a URL or a data URL.");
    public static final Key IMAGES =
            Key.list("images", 0, 1000, IMAGE).extra().help("Images that the balls take in turn.");

    public static final Key SIZE =
            Key.number("size", 0.05, 1).help("As a share of the ball; by default 0.84, or 1 for an image that covers.");
    public static final Key FIT = Key.choice("fit", Key.option("contain"), Key.option("cover"))
            .help("Show all of an image, as for a logo, or fill the ball with it, as for a portrait.");
    public static final Key INK =
            Key.of("ink", Key.COLOR).help("Of a label; by default white or near black, whichever stands out.");
    public static final Key TURN = Key.choice("turn", Key.option("roll"), Key.option("sway"), Key.option("none"))
            .help("A face turns with its ball, only rocks so that it stays readable, or stays upright.");
    public static final Key FACE =
            Key.group("face", SIZE, FIT, INK, TURN).extra().help("How a label or an image sits on the ball.");

    private FaceKeys() {}
}
