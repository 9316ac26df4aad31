package dev.foothill.structs;

/** A binary heap of a bounded number of integers, the lowest first. */
public final class IntHeap {
    private final int[] heap;
    private int size;

    public IntHeap(int capacity) {
        heap = new int[capacity];
    }

    public boolean isEmpty() {
        return size == 0;
    }

    public void clear() {
        size = 0;
    }

    public void push(int value) {
        int gap = size++;
        for (; gap > 0 && heap[(gap - 1) / 2] > value; gap = (gap - 1) / 2) {
            heap[gap] = heap[(gap - 1) / 2];
        }
        heap[gap] = value;
    }

    public int pop() {
        int lowest = heap[0];
        int last = heap[--size];
        int gap = 0;
        for (int child = 1; child < size; child = 2 * gap + 1) {
            child += child + 1 < size && heap[child + 1] < heap[child] ? 1 : 0;
            if (heap[child] >= last) {
                break;
            }
            heap[gap] = heap[child];
            gap = child;
        }
        heap[gap] = last;
        return lowest;
    }
}
