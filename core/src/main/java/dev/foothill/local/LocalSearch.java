package dev.foothill.local;

import dev.foothill.GeneralStrategy;
import dev.foothill.Landscape;
import dev.foothill.Problem;
import dev.foothill.Restartable;
import dev.foothill.SearchStrategy;
import dev.foothill.TieBreaker;
import dev.foothill.convention.Ranges;
import dev.foothill.run.Islands;
import java.util.List;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.random.RandomGenerator;

/**
 * The local search strategies. Each is an immutable value that fits any state type.
 *
 * <p>The descents end at a local optimum. The others go on until a goal or a limit. With no limit given, they stop after
 * a million evaluations plus 20,000 for each {@linkplain dev.foothill.Cursor#size() variable}, and 200 million at most.
 */
public final class LocalSearch {
    private LocalSearch() {}

    /** Returns steepest descent with random ties and no sideways moves. */
    public static SteepestDescent<Object> steepestDescent() {
        return new SteepestDescent<>(0, TieBreaker.random());
    }

    /** Returns the descent that takes the first better neighbour, going round the neighbourhood from a random place. */
    public static SearchStrategy<Object, Problem<?>> firstImprovement() {
        return new FirstImprovement();
    }

    /** Returns the descent that scores the whole neighbourhood and picks uniformly among the better neighbours. */
    public static SearchStrategy<Object, Problem<?>> stochasticHillClimbing() {
        return new StochasticHillClimbing();
    }

    /**
     * Returns min-conflicts (Minton and others, 1992): from a greedy start, make the best move at a random conflicted
     * position unless it is worse than none. One move in 50 is random, to leave local optima.
     */
    public static SearchStrategy<Object, ConflictProblem<?>> minConflicts() {
        return new MinConflicts();
    }

    /** Returns simulated annealing, which finds its own temperatures and cools over the whole budget. */
    public static Annealing annealing() {
        return new Annealing();
    }

    /** Returns {@link #lateAcceptance(int)} with a history whose length is fitted to the budget. */
    public static GeneralStrategy lateAcceptance() {
        return new LateAcceptance(LateAcceptance.FITTED);
    }

    /**
     * Returns late acceptance (Burke and Bykov, 2017): take a random move if it is no worse than the current state, or
     * better than the state of {@code history} evaluations ago. A longer history is slower and ends lower.
     */
    public static GeneralStrategy lateAcceptance(int history) {
        return new LateAcceptance(Ranges.between(1, LateAcceptance.LONGEST, "length of the history", history));
    }

    /** Returns {@link #tabuSearch(int)} with a tenure that varies at random and grows with the size of a state. */
    public static GeneralStrategy tabuSearch() {
        return new Tabu(Tabu.FITTED);
    }

    /**
     * Returns tabu search (Glover, 1989): make the best move that does not bring back what one of the last
     * {@code tenure} steps gave up, unless it leads to a new best state. A huge neighbourhood is sampled. On a
     * {@link ConflictProblem} it starts greedily, and where it scans just the conflicts its default limit is up to 32
     * times the usual one.
     */
    public static GeneralStrategy tabuSearch(int tenure) {
        return new Tabu(Ranges.between(1, Tabu.LONGEST, "tabu tenure", tenure));
    }

    /** Returns {@link #iteratedLocalSearch(int)} with kicks that grow stronger while they fail. */
    public static SearchStrategy<Object, Problem<?>> iteratedLocalSearch() {
        return new IteratedLocalSearch(IteratedLocalSearch.FITTED);
    }

    /**
     * Returns iterated local search (Lourenço, Martin and Stützle, 2003): make so many
     * {@linkplain dev.foothill.Cursor#kick kicks}, descend by first improvement, and go back if that ends worse.
     */
    public static SearchStrategy<Object, Problem<?>> iteratedLocalSearch(int kicks) {
        return new IteratedLocalSearch(Ranges.between(1, 1_000_000, "number of kicks", kicks));
    }

    /**
     * Returns large-neighbourhood search (Shaw, 1998), which takes a part of the state out, puts it back greedily, and
     * accepts the outcome as annealing would. It is the default for a model with lists, and works on any
     * {@linkplain dev.foothill.Cursor.Rebuilding cursor that can rebuild}. A rebuild counts as 32 evaluations.
     */
    public static GeneralStrategy largeNeighborhoodSearch() {
        return new LargeNeighborhood();
    }

    /**
     * Returns {@link #largeNeighborhoodSearch()} with your own two steps, for any problem.
     *
     * @param ruin takes a random part out of a state, which it must not change
     * @param repair makes a whole state of what is left
     */
    public static <S, R> SearchStrategy<S, Landscape<S>> largeNeighborhoodSearch(
            BiFunction<? super S, RandomGenerator, R> ruin, BiFunction<? super R, RandomGenerator, S> repair) {
        return new OwnRuinAndRepair<>(Objects.requireNonNull(ruin, "ruin"), Objects.requireNonNull(repair, "repair"));
    }

    /**
     * Returns local beam search: keep the {@code width} best neighbours of the states in the beam, until none is better
     * than the best so far. A step replaces the whole beam.
     */
    public static SearchStrategy<Object, Problem<?>> beamSearch(int width) {
        return new BeamSearch(width, false);
    }

    /** Returns beam search that draws the next beam with a preference for low costs, and so has no local optima. */
    public static SearchStrategy<Object, Problem<?>> stochasticBeamSearch(int width) {
        return new BeamSearch(width, true);
    }

    /** Returns {@code climb}, run again and again from random starts. It needs a problem that has those. */
    public static <S, P extends Restartable<?>> RandomRestart<S, P> randomRestart(SearchStrategy<S, ? super P> climb) {
        return new RandomRestart<>(Objects.requireNonNull(climb, "climb"), Long.MAX_VALUE, Long.MAX_VALUE);
    }

    /**
     * Returns the method of Sosič and Gu (1991): from a greedy start, swap a conflicted position with a random one
     * whenever that lowers the cost, and start again when the swaps run dry. Its default limits are those of
     * {@link RandomRestart}.
     */
    public static SearchStrategy<Object, ConflictProblem<?>> swaps() {
        return new RandomRestart<>(new Swaps(), Long.MAX_VALUE, Long.MAX_VALUE);
    }

    /**
     * Returns a strategy that runs each member once, side by side if the search has threads. Members that do not end by
     * themselves get equal shares of the budget. The first in the list to reach a goal wins, and else the best.
     */
    @SafeVarargs
    @SuppressWarnings("varargs")
    public static <S, P> SearchStrategy<S, P> portfolio(SearchStrategy<? super S, ? super P>... members) {
        Ranges.atLeast(1, "number of strategies in a portfolio", members.length);
        return new Portfolio<S, P>(List.of(members));
    }

    /**
     * Returns {@code count} walks or populations of one strategy that share the budget, and go on from the best of their
     * states at fixed counts of work. A seed gives one answer on any number of threads. If the only limit is on time,
     * there are no more islands than threads.
     *
     * @param count from 1 to 256
     */
    public static <S, P> SearchStrategy<S, P> islands(int count, SearchStrategy<S, P> strategy) {
        return new Islands<>(
                Ranges.between(1, 256, "number of islands", count), Objects.requireNonNull(strategy, "strategy"));
    }
}
