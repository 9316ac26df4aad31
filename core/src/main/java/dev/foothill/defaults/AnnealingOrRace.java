package dev.foothill.defaults;

import dev.foothill.GeneralStrategy;
import dev.foothill.Landscape;
import dev.foothill.SearchContext;
import dev.foothill.budget.Budget;
import dev.foothill.budget.Meter;
import dev.foothill.local.LocalSearch;
import dev.foothill.run.Race;
import dev.foothill.run.Run;
import java.util.List;

/**
 * The default for a problem of which little is known but its size. Annealing is seldom far from the best method, and so runs
 * alone unless a limit leaves room to race it against a rival.
 *
 * @param leastEvaluations the budget below which the trials of a race would say little
 */
public record AnnealingOrRace(GeneralStrategy rival, double leastEvaluations) implements GeneralStrategy {
    private static final long MOST_MOVES_TO_SCAN = 20_000;
    private static final double SCANS_PER_VARIABLE = 10;
    private static final double DRAWS_PER_VARIABLE = 1000;

    /**
     * Under hard rules the rival is late acceptance. Otherwise it is tabu search, which wins on landscapes with no wide
     * valleys, provided that it can scan all moves.
     */
    public static GeneralStrategy of(int variables, long moves, boolean hasHardRules) {
        if (hasHardRules) {
            return new AnnealingOrRace(LocalSearch.lateAcceptance(), DRAWS_PER_VARIABLE * variables);
        }
        return moves > MOST_MOVES_TO_SCAN
                ? LocalSearch.annealing()
                : new AnnealingOrRace(LocalSearch.tabuSearch(), SCANS_PER_VARIABLE * variables * (double) moves);
    }

    @Override
    public void search(Landscape<?> problem, SearchContext<Object> context) {
        Meter meter = Run.of(context).meter();
        Budget share = meter.remainingShare(meter.now());
        if (share.isBounded() && share.steps() == Budget.ANY && (double) share.evaluations() >= leastEvaluations) {
            GeneralStrategy named = (same, stage) -> {
                Run.of(stage).describeTuning(() -> rival + " did best");
                rival.search(same, stage);
            };
            new Race<Object, Landscape<?>>(List.of(LocalSearch.annealing(), named)).search(problem, context);
        } else {
            LocalSearch.annealing().search(problem, context);
        }
    }

    @Override
    public String toString() {
        return "simulated annealing or " + rival;
    }
}
