package dev.foothill.path;

import java.lang.management.ManagementFactory;
import java.lang.management.MemoryPoolMXBean;
import java.lang.management.MemoryType;
import java.util.List;
import java.util.function.Supplier;

/**
 * Ends a search with a {@link Halt} before it passes its memory limit or fills the heap.
 *
 * <p>The search's own arrays are counted. The size of a user's states is unknown, so the heap is watched as well. No
 * collection is forced: the search goes by its old generation, where short-lived garbage does not get to, and by the
 * collections that the JVM makes anyway. It may take four fifths of what other data leave free.
 */
final class Memory {
    private static final long UNWATCHED_BYTES = 1 << 18;
    private static final int MOST_STATES_BETWEEN_LOOKS = 256;
    private static final double SHARE_BETWEEN_LOOKS = 0.01;
    private static final double SUSPECT_SHARE = 0.5;
    private static final double OWN_BYTES_PER_FREE_BYTE = 4;
    private static final double LEAST_OWN_BYTES = 1 << 20;
    private static final double COLLECTOR_RESERVE = 3 << 20;
    private static final int LEAST_BYTES_PER_STATE = 16;

    private final long limit;
    private long held;
    private long states;
    private int statesBetweenLooks = 16;
    private long nextLook = statesBetweenLooks;
    private double lastUsed = Double.POSITIVE_INFINITY;
    private double leastUsed = Double.POSITIVE_INFINITY;
    private double usedAtLastWatch;
    private double lastSurvivors = Double.NaN;

    /** Loaded only when the heap looks full, since it takes a cold JVM some time. */
    private static final class OldGeneration {
        static final List<MemoryPoolMXBean> POOLS = ManagementFactory.getMemoryPoolMXBeans().stream()
                .filter(pool -> pool.getType() == MemoryType.HEAP
                        && pool.isUsageThresholdSupported()
                        && pool.getCollectionUsage() != null)
                .toList();

        /** Returns the bytes that were left after the last collection. */
        static double survivors() {
            return POOLS.stream()
                    .mapToDouble(pool -> (double) pool.getCollectionUsage().getUsed())
                    .sum();
        }

        static double used() {
            return POOLS.stream()
                    .mapToDouble(pool -> (double) pool.getUsage().getUsed())
                    .sum();
        }

        static double capacity() {
            return POOLS.stream()
                    .mapToDouble(pool -> (double) pool.getUsage().getMax())
                    .filter(max -> max > 0)
                    .findAny()
                    .orElse((double) Runtime.getRuntime().maxMemory());
        }
    }

    Memory(long limit) {
        this.limit = limit;
    }

    /** Makes an array of so many bytes, if there is room. */
    <T> T allocate(long bytes, Supplier<T> array) {
        if (bytes > limit - held) {
            throw new Halt(Ending.FULL);
        }
        held += bytes;
        if (held > UNWATCHED_BYTES) {
            watchHeap(bytes);
        }
        try {
            return array.get();
        } catch (OutOfMemoryError noGapLargeEnough) {
            throw new Halt(Ending.FULL);
        }
    }

    /** Notes one more of the user's states, in an entry of so many bytes that a collection has made. */
    void keepEntry(int bytes) {
        held += bytes;
        if (held > limit) {
            throw new Halt(Ending.FULL);
        }
        keepState();
    }

    void release(long bytes) {
        held -= bytes;
    }

    /** Notes that the search has taken hold of one more of the user's states. The larger they are, the more it looks. */
    void keepState() {
        if (++states < nextLook) {
            return;
        }
        double used = used();
        if (used - lastUsed
                > SHARE_BETWEEN_LOOKS * (double) Runtime.getRuntime().maxMemory()) {
            statesBetweenLooks = Math.max(1, statesBetweenLooks / 4);
        } else if (used >= lastUsed) { // A collection in between hides the growth.
            statesBetweenLooks = Math.min(MOST_STATES_BETWEEN_LOOKS, 2 * statesBetweenLooks);
        }
        lastUsed = used;
        nextLook = states + statesBetweenLooks;
        watchHeap(0);
    }

    private void watchHeap(long wanted) {
        double heap = (double) Runtime.getRuntime().maxMemory();
        double used = used();
        leastUsed = Math.min(leastUsed, used);
        if (used + (double) wanted < SUSPECT_SHARE * heap) {
            return;
        }
        double counted = (double) (held + LEAST_BYTES_PER_STATE * states);
        double survivors = OldGeneration.survivors();
        // Live data spill over from an old generation that is full, and any collection is then one of the whole heap.
        boolean spilled = survivors > 0.95 * OldGeneration.capacity();
        boolean justCollected =
                !Double.isNaN(lastSurvivors) && (survivors != lastSurvivors || (spilled && used < usedAtLastWatch));
        lastSurvivors = survivors;
        usedAtLastWatch = used;
        double live = justCollected ? (double) wanted + (spilled ? used : survivors) : OldGeneration.used();
        if (Math.max(counted, live - leastUsed)
                > Math.max(LEAST_OWN_BYTES, OWN_BYTES_PER_FREE_BYTE * (heap - COLLECTOR_RESERVE - live))) {
            throw new Halt(Ending.FULL);
        }
    }

    private static double used() {
        Runtime runtime = Runtime.getRuntime();
        return (double) (runtime.totalMemory() - runtime.freeMemory());
    }
}
