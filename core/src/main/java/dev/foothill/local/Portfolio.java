package dev.foothill.local;

import dev.foothill.SearchContext;
import dev.foothill.SearchStrategy;
import dev.foothill.run.IndependentRuns;
import dev.foothill.run.Run;
import java.util.List;

/** Several strategies on one problem, each with an equal share of the budget. */
record Portfolio<S, P>(List<SearchStrategy<? super S, ? super P>> members) implements SearchStrategy<S, P> {
    @Override
    public void search(P problem, SearchContext<S> context) {
        IndependentRuns.run(Run.of(context), problem, members, members.size(), Long.MAX_VALUE);
    }

    @Override
    public String toString() {
        return "portfolio of " + members;
    }
}
