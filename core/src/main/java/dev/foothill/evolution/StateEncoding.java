package dev.foothill.evolution;

import java.lang.reflect.Array;

/** The encoding in which a state is its own genome. A state is immutable, or an array, which is copied. */
record StateEncoding<S>(Crossover<S> crossover, Mutation<S> mutation) implements Encoding<S, S> {
    @Override
    public S encode(S state) {
        return unshared(state);
    }

    @Override
    public S decode(S genes) {
        return unshared(genes);
    }

    @Override
    public S copy(S genes, S spare) {
        return unshared(genes);
    }

    @SuppressWarnings("unchecked") // The copy has the class of the original.
    private static <T> T unshared(T value) {
        if (value == null || !value.getClass().isArray()) {
            return value;
        }
        int length = Array.getLength(value);
        Object copy = Array.newInstance(value.getClass().getComponentType(), length);
        System.arraycopy(value, 0, copy, 0, length);
        if (copy instanceof Object[] rows) {
            for (int i = 0; i < length; i++) {
                rows[i] = unshared(rows[i]);
            }
        }
        return (T) copy;
    }
}
