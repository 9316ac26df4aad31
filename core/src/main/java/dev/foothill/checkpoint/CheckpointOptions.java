package dev.foothill.checkpoint;

import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.function.Consumer;

/** Where and how often to save, and whom to tell of a save that fails. */
public record CheckpointOptions(Path file, long intervalNanos, Consumer<? super UncheckedIOException> onFailure) {}
