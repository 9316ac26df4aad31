package dev.foothill.model.graph;

import dev.foothill.structs.IndexSet;
import java.util.function.IntPredicate;

/** The outputs of the inner nodes in one cursor: now, and after the pending move. */
public final class Cells {
    public final double[] now;
    public final double[] next;
    final IndexSet written;

    /** Whether terms must give exactly what an evaluation from scratch would, as they must for a commit. */
    public boolean exact;

    /** Whether a term has given a forecast instead, which may be off by rounding. */
    public boolean forecast;

    private final IntPredicate isRead;

    /** For each cell, the term that computes it. */
    final Term[] producers;

    Cells(int count, IntPredicate isRead) {
        this.isRead = isRead;
        now = new double[count];
        next = new double[count];
        written = new IndexSet(count);
        producers = new Term[count];
    }

    public void set(int cell, double value) {
        next[cell] = value;
        written.add(cell);
    }

    public boolean isRead(int cell) {
        return isRead.test(cell);
    }

    public Term producerOf(int cell) {
        return producers[cell];
    }

    void commit() {
        copy(next, now);
    }

    void rollBack() {
        copy(now, next);
    }

    private void copy(double[] from, double[] to) {
        for (int i = 0; i < written.size(); i++) {
            to[written.get(i)] = from[written.get(i)];
        }
        written.clear();
        forecast = false;
    }
}
