package dev.foothill.vector;

import dev.foothill.convention.Words;

/** A read-only view of an array that its owner changes or replaces. */
final class Window implements Ints {
    int[] values;

    Window(int[] values) {
        this.values = values;
    }

    @Override
    public int size() {
        return values.length;
    }

    @Override
    public int get(int position) {
        return values[position];
    }

    @Override
    public String toString() {
        return Words.list(size(), this::get);
    }
}
