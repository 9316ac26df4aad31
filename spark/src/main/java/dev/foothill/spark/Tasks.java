package dev.foothill.spark;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.util.List;
import java.util.UUID;
import java.util.function.BinaryOperator;
import java.util.stream.IntStream;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.apache.spark.api.java.JavaSparkContext;

/** Runs the numbered parts of a job as Spark tasks, and adds up their results in order. */
final class Tasks {
    /** The work of one task on the job that its recipe has built. */
    interface Work<J, R> extends Serializable {
        R on(J job, int part);
    }

    private Tasks() {}

    static <J, R extends Serializable> R run(
            JavaSparkContext spark, int parts, Cluster.Recipe<J> recipe, Work<J, R> work, BinaryOperator<R> plus) {
        String tag = "foothill-" + UUID.randomUUID();
        spark.addJobTag(tag);
        try {
            List<byte[]> results = spark.parallelize(
                            IntStream.range(0, parts).boxed().toList(), parts)
                    .map(part -> {
                        J job = recipe.get();
                        return pack(KillWatcher.during(() -> work.on(job, part)));
                    })
                    .collect();
            return sum(results, plus);
        } catch (Exception e) {
            // An interrupt ends only the driver's wait, and Spark would run the job to its end.
            if (e instanceof InterruptedException) {
                spark.cancelJobsWithTag(tag);
                Thread.currentThread().interrupt();
            }
            throw e;
        } finally {
            spark.removeJobTag(tag);
        }
    }

    /** Adds by halves, so that no long sum is copied once for each part. */
    private static <R> R sum(List<byte[]> results, BinaryOperator<R> plus) {
        int half = results.size() / 2;
        return half == 0
                ? unpack(results.get(0))
                : plus.apply(sum(results.subList(0, half), plus), sum(results.subList(half, results.size()), plus));
    }

    /** Spark does not compress results, and under Kryo cannot send records. Plain bytes suit every serializer. */
    private static byte[] pack(Serializable result) throws IOException {
        var bytes = new ByteArrayOutputStream();
        try (var out = new ObjectOutputStream(new GZIPOutputStream(bytes))) {
            out.writeObject(result);
        }
        return bytes.toByteArray();
    }

    @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"})
    private static <R> R unpack(byte[] bytes) {
        try (var in = new ObjectInputStream(new GZIPInputStream(new ByteArrayInputStream(bytes)))) {
            return (R) in.readObject();
        } catch (IOException | ClassNotFoundException e) {
            throw new IllegalStateException(
                    "The result of a task cannot be read (" + e
                            + "); give the driver and the workers the same version of Foothill.",
                    e);
        }
    }
}
