package dev.foothill;

import dev.foothill.jit.Overriding;
import dev.foothill.jit.Specializer;
import java.lang.invoke.MethodHandles;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** A cursor for a problem that has none of its own. An abstract class, since a walk tests for it and that is faster. */
abstract class StateCursor<S> implements Cursor<S> {
    /** A prototype for each class of heuristic, in whose code the user's lambdas can be inlined. */
    @SuppressWarnings("ClassInitializationDeadlock") // PlainCursor is reached only through this class.
    private static final Specializer<Object> PROTOTYPES =
            new Specializer<>(MethodHandles.lookup(), Object.class, new PlainCursor<>());

    /** A generator that overrides {@code sample} has weights, or a faster way to draw than listing. */
    private static final Overriding DRAWS_ITSELF =
            new Overriding(NeighborGenerator.class, "sample", Object.class, RandomGenerator.class);

    double cost;
    boolean atGoal;

    /** The budget of the walk that the cursor serves, which a long listing must watch. */
    @Nullable
    Meter meter;

    static <S> Cursor<S> of(Landscape<S> problem, S state) {
        return ((StateCursor<?>) PROTOTYPES.get(problem.heuristic().getClass())).open(problem, state);
    }

    static boolean drawsByListing(NeighborSampler<?> sampler) {
        return !DRAWS_ITSELF.get(sampler.getClass());
    }

    @Override
    public final double cost() {
        return cost;
    }

    @Override
    public final boolean atGoal() {
        return atGoal;
    }

    /** Opens a cursor of this one's class. */
    abstract <T> Cursor<T> open(Landscape<T> problem, T state);

    @Override
    public abstract void apply(long move);

    /** Returns the state that {@code move} leads to. */
    abstract S neighbor(long move);
}
