package dev.foothill.run;

import dev.foothill.SearchContext;
import dev.foothill.SearchStrategy;
import dev.foothill.convention.Words;

/** One strategy after another. */
public record Chain<S, P>(
        SearchStrategy<? super S, ? super P> first, SearchStrategy<? super S, ? super P> second, double firstShare)
        implements SearchStrategy<S, P> {
    @Override
    public void search(P problem, SearchContext<S> context) {
        Run<S> run = Run.of(context);
        Stages.run(run, first, problem, firstShare);
        if (run.meter().canContinue()) {
            Stages.run(run, second, problem, 1);
        }
    }

    @Override
    public String toString() {
        return first + Words.settings(firstShare == 0.5 ? "" : "share " + firstShare) + ", then " + second;
    }
}
