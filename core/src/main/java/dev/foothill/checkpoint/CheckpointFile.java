package dev.foothill.checkpoint;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInput;
import java.io.DataInputStream;
import java.io.DataOutput;
import java.io.DataOutputStream;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.Arrays;
import java.util.Objects;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.CheckedOutputStream;
import org.jspecify.annotations.Nullable;

/** The envelope of a checkpoint, which docs/long-runs.md describes: version, owner and checksum, and when to save. */
public final class CheckpointFile implements AutoCloseable {
    public interface Reader {
        void read(DataInput in, int version) throws IOException;
    }

    public interface Writer {
        void write(DataOutput out) throws IOException;
    }

    private static final byte[] MAGIC = "FOOTHILL".getBytes(StandardCharsets.US_ASCII);
    private static final int VERSION = 2;
    private static final int BUFFER = 1 << 16;

    private final CheckpointOptions checkpoint;
    private final Path file;
    private final String owner;
    private final WriterLock lock;
    private long dueAt;
    private boolean failing;

    /** Becomes the file's only writer. It takes the name of what is saved, which must be the same to load it. */
    public CheckpointFile(CheckpointOptions checkpoint, String owner) {
        this.checkpoint = checkpoint;
        this.owner = owner;
        dueAt = System.nanoTime() + checkpoint.intervalNanos();
        try { // A save must replace what a link points to, and not the link.
            file = checkpoint.file().toFile().getCanonicalFile().toPath();
        } catch (IOException e) {
            throw new UncheckedIOException(
                    "The checkpoint " + checkpoint.file() + " cannot be found: " + e.getMessage(), e);
        }
        Path folder = Objects.requireNonNullElse(file.getParent(), file);
        if (!Files.isDirectory(folder)) {
            throw refusal("cannot be saved, since there is no folder " + folder, null);
        }
        WriterLock taken = WriterLock.tryLock(file);
        if (taken == null) {
            throw new IllegalStateException("The checkpoint " + checkpoint.file()
                    + " is in use by another search. Wait for that to end, or name another file.");
        }
        lock = taken;
    }

    /** Hands the contents to {@code reader}, unless the file is missing or empty. */
    public void load(Reader reader) {
        try {
            if (!Files.exists(file) || (Files.isRegularFile(file) && Files.size(file) == 0)) {
                return;
            }
            verify();
            try (var in = new DataInputStream(new BufferedInputStream(new FileInputStream(file.toFile()), BUFFER))) {
                in.skipNBytes(MAGIC.length);
                int version = in.readInt();
                String found = readText(in);
                if (!Names.matches(found, version, owner)) {
                    throw refusal("belongs to " + found + ", not to " + owner, null);
                }
                readContents(reader, in, version);
            }
        } catch (IOException e) {
            throw new UncheckedIOException("The checkpoint " + file + " cannot be read: " + e.getMessage(), e);
        }
    }

    private void readContents(Reader reader, DataInput in, int version) {
        try {
            reader.read(in, version);
        } catch (IOException | RuntimeException e) {
            throw refusal("belongs to another problem (" + e.getMessage() + ")", e);
        }
    }

    private void verify() throws IOException {
        var checksum = new CRC32();
        long left = Files.size(file) - MAGIC.length - 2 * Integer.BYTES;
        try (var in = new DataInputStream(new CheckedInputStream(new FileInputStream(file.toFile()), checksum))) {
            if (!Arrays.equals(in.readNBytes(MAGIC.length), MAGIC) || left < 0) {
                throw refusal("is damaged, or is not a Foothill checkpoint", null);
            }
            int version = in.readInt();
            for (byte[] buffer = new byte[BUFFER]; left > 0; left -= BUFFER) {
                in.readFully(buffer, 0, (int) Math.min(BUFFER, left));
            }
            if ((int) checksum.getValue() != in.readInt()) {
                throw refusal("is damaged: its checksum does not match", null);
            }
            if (version < 1 || version > VERSION) {
                throw refusal("has format version " + version + ", and this Foothill reads up to " + VERSION, null);
            }
        }
    }

    private IllegalArgumentException refusal(String fault, @Nullable Exception cause) {
        return new IllegalArgumentException(
                "The checkpoint " + checkpoint.file() + " " + fault + ". Nothing was changed; name another file.",
                cause);
    }

    public boolean isDue() {
        return System.nanoTime() - dueAt >= 0;
    }

    /** Replaces the file. Of several failures in a row, the first is reported. */
    public void save(Writer writer) {
        long began = System.nanoTime();
        try {
            replace(writer);
            failing = false;
        } catch (IOException e) {
            if (!failing) {
                failing = true;
                checkpoint
                        .onFailure()
                        .accept(new UncheckedIOException(
                                "The checkpoint " + file + " could not be saved (" + e
                                        + "); the search is not affected.",
                                e));
            }
        }
        dueAt = began + Math.max(checkpoint.intervalNanos(), 10 * (System.nanoTime() - began));
    }

    private void replace(Writer writer) throws IOException {
        Path draft = file.resolveSibling(
                file.getFileName() + "." + ProcessHandle.current().pid() + ".tmp");
        // A FileChannel would close itself on an interrupted thread, which is when the last save matters most.
        try {
            try (var stream = new FileOutputStream(draft.toFile())) {
                var permissions = Files.getFileAttributeView(file, PosixFileAttributeView.class);
                if (permissions != null && Files.exists(file)) {
                    Files.setPosixFilePermissions(
                            draft, permissions.readAttributes().permissions());
                }
                var checksum = new CRC32();
                var out = new DataOutputStream(
                        new BufferedOutputStream(new CheckedOutputStream(stream, checksum), BUFFER));
                out.write(MAGIC);
                out.writeInt(VERSION);
                writeText(owner, out);
                writer.write(out);
                out.flush();
                out.writeInt((int) checksum.getValue());
                out.flush();
                stream.getFD().sync();
            }
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    @Override
    public void close() {
        lock.close();
    }

    static void writeText(String text, DataOutput out) throws IOException {
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        out.writeInt(bytes.length);
        out.write(bytes);
    }

    static String readText(DataInput in) throws IOException {
        byte[] bytes = new byte[in.readInt()];
        in.readFully(bytes);
        return new String(bytes, StandardCharsets.UTF_8);
    }
}
