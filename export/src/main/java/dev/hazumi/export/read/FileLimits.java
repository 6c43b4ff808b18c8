package dev.hazumi.export.read;

/** How large a scene's file and its images may be. The limits on its values are core's. */
final class FileLimits {
    /** Bytes. */
    static final int MEGABYTE = 1 << 20;

    static final int FILE_MEGABYTES = 128;
    /** Numbers, texts, lists and objects in one file, with each YAML alias spelled out. */
    static final int VALUES = 4_000_000;
    /** In one object. */
    static final int KEYS = 1000;

    static final int IMAGE_MEGABYTES = 16;
    /** Of all images together, each counted as often as the scene names it. */
    static final int ALL_IMAGES_MEGABYTES = 48;
    /** In one image; the photographs of phones and most cameras have fewer. */
    static final int IMAGE_MEGAPIXELS = 50;

    private FileLimits() {}
}
