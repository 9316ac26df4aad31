package dev.foothill.path;

import dev.foothill.convention.Costs;
import java.util.Arrays;

/** A binary heap of nodes: lowest priority first, then the greatest cost, then the newest node. */
final class Heap {
    private static final int MOST_WORDS = 1 << 30;

    private final Memory memory;
    private final StepCosts stepCosts;

    /** From index 2, two words an entry, which sort as they stand: the priority, and the cost beside the node. */
    private long[] words = new long[64];

    private int end = 2;

    Heap(Memory memory, StepCosts stepCosts) {
        this.stepCosts = stepCosts;
        this.memory = memory;
    }

    boolean isEmpty() {
        return end == 2;
    }

    double firstPriority() {
        return Double.longBitsToDouble(Costs.sortable(words[2]));
    }

    /** Tells whether it holds a node that ranks before one of this priority and cost, or alike. */
    boolean comesBefore(int priority, int cost) {
        return !isEmpty()
                && (firstPriority() < priority
                        || (firstPriority() == priority && Float.intBitsToFloat((int) (~words[3] >>> 32)) >= cost));
    }

    void push(int node, double priority, double cost) {
        if (end == words.length) {
            grow();
        }
        long rank = Costs.sortable(Double.doubleToRawLongBits(stepCosts.coarse(priority)));
        long tie = ~((long) Float.floatToRawIntBits((float) cost) << 32 | node);
        siftUp(end, rank, tie);
        end += 2;
    }

    /** Sinks the gap to a leaf and lets the last entry rise from there, which saves a comparison at each level. */
    int pop() {
        long[] heap = words;
        int node = ~(int) heap[3];
        int last = end -= 2;
        int gap = 2;
        for (int child = 4; child < last; child = 2 * gap) {
            child += 2 * precedes(heap[child + 2], heap[child + 3], heap[child], heap[child + 1]);
            heap[gap] = heap[child];
            heap[gap + 1] = heap[child + 1];
            gap = child;
        }
        if (gap != last) {
            siftUp(gap, heap[last], heap[last + 1]);
        }
        return node;
    }

    private void siftUp(int from, long rank, long tie) {
        long[] heap = words;
        int gap = from;
        while (gap > 2) {
            int parent = (gap >> 2) << 1;
            if (precedes(rank, tie, heap[parent], heap[parent + 1]) == 0) {
                break;
            }
            heap[gap] = heap[parent];
            heap[gap + 1] = heap[parent + 1];
            gap = parent;
        }
        heap[gap] = rank;
        heap[gap + 1] = tie;
    }

    /** Returns 1 if the first entry comes before the second and else 0, by a subtraction with borrow: no branch. */
    private static int precedes(long rank, long tie, long otherRank, long otherTie) {
        long difference = rank - otherRank + ((tie - otherTie) >> 63);
        long overflow = (rank ^ otherRank) & (difference ^ rank);
        return (int) ((difference ^ overflow) >>> 63);
    }

    private void grow() {
        if (end == MOST_WORDS) {
            throw new Halt(Ending.FULL);
        }
        words = memory.allocate(16L * end, () -> Arrays.copyOf(words, 2 * end));
        memory.release(8L * end);
    }
}
