package dev.foothill.examples.cli;

import dev.foothill.Landscape;
import dev.foothill.Search;
import dev.foothill.SearchStrategy;
import dev.foothill.TieBreaker;
import dev.foothill.evolution.Genetic;
import dev.foothill.local.LocalSearch;
import dev.foothill.local.SteepestDescent;
import dev.foothill.path.PathSearch;
import java.util.Arrays;

/**
 * A strategy as the options describe it.
 *
 * @param sideways the allowance of sideways moves of a descent
 * @param stepsPerClimb the steps after which a restart gives up a climb
 */
public record StrategyChoice(StrategyName name, long sideways, TieBreaker<Object> ties, long stepsPerClimb) {
    private static final int BEAM_WIDTH = 10;
    private static final double WEIGHT = 2;
    private static final long USUAL_SIDEWAYS = 100;
    private static final long MOST_CLIMBS = 100_000;

    /** Returns the named strategy with its usual settings. */
    public static StrategyChoice of(StrategyName name) {
        return new StrategyChoice(
                name, name == StrategyName.SIDEWAYS ? USUAL_SIDEWAYS : 0, TieBreaker.random(), Long.MAX_VALUE);
    }

    /** Returns a search of {@code problem} with this strategy, or refuses one that does not fit it. */
    @SuppressWarnings("unchecked") // The check of the problem's kind stands in for the compiler's.
    public <S, P extends Landscape<S>> Search<S, P> search(P problem) {
        if (!name.fits(problem)) {
            var fitting = Arrays.stream(StrategyName.values())
                    .filter(other -> other.fits(problem))
                    .toList();
            throw new IllegalArgumentException(
                    "The strategy " + name + " does not fit this problem; choose one of " + fitting + ".");
        }
        Search<S, P> search = Search.of(problem);
        return name == StrategyName.DEFAULT ? search : search.using((SearchStrategy<Object, P>) strategy());
    }

    private SearchStrategy<Object, ?> strategy() {
        return switch (name) {
            case DEFAULT -> throw new IllegalStateException("The default strategy is the problem's.");
            case STEEPEST, SIDEWAYS -> descent();
            case RESTART -> restart();
            case FIRST_IMPROVEMENT -> LocalSearch.firstImprovement();
            case STOCHASTIC -> LocalSearch.stochasticHillClimbing();
            case SWAPS -> LocalSearch.swaps();
            case MIN_CONFLICTS -> LocalSearch.minConflicts();
            case ANNEALING -> LocalSearch.annealing();
            case LATE_ACCEPTANCE -> LocalSearch.lateAcceptance();
            case TABU -> LocalSearch.tabuSearch();
            case ITERATED -> LocalSearch.iteratedLocalSearch();
            case LARGE_NEIGHBORHOOD -> LocalSearch.largeNeighborhoodSearch();
            case BEAM -> LocalSearch.beamSearch(BEAM_WIDTH);
            case STOCHASTIC_BEAM -> LocalSearch.stochasticBeamSearch(BEAM_WIDTH);
            case GENETIC -> Genetic.genetic();
            case CLASSROOM -> Genetic.classroom();
            case ASTAR -> PathSearch.aStar();
            case IDASTAR -> PathSearch.idaStar();
            case WEIGHTED -> PathSearch.weightedAStar(WEIGHT);
            case ANYTIME -> PathSearch.anytimeAStar();
            case GREEDY -> PathSearch.greedyBestFirst();
            case UNIFORM_COST -> PathSearch.uniformCost();
            case BREADTH_FIRST -> PathSearch.breadthFirst();
        };
    }

    private SearchStrategy<Object, ?> restart() {
        return LocalSearch.randomRestart(descent()).limitClimbs(MOST_CLIMBS).limitStepsPerClimb(stepsPerClimb);
    }

    private SteepestDescent<Object> descent() {
        return LocalSearch.steepestDescent().sideways(sideways).ties(ties);
    }
}
