package dev.foothill.run;

import dev.foothill.Cursor;
import dev.foothill.Landscape;
import dev.foothill.NeighborSampler;
import dev.foothill.convention.Mixture;
import dev.foothill.jit.Specializer;
import java.lang.invoke.MethodHandles;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;

/** A cursor for a problem that has none of its own: it builds each neighbour and scores it in full. */
public abstract class StateCursor<S> implements AdaptiveCursor<S> {
    /** A way to draw with so small a share may be rare because it is slow, which the search cannot tell. */
    private static final double RARE_SHARE = 0.1;
    /** A prototype for each class of heuristic, in whose code the user's lambdas can be inlined. */
    @SuppressWarnings("ClassInitializationDeadlock") // PlainCursor is reached only through this class.
    private static final Specializer<Object> PROTOTYPES =
            new Specializer<>(MethodHandles.lookup(), Object.class, new PlainCursor<>());

    public static <S> Cursor<S> of(Landscape<S> problem, S state) {
        return ((StateCursor<?>) PROTOTYPES.get(problem.heuristic().getClass())).open(problem, state);
    }

    /** Returns the parts of a mixture of samplers. If any part is rare, that is just the sampler itself. */
    static <S> List<NeighborSampler<S>> waysOf(NeighborSampler<S> sampler) {
        List<NeighborSampler<S>> ways = new ArrayList<>();
        return addWays(sampler, 1, ways) ? ways : List.of(sampler);
    }

    @SuppressWarnings("unchecked") // A sampler is a mixture of samplers of its own type of state.
    private static <S> boolean addWays(NeighborSampler<S> sampler, double share, List<NeighborSampler<S>> ways) {
        if (sampler instanceof Mixture<?> mixture) {
            return addWays((NeighborSampler<S>) mixture.first(), share * (1 - mixture.secondShare()), ways)
                    && addWays((NeighborSampler<S>) mixture.second(), share * mixture.secondShare(), ways);
        }
        ways.add(sampler);
        return share > RARE_SHARE;
    }

    /** Opens a cursor of this one's class. */
    abstract <T> Cursor<T> open(Landscape<T> problem, T state);

    /** Returns the state that {@code move} leads to. */
    abstract S neighbor(long move);

    /** Makes a long listing of neighbours end when the search does. */
    abstract void listWhile(BooleanSupplier running);
}
