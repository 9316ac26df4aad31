package dev.foothill.testkit;

import org.jspecify.annotations.Nullable;

/** A state as an element of a collection, where an array must count by its contents. */
record Key(Object state) {
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Key key && Fault.same(state, key.state);
    }

    @Override
    public int hashCode() {
        return Fault.hash(state);
    }

    @Override
    public String toString() {
        return Fault.text(state);
    }
}
