package dev.foothill;

import static java.util.Objects.requireNonNull;

import dev.foothill.checkpoint.CheckpointOptions;
import dev.foothill.convention.Ranges;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.function.Consumer;
import java.util.function.ObjLongConsumer;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * A file in which a search saves its progress, and from which the same search resumes. It is an immutable value.
 *
 * <p>Each save replaces the file atomically. A damaged file, one of another problem, and one that another search is
 * using are refused and left as they are. A save that fails, as on a full disk, is reported and the search goes on.
 */
public final class Checkpoint {
    /**
     * What {@link Search#runMany} adds its results to when it has a checkpoint: totals that can be saved.
     *
     * @param <R> the type of a result
     */
    public interface Tally<R> extends ObjLongConsumer<R> {
        /** Writes all that has been added. */
        void save(DataOutput out) throws IOException;

        /** Takes over what {@link #save} wrote, before anything is added. */
        void restore(DataInput in) throws IOException;
    }

    final CheckpointOptions options;

    private Checkpoint(Path file, long intervalNanos, Consumer<? super UncheckedIOException> onFailure) {
        options = new CheckpointOptions(
                requireNonNull(file, "file"), intervalNanos, requireNonNull(onFailure, "onFailure"));
    }

    /** Returns a checkpoint that is saved at once, every 2 seconds and at the end. The file's folder must exist. */
    public static Checkpoint at(Path file) {
        return new Checkpoint(file, Duration.ofSeconds(2).toNanos(), Checkpoint::warn);
    }

    /** Sets the time between saves. It is stretched where saving would take more than a tenth of the time. */
    public Checkpoint every(Duration interval) {
        return new Checkpoint(options.file(), Ranges.nanos("time between checkpoints", interval), options.onFailure());
    }

    /** Sets who hears of a failed save. By default it is the log, or standard error if the log drops warnings. */
    public Checkpoint onFailure(Consumer<? super UncheckedIOException> handler) {
        return new Checkpoint(options.file(), options.intervalNanos(), handler);
    }

    private static void warn(UncheckedIOException failure) {
        Logger log = LoggerFactory.getLogger(Checkpoint.class);
        if (log.isWarnEnabled()) {
            log.warn(failure.getMessage());
        } else {
            System.err.println(failure.getMessage());
        }
    }
}
