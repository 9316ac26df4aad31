package dev.foothill.path;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The nodes that wait to be expanded: lowest priority first, and among equals the greatest cost.
 *
 * <p>While priorities and costs are small whole numbers, each pair of them has a stack (Burns et al., 2012). The first
 * other value moves everything to a heap.
 */
final class OpenList {
    private static final int BUCKETS = 512;
    private static final int[] NO_STACK = {0};
    private static final int[][] NO_ROW = {};

    private final Memory memory;
    private final StepCosts stepCosts;
    private @Nullable Heap heap;

    /** By priority and then by cost. The first element of a stack is its height. */
    private int[][][] rows = {};

    /** For each priority, a cost above those of all its nodes. */
    private int[] costsBelow = {};

    private int lowest;
    private double priority;

    OpenList(Memory memory, StepCosts stepCosts) {
        this.stepCosts = stepCosts;
        this.memory = memory;
    }

    void push(int node, double nodePriority, double cost) {
        int row = (int) nodePriority;
        int column = (int) cost;
        if (heap != null) {
            heap.push(node, nodePriority, cost);
        } else if (row == nodePriority && column == cost && ((row | column) & -BUCKETS) == 0) {
            stack(node, row, column);
        } else {
            moveToHeap().push(node, nodePriority, cost);
        }
    }

    /** Removes the first node, or returns {@link Nodes#NONE} if there is none. */
    int pop() {
        if (heap != null) {
            if (heap.isEmpty()) {
                return Nodes.NONE;
            }
            priority = heap.firstPriority();
            return heap.pop();
        }
        for (; lowest < rows.length; lowest++) {
            int[][] row = rows[lowest];
            for (int column = costsBelow[lowest] - 1; column >= 0; column--) {
                int[] stack = row[column];
                if (stack[0] > 0) {
                    costsBelow[lowest] = column + 1;
                    priority = lowest;
                    return stack[stack[0]--];
                }
            }
            costsBelow[lowest] = 0;
        }
        return Nodes.NONE;
    }

    boolean hasBuckets() {
        return heap == null;
    }

    /** Returns the priority of the node that was popped last. */
    double priority() {
        return priority;
    }

    private void stack(int node, int row, int column) {
        if (row >= rows.length || column >= rows[row].length) {
            widen(row, column);
        }
        int[] stack = rows[row][column];
        if (stack[0] + 1 == stack.length) {
            stack = heighten(row, column);
        }
        stack[++stack[0]] = node;
        costsBelow[row] = Math.max(costsBelow[row], column + 1);
        lowest = Math.min(lowest, row);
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
        Arrays.fill(rows[row], old, rows[row].length, NO_STACK);
    }

    private int[] heighten(int row, int column) {
        int[] stack = rows[row][column];
        int more = stack.length < 1024 ? stack.length + 7 : stack.length / 2;
        rows[row][column] = memory.allocate(4L * more, () -> Arrays.copyOf(stack, stack.length + more));
        return rows[row][column];
    }

    private Heap moveToHeap() {
        var all = new Heap(memory, stepCosts);
        for (int row = 0; row < rows.length; row++) {
            for (int column = 0; column < rows[row].length; column++) {
                int[] stack = rows[row][column];
                for (int i = 1; i <= stack[0]; i++) {
                    all.push(stack[i], row, column);
                }
                memory.release(4L * (stack.length - 1));
            }
            rows[row] = NO_ROW;
        }
        heap = all;
        return all;
    }
}
