package dev.foothill.structs;

import java.util.function.BooleanSupplier;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/**
 * The neighbours of the state that a cursor stands on, kept from one draw to the next. It is also the generator for those
 * draws, which is how the default way to draw a neighbour finds it, through any number of wrappers.
 */
public final class Listing extends SeededRandom {
    private BooleanSupplier running = () -> true;
    private @Nullable Object generator;
    private @Nullable Object state;
    private @Nullable IndexedIterable<?> neighbors;

    private boolean inUse = true;

    public Listing() {
        super(0);
    }

    /** Tells whether the last draw, if there was one, listed the neighbours instead of drawing in a way of its own. */
    public boolean isInUse() {
        return inUse;
    }

    /** Returns this generator, ready for the draw that has these random bits. */
    public RandomGenerator forDraw(long bits) {
        inUse = false;
        return restartFrom(bits);
    }

    /** Makes a long count end early, at 0, once {@code condition} is false. */
    public void countWhile(BooleanSupplier condition) {
        running = condition;
    }

    public long count(IndexedIterable<?> items) {
        inUse = true;
        return items.count(running);
    }

    /** Returns the neighbours that were kept for this very generator and state, or null. */
    @SuppressWarnings({"unchecked", "ReferenceEquality"})
    public <S> @Nullable IndexedIterable<S> kept(Object ofGenerator, S ofState) {
        return generator == ofGenerator && state == ofState ? (IndexedIterable<S>) neighbors : null;
    }

    public <S> IndexedIterable<S> keep(Object ofGenerator, S ofState, Iterable<S> all) {
        var indexed = new IndexedIterable<>(all);
        generator = ofGenerator;
        state = ofState;
        neighbors = indexed;
        return indexed;
    }
}
