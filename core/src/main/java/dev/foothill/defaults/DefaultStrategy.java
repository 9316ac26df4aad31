package dev.foothill.defaults;

import dev.foothill.Landscape;
import dev.foothill.Problem;
import dev.foothill.Restartable;
import dev.foothill.SearchStrategy;
import dev.foothill.archive.Objectives;
import dev.foothill.convention.GoalTest;
import dev.foothill.evolution.Genetic;
import dev.foothill.local.LocalSearch;
import dev.foothill.local.RandomRestart;
import dev.foothill.path.PathSearch;
import dev.foothill.path.PathStrategy;
import dev.foothill.real.DifferentialEvolution;
import dev.foothill.run.Islands;
import dev.foothill.structs.SeededRandom;
import java.util.Objects;

/** Picks the strategy for a search that names none.  */
public final class DefaultStrategy {
    private DefaultStrategy() {}

    /** Returns the problem's default. On several threads and under a time limit, one that is a single walk runs on islands. */
    public static <S> SearchStrategy<? super S, ?> of(Landscape<S> problem, int threads) {
        SearchStrategy<? super S, ?> strategy = of(problem);
        boolean needsNoIslands = strategy instanceof PathStrategy
                || strategy instanceof RandomRestart
                || strategy instanceof DifferentialEvolution
                || strategy instanceof Genetic
                || problem.furtherCosts() instanceof Objectives;
        return threads == 1 || needsNoIslands ? strategy : Islands.<S>onAllThreads(strategy);
    }

    private static <S> SearchStrategy<? super S, ?> of(Landscape<S> problem) {
        var own = problem.defaultStrategy();
        if (own.isPresent()) {
            return own.get();
        }
        if (asksForPath(problem)) {
            return PathSearch.aStar();
        }
        return LocalSearch.annealing();
    }

    /** A fixed start and a goal to get to, or an estimate of the way to one. Path search knows no hard rules. */
    private static boolean asksForPath(Landscape<?> problem) {
        return problem instanceof Problem
                && !(problem instanceof Restartable)
                && problem.violation().isEmpty()
                && !problem.heuristic().isMaximizing()
                && (problem.heuristic().isAdmissible() || hasOneStartAndAGoal(problem));
    }

    /** A class whose start is random may well have left out {@link Restartable}, which only restarts ask for. */
    private static <S> boolean hasOneStartAndAGoal(Landscape<S> problem) {
        var random = new SeededRandom(0);
        S start = problem.initialState(random);
        boolean drewNothing = random.nextLong() == new SeededRandom(0).nextLong();
        return drewNothing
                && Objects.deepEquals(start, problem.initialState(random))
                && GoalTest.isStated(() -> problem.isGoal(start));
    }
}
