package dev.foothill.structs;

import java.util.AbstractSequentialList;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.function.BooleanSupplier;

/** Access by index to an {@code Iterable}, which holds only the first few items of a lazy one. */
public final class IndexedIterable<S> {
    private static final int HELD = 1024;

    private final Iterable<S> source;
    private final List<S> held;
    private Iterator<S> rest;
    private long position;
    private long count = -1;

    public IndexedIterable(Iterable<S> source) {
        this.source = source;
        if (source instanceof List<S> list && !(source instanceof AbstractSequentialList)) {
            held = list;
            rest = Collections.emptyIterator();
            count = list.size();
        } else {
            held = new ArrayList<>();
            rest = source.iterator();
        }
    }

    /** Tells whether there is an item at {@code index}, which is at most one past the last that was fetched. */
    public boolean has(long index) {
        if (count < 0 && index == position && !rest.hasNext()) {
            count = position;
        }
        return count < 0 || index < count;
    }

    /** Returns the number of items, or 0 if {@code running} turns false before they are counted. */
    long count(BooleanSupplier running) {
        while (count < 0 && has(position)) {
            if (!running.getAsBoolean()) {
                return 0;
            }
            next();
        }
        return count;
    }

    public S get(long index) {
        if (index < held.size()) {
            return held.get((int) index);
        }
        if (index < position) {
            rest = source.iterator();
            position = 0;
        }
        while (position < index) {
            next();
        }
        return next();
    }

    private S next() {
        S neighbor = rest.next();
        if (position++ == held.size() && held.size() < HELD) {
            held.add(neighbor);
        }
        return neighbor;
    }
}
