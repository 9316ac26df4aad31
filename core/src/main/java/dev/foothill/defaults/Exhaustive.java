package dev.foothill.defaults;

import dev.foothill.SearchContext;
import dev.foothill.SearchStrategy;
import dev.foothill.budget.Budget;
import dev.foothill.budget.Meter;
import dev.foothill.check.Audit;
import dev.foothill.run.Run;
import dev.foothill.run.Stages;
import java.util.Iterator;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Scores every state of a small space, which proves the best one optimal. If the list turns out too long for the
 * budget, it leaves the rest of that to an ordinary search.
 */
public record Exhaustive<S, P>(long count, Supplier<Iterator<S>> states, SearchStrategy<? super S, ? super P> search)
        implements SearchStrategy<S, P> {
    private static final long MOST_STATES = 1 << 20;

    /** The part of the time that passes before the time for all states is estimated, which lets the JIT warm up. */
    private static final double TRIAL_PART = 0.05;

    /** Returns {@code search}, or if there are few enough states the strategy that lists them. */
    public static <S, P> SearchStrategy<? super S, ? super P> ifSmall(
            double count, Supplier<Iterator<S>> states, SearchStrategy<? super S, ? super P> search) {
        return count <= MOST_STATES ? new Exhaustive<S, P>(Math.round(count), states, search) : search;
    }

    /** Lists the states that {@code advance} makes of an array, one after another, until it returns false. */
    public static <S> Iterator<S> successive(int[] first, Predicate<int[]> advance, Function<int[], S> copy) {
        return Stream.iterate(first, Objects::nonNull, values -> advance.test(values) ? values : null)
                .map(copy)
                .iterator();
    }

    @Override
    public void search(P problem, SearchContext<S> context) {
        Run<S> run = Run.of(context);
        Meter meter = run.meter();
        Budget share = meter.remainingShare(meter.now());
        boolean fits = count < Math.min(meter.affordable(), share.evaluations()) && share.steps() == Budget.ANY;
        if (!fits || !listAll(run, share.nanos())) {
            if (meter.canContinue()) {
                Stages.run(run, search, problem, 1);
            }
        }
    }

    /** Tells whether it has come to the end of the list. */
    private boolean listAll(Run<S> run, long nanos) {
        if (run.givenStart().isPresent()) {
            run.walk(); // It offers the start, which keeps its place among equals.
        }
        long began = System.nanoTime();
        long listed = 0;
        for (Iterator<S> all = states.get(); all.hasNext(); listed++) {
            if (!run.spend(1)) {
                return false;
            }
            S state = all.next();
            run.offer(state, Audit.scoreOf(run.problem(), state));
            double used = nanos == Budget.ANY ? 0 : (double) (System.nanoTime() - began) / (double) nanos;
            if (used > TRIAL_PART && 2 * used > (double) listed / (double) count) {
                return false;
            }
        }
        run.paths().proveExhausted();
        run.describeTuning(() -> "every state was scored");
        return true;
    }

    @Override
    public String toString() {
        return "enumeration or " + search;
    }
}
