package dev.foothill.run;

import dev.foothill.Score;
import dev.foothill.SearchContext;
import dev.foothill.SearchStrategy;
import java.util.List;
import java.util.stream.Collectors;

/**
 * Gives each of several strategies a trial from the start, and the rest of the budget to the one that did best. That one
 * goes on from the best state, and what it leaves goes to the next. Among equals the earlier wins. While no state is
 * feasible, they take turns instead.
 */
public record Race<S, P>(List<SearchStrategy<? super S, ? super P>> members) implements SearchStrategy<S, P> {
    private static final double TRIAL_PART = 0.1;

    @Override
    public void search(P problem, SearchContext<S> context) {
        Run<S> run = Run.of(context);
        long[] usual = {0};
        // A greedy start is built once for all.
        Stages.<S, P>run(run, (any, stage) -> usual[0] = DefaultLimits.evaluations(stage.walk()), problem, 1);
        // The members share one default limit, unless all that is asked for is a feasible state, which ends the search.
        if (run.bestScore().isFeasible() || run.bestScore().cost() != 0) {
            run.runOpenEnded(usual[0]);
        }
        S start = run.bestState();
        int winner = 0;
        Score best = null;
        for (int i = 0; i < members.size() && run.meter().canContinue(); i++) {
            Score score = Stages.run(run, members.get(i), problem, start, TRIAL_PART / (1 - i * TRIAL_PART));
            if (best == null || score.beats(best)) {
                best = score;
                winner = i;
            }
        }
        for (int i = 0;
                i < members.size()
                        && !run.bestScore().isFeasible()
                        && run.meter().canContinue();
                i++) {
            Stages.run(run, members.get(i), problem, 1.0 / (members.size() - i));
        }
        for (int i = 0; i < members.size() && run.meter().canContinue(); i++) {
            Stages.run(run, members.get((winner + i) % members.size()), problem, 1);
        }
    }

    @Override
    public String toString() {
        return members.stream().map(Object::toString).collect(Collectors.joining(" against ", "race of ", ""));
    }
}
