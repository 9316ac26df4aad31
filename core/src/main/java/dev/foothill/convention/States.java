package dev.foothill.convention;

import java.util.Arrays;
import java.util.Collection;
import java.util.Map;

/** What can be said of a state of any type. */
public final class States {
    private States() {}

    /** Lets an array stand for a state, though its own hash code ignores its contents. */
    public static int hash(Object state) {
        return state.getClass().isArray() ? Arrays.deepHashCode(new Object[] {state}) : state.hashCode();
    }

    /** Returns the number of elements of an array, a collection or a text, and 1 for anything else. */
    public static int length(Object state) {
        return state.getClass().isArray()
                ? java.lang.reflect.Array.getLength(state)
                : state instanceof Collection<?> items
                        ? items.size()
                        : state instanceof Map<?, ?> entries
                                ? entries.size()
                                : state instanceof CharSequence text ? text.length() : 1;
    }
}
