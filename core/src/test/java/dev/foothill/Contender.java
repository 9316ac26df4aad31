package dev.foothill;

import static dev.foothill.local.LocalSearch.annealing;
import static dev.foothill.local.LocalSearch.beamSearch;
import static dev.foothill.local.LocalSearch.firstImprovement;
import static dev.foothill.local.LocalSearch.islands;
import static dev.foothill.local.LocalSearch.iteratedLocalSearch;
import static dev.foothill.local.LocalSearch.lateAcceptance;
import static dev.foothill.local.LocalSearch.minConflicts;
import static dev.foothill.local.LocalSearch.portfolio;
import static dev.foothill.local.LocalSearch.randomRestart;
import static dev.foothill.local.LocalSearch.steepestDescent;
import static dev.foothill.local.LocalSearch.stochasticBeamSearch;
import static dev.foothill.local.LocalSearch.stochasticHillClimbing;
import static dev.foothill.local.LocalSearch.swaps;
import static dev.foothill.local.LocalSearch.tabuSearch;

import java.util.ArrayList;
import java.util.List;

/** A local strategy on one of the two ways into a problem: its own cursor, or plain neighbours. */
record Contender(SearchStrategy<Object, ? super Dials> strategy, boolean plain) {
    static List<Contender> all() {
        List<SearchStrategy<Object, ? super Dials>> anyProblem = List.of(
                steepestDescent(),
                steepestDescent().sideways(20),
                firstImprovement(),
                stochasticHillClimbing(),
                randomRestart(steepestDescent()),
                annealing(),
                lateAcceptance(),
                tabuSearch(),
                iteratedLocalSearch(),
                beamSearch(3),
                stochasticBeamSearch(3),
                annealing().then(steepestDescent()),
                portfolio(tabuSearch(), annealing()),
                islands(3, annealing()));
        List<Contender> all = new ArrayList<>();
        for (var strategy : anyProblem) {
            all.add(new Contender(strategy, true));
            all.add(new Contender(strategy, false));
        }
        all.add(new Contender(swaps(), false));
        all.add(new Contender(minConflicts(), false));
        return all;
    }

    static List<Contender> withCursor() {
        return all().stream().filter(contender -> !contender.plain).toList();
    }

    @SuppressWarnings("unchecked") // Only strategies that take any restartable problem are marked plain.
    Search<List<Integer>, ?> on(Dials problem) {
        if (plain) {
            return Search.of(problem.plain())
                    .using((SearchStrategy<Object, Object>) strategy)
                    .seed(1);
        }
        return Search.of(problem).using(strategy).seed(1);
    }

    /** Returns all of a result that a seed fixes. */
    static List<Object> essence(SearchResult<?> result) {
        return List.of(
                result.outcome(),
                result.limit(),
                result.best(),
                result.cost(),
                result.steps(),
                result.evaluations(),
                result.runs());
    }

    @Override
    public String toString() {
        return strategy + (plain ? ", plain" : ", cursor");
    }
}
