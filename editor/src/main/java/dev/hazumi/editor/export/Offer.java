package dev.hazumi.editor.export;

/** A format as the export panel offers it. */
public enum Offer {
    HTML(".html", "text/html", "Web page", "Interactive", "One file that plays anywhere and answers the pointer."),
    KIT(
            ".zip",
            "application/zip",
            "React kit",
            "Interactive",
            "A React component, its SCSS, the scene and the runtime."),
    SCENE(
            ".json",
            "application/json",
            "Scene file",
            "Interactive",
            "For the <hazumi-scene> element, the command line and Java."),
    CSS(".css", "text/css", "CSS", "No script", "Plays before any script has loaded. Best for loaders."),
    SCSS(".scss", "text/x-scss", "SCSS", "No script", "The CSS loop, with colours, size and speed as Sass variables."),
    SVG(".svg", "image/svg+xml", "SVG", "No script", "An animated image that stays sharp at any size."),
    LOTTIE(".json", "application/json", "Lottie", "No script", "For iOS, Android and design tools."),
    GIF(".gif", "image/gif", "GIF", "Picture", "Plays in READMEs, chat and email."),
    APNG(".apng", "image/apng", "APNG", "Picture", "Like a GIF, with all colours and soft transparency."),
    WEBP(".webp", "image/webp", "WebP", "Picture", "A small animated image. Needs ffmpeg."),
    PNG(".png", "image/png", "Still", "Picture", "One moment, for a poster or a preview."),
    MP4(".mp4", "video/mp4", "MP4", "Video", "Plays everywhere; no transparency. Needs ffmpeg."),
    WEBM(".webm", "video/webm", "WebM", "Video", "Video with transparency. Needs ffmpeg.");

    public final String extension;
    public final String type;
    public final String title;
    public final String family;
    public final String about;

    Offer(String extension, String type, String title, String family, String about) {
        this.extension = extension;
        this.type = type;
        this.title = title;
        this.family = family;
        this.about = about;
    }

    /** Bytes as people read them. */
    public static String size(double bytes) {
        int tenths = (int) Math.rint(bytes / (bytes < 999_950 ? 100 : 100_000));
        return bytes < 1000
                ? (int) bytes + " bytes"
                : tenths / 10 + "." + tenths % 10 + (bytes < 999_950 ? " KB" : " MB");
    }

    /** Whether Java2D draws its frames, which a static site cannot have done. */
    public boolean needsJvm() {
        return isDrawn() && this != PNG;
    }

    public boolean isVector() {
        return family.equals(CSS.family);
    }

    public boolean isVideo() {
        return this == MP4 || this == WEBM;
    }

    /** Whether an image element shows it. */
    public boolean isImage() {
        return this == SVG || (isDrawn() && !isVideo());
    }

    /** Whether the option of {@code hazumi export} with this name changes it. */
    public boolean takes(String option) {
        return switch (option) {
            case "seconds" -> !family.equals(HTML.family);
            case "fps" -> needsJvm() || this == LOTTIE;
            case "matte" -> this == GIF || this == MP4;
            case "dark" -> isDrawn() || this == LOTTIE;
            default -> this != SCENE;
        };
    }

    private boolean isDrawn() {
        return family.equals(GIF.family) || isVideo();
    }
}
