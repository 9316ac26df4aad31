package dev.foothill;

import java.util.Arrays;

/** Lets an array stand for a state, though its own hash code ignores its contents. */
final class States {
    private States() {}

    static int hash(Object state) {
        return state.getClass().isArray() ? Arrays.deepHashCode(new Object[] {state}) : state.hashCode();
    }
}
