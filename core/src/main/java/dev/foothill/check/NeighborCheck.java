package dev.foothill.check;

import dev.foothill.NeighborGenerator;
import dev.foothill.NeighborSampler;
import dev.foothill.convention.Neighborhoods;
import dev.foothill.convention.States;
import dev.foothill.convention.Words;
import dev.foothill.structs.SeededRandom;
import java.util.BitSet;
import java.util.Collection;
import java.util.Iterator;
import java.util.Map;
import java.util.function.BooleanSupplier;

/** Catches moves that are made on the state itself instead of on a copy, before a search spends its budget on them. */
public final class NeighborCheck {
    private static final int LISTED = 1024;
    private static final int DRAWN = 4;
    private static final String REMEDY = " Make each move on a new copy, and copy the rows of a nested array too.";

    private NeighborCheck() {}

    /** Tries the moves from a state of a mutable kind, if that is {@code wanted}. */
    public static <S> void check(NeighborSampler<S> moves, S state, BooleanSupplier wanted) {
        boolean mutable = state.getClass().isArray()
                || state instanceof Collection
                || state instanceof Map
                || state instanceof BitSet;
        if (!mutable || !wanted.getAsBoolean()) {
            return;
        }
        int hash = States.hash(state);
        String name = Words.state(state);
        if (moves instanceof NeighborGenerator<S> generator) {
            Iterator<S> all = Neighborhoods.requireListed(generator.neighbors(state), state)
                    .iterator();
            int itself = 0;
            while (itself < LISTED && all.hasNext() && isSame(all.next(), state)) {
                itself++;
                if (itself > 1 && !all.hasNext()) {
                    throw new IllegalStateException(
                            "All " + itself + " neighbours of " + name + " are that very object." + REMEDY);
                }
            }
        } else {
            var random = new SeededRandom(0);
            for (int i = 0; i < DRAWN && States.hash(state) == hash; i++) {
                Neighborhoods.requireState(moves.sample(state, random), state);
            }
        }
        if (States.hash(state) != hash) {
            throw new IllegalStateException(
                    "Making a neighbour of " + name + " changed that state to " + Words.state(state) + "." + REMEDY);
        }
    }

    @SuppressWarnings("ReferenceEquality")
    private static boolean isSame(Object one, Object other) {
        return one == other;
    }
}
