package dev.hazumi.export;

/** Hears how far an export has come. It cancels the export by throwing {@code CancellationException}. */
@FunctionalInterface
public interface Progress {
    Progress NONE = (done, total) -> {};

    /** Called by one thread at a time, and at least once a frame. */
    void update(int done, int total);
}
