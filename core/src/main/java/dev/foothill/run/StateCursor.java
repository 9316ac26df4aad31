package dev.foothill.run;

import dev.foothill.Cursor;
import dev.foothill.Landscape;
import dev.foothill.jit.Specializer;
import java.lang.invoke.MethodHandles;
import java.util.function.BooleanSupplier;

/** A cursor for a problem that has none of its own: it builds each neighbour and scores it in full. */
public abstract class StateCursor<S> implements Cursor<S> {
    /** A prototype for each class of heuristic, in whose code the user's lambdas can be inlined. */
    @SuppressWarnings("ClassInitializationDeadlock") // PlainCursor is reached only through this class.
    private static final Specializer<Object> PROTOTYPES =
            new Specializer<>(MethodHandles.lookup(), Object.class, new PlainCursor<>());

    public static <S> Cursor<S> of(Landscape<S> problem, S state) {
        return ((StateCursor<?>) PROTOTYPES.get(problem.heuristic().getClass())).open(problem, state);
    }

    /** Opens a cursor of this one's class. */
    abstract <T> Cursor<T> open(Landscape<T> problem, T state);

    /** Returns the state that {@code move} leads to. */
    abstract S neighbor(long move);

    /** Makes a long listing of neighbours end when the search does. */
    abstract void listWhile(BooleanSupplier running);
}
