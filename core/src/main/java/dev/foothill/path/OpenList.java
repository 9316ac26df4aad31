package dev.foothill.path;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The nodes that wait to be expanded: lowest priority first, and among equals the greatest cost.
 *
 * <p>While priorities and costs are small whole numbers, each pair of them has a stack (Burns et al., 2012). From the
 * first other value on, nodes go to a heap. A stack can also hold a <em>loose</em> successor: a packed state that is
 * no node yet, and may turn out to be known when its turn comes.
 */
final class OpenList {
    /** What {@link #pop} returns for a loose successor, which the fields below then describe. */
    static final int LOOSE = -2;

    private static final int BUCKETS = 512;
    private static final int LOOSE_WORDS = 4;
    private static final int FIRST_CHUNK = 16;
    private static final int CHUNK = 256;
    private static final Stack[] NO_ROW = {};

    long looseKey;
    int looseCost;
    int looseParent;
    int looseMove;

    private final Memory memory;
    private final StepCosts stepCosts;
    private @Nullable Heap heap;

    /** By priority and then by cost. */
    private Stack[][] rows = {};

    /** For each priority, a cost above those of all its nodes. */
    private int[] costsBelow = {};

    /** The chunks that were emptied, to be used again. */
    private @Nullable Stack spare;

    private int lowest;
    private double priority;

    /** The top chunk of a stack, which grows without copying. A node takes one word, and no entry spans two chunks. */
    private static final class Stack {
        static final Stack EMPTY = new Stack(new int[0]);

        final int[] words;

        @Nullable
        Stack below;

        int height;

        Stack(int[] words) {
            this.words = words;
        }
    }

    OpenList(Memory memory, StepCosts stepCosts) {
        this.stepCosts = stepCosts;
        this.memory = memory;
    }

    boolean hasOnlyStacks() {
        return heap == null;
    }

    boolean hasStackFor(double nodePriority, double cost) {
        int row = (int) nodePriority;
        int column = (int) cost;
        return heap == null && row == nodePriority && column == cost && ((row | column) & -BUCKETS) == 0;
    }

    void push(int node, double nodePriority, double cost) {
        if (hasStackFor(nodePriority, cost)) {
            Stack stack = withRoom((int) nodePriority, (int) cost, 1);
            stack.words[stack.height++] = node;
        } else {
            if (heap == null) {
                heap = new Heap(memory, stepCosts);
            }
            heap.push(node, nodePriority, cost);
        }
    }

    /** Queues the state that {@code move} leads to from {@code parent}. There must be a stack for it. */
    void pushLoose(long key, int parent, int move, int row, int column) {
        Stack stack = withRoom(row, column, LOOSE_WORDS);
        int[] words = stack.words;
        int at = stack.height;
        words[at + 3] = ~parent;
        words[at + 2] = move;
        words[at + 1] = (int) (key >>> 32);
        words[at] = (int) key;
        stack.height = at + LOOSE_WORDS;
    }

    /** Removes the first entry and returns its node, or {@link #LOOSE}, or {@link Nodes#NONE} if there is none. */
    int pop() {
        for (; lowest < rows.length; lowest++) {
            Stack[] row = rows[lowest];
            for (int column = costsBelow[lowest] - 1; column >= 0; column--) {
                if (row[column].height > 0) {
                    costsBelow[lowest] = column + 1;
                    return heap != null && heap.comesBefore(lowest, column) ? popHeap(heap) : popStack(row, column);
                }
            }
            costsBelow[lowest] = 0;
        }
        return heap == null || heap.isEmpty() ? Nodes.NONE : popHeap(heap);
    }

    private int popHeap(Heap from) {
        priority = from.firstPriority();
        return from.pop();
    }

    private int popStack(Stack[] row, int column) {
        priority = lowest;
        Stack stack = row[column];
        int[] words = stack.words;
        int at = stack.height - 1;
        int node = words[at];
        if (node < 0) {
            at -= LOOSE_WORDS - 1;
            looseKey = (long) words[at + 1] << 32 | Integer.toUnsignedLong(words[at]);
            looseMove = words[at + 2];
            looseParent = ~node;
            looseCost = column;
            node = LOOSE;
        }
        stack.height = at;
        if (at == 0 && stack.below != null) {
            row[column] = stack.below;
            stack.below = spare;
            spare = stack;
        }
        return node;
    }

    /** Returns the priority of the entry that was popped last. */
    double priority() {
        return priority;
    }

    private Stack withRoom(int row, int column, int words) {
        if (row >= rows.length || column >= rows[row].length) {
            widen(row, column);
        }
        costsBelow[row] = Math.max(costsBelow[row], column + 1);
        lowest = Math.min(lowest, row);
        Stack stack = rows[row][column];
        return stack.height + words <= stack.words.length ? stack : addChunk(row, column);
    }

    private void widen(int row, int column) {
        if (row >= rows.length) {
            int old = rows.length;
            rows = Arrays.copyOf(rows, row + 16);
            Arrays.fill(rows, old, rows.length, NO_ROW);
            costsBelow = Arrays.copyOf(costsBelow, rows.length);
        }
        int old = rows[row].length;
        rows[row] = Arrays.copyOf(rows[row], Math.max(2 * old, column + 16));
        Arrays.fill(rows[row], old, rows[row].length, Stack.EMPTY);
    }

    private Stack addChunk(int row, int column) {
        Stack full = rows[row][column];
        Stack chunk = spare;
        if (chunk == null || full.height == 0) {
            int length = full.height == 0 ? FIRST_CHUNK : CHUNK;
            chunk = memory.allocate(4L * length, () -> new Stack(new int[length]));
        } else {
            spare = chunk.below;
        }
        chunk.below = full.height == 0 ? null : full;
        rows[row][column] = chunk;
        return chunk;
    }
}
