package dev.foothill.model;

import dev.foothill.convention.Words;
import dev.foothill.vector.Ints;

/** Shows the values of some variables in a state of codes, with no copy. */
final class Window implements Ints {
    private final int[] variables;
    private final int[] codes;
    private final int[] valueOf;

    Window(int[] variables, int[] codes, Space space) {
        this.variables = variables;
        this.codes = codes;
        this.valueOf = space.valueOf;
    }

    @Override
    public int size() {
        return variables.length;
    }

    @Override
    public int get(int position) {
        return valueOf[codes[variables[position]]];
    }

    @Override
    public String toString() {
        return Words.list(size(), this::get);
    }
}
