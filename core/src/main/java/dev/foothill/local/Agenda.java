package dev.foothill.local;

import dev.foothill.Cursor;

/**
 * The positions at which a move may pay, first in and first out, each at most once: Bentley's don't-look bits. A
 * {@link Cursor.Focused} cursor can keep its agenda in one.
 */
public final class Agenda {
    private final int[] queue;
    private final boolean[] waiting;
    private int head;
    private int count;

    /** Makes an empty agenda for the positions from 0 to {@code positions - 1}. */
    public Agenda(int positions) {
        queue = new int[positions];
        waiting = new boolean[positions];
    }

    /** Tells whether no position is waiting. */
    public boolean isEmpty() {
        return count == 0;
    }

    /** Adds a position at the end, unless it is waiting already. */
    public void add(int position) {
        if (!waiting[position]) {
            waiting[position] = true;
            int tail = head + count++;
            queue[tail < queue.length ? tail : tail - queue.length] = position;
        }
    }

    /** Adds each of the positions. */
    public void addAll(int[] positions) {
        for (int position : positions) {
            add(position);
        }
    }

    /** Removes and returns the position that has waited longest. There must be one. */
    public int take() {
        int position = queue[head];
        head = head + 1 == queue.length ? 0 : head + 1;
        count--;
        waiting[position] = false;
        return position;
    }

    /** Removes all positions. */
    public void clear() {
        while (count > 0) {
            take();
        }
    }
}
