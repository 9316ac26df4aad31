package dev.foothill.checkpoint;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Makes one search the only writer of a checkpoint, among those of this JVM and of other processes. */
final class WriterLock implements AutoCloseable {
    /** A second try at a file lock in one process would release the first, so this JVM's own are kept apart here. */
    private static final Set<Path> HELD = ConcurrentHashMap.newKeySet();

    private final Path file;
    private @Nullable RandomAccessFile locked;

    private WriterLock(Path file) {
        this.file = file;
    }

    /** Returns the lock, or null if another search holds it. */
    static @Nullable WriterLock tryLock(Path checkpoint) {
        var lock = new WriterLock(checkpoint.resolveSibling(checkpoint.getFileName() + ".lock"));
        if (!HELD.add(lock.file)) {
            return null;
        }
        if (!lock.lockFile()) {
            HELD.remove(lock.file);
            return null;
        }
        return lock;
    }

    private boolean lockFile() {
        try {
            locked = new RandomAccessFile(file.toFile(), "rw");
            // The last holder deletes the file before it lets go, so a lock on a file that is gone is worth nothing.
            if (locked.getChannel().tryLock() != null && Files.exists(file)) {
                return true;
            }
            locked.close();
            return false;
        } catch (IOException noLocksHere) {
            return true; // If the folder cannot be written either, each save reports that.
        }
    }

    @Override
    public void close() {
        try (RandomAccessFile held = locked) {
            if (held != null) {
                Files.deleteIfExists(file);
            }
        } catch (IOException ignored) {
            // A lock file that stays behind holds nobody up.
        } finally {
            HELD.remove(file);
        }
    }
}
