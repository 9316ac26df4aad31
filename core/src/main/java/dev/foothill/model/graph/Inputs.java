package dev.foothill.model.graph;

import dev.foothill.model.space.Space;
import dev.foothill.vector.Ints;

/** What an operator reads: as {@link Ints} the values of its variables, or else its expressions, or lists. */
public interface Inputs extends Ints {
    /** Returns the value of one of the node's expressions. */
    double cell(int position);

    /** Returns a list's items, of which only the first {@link #length} count. Nobody may change the array. */
    int[] items(int family, int owner);

    int length(int family, int owner);

    Space space();
}
