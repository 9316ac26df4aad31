package dev.foothill.run;

import dev.foothill.Landscape;
import dev.foothill.Limit;
import dev.foothill.Outcome;
import dev.foothill.Progress;
import dev.foothill.Score;
import dev.foothill.SearchStrategy;
import dev.foothill.budget.Budget;
import dev.foothill.budget.Meter;
import dev.foothill.check.Candidate;
import org.jspecify.annotations.Nullable;

/** Runs one strategy inside a run, from a given state and on a part of the budget. */
public final class Stages {
    private Stages() {}

    /**
     * Runs {@code strategy} from {@code start} for at most so many evaluations, and returns the best state that it found.
     * Its evaluations count towards {@code parent}; its steps do not, and listeners do not see them.
     */
    public static <S, P> S improve(
            Run<S> parent, SearchStrategy<? super S, ? super P> strategy, P problem, S start, long evaluations) {
        Meter meter = parent.meter();
        if (!meter.canContinue()) {
            return start;
        }
        long now = meter.now();
        Budget left = meter.remaining(now);
        var cap = new Budget(Math.min(left.evaluations(), evaluations), Budget.ANY, left.nanos());
        Settings<S> settings = parent.shared().settings();
        var childMeter =
                new Meter(meter.signal(), cap, Budget.UNBOUNDED.withEvaluations(evaluations), settings.stall, now);
        var unobserved = new Run.Shared<>(parent.problem(), settings, null);
        Run<S> child = parent.child(unobserved, childMeter, parent.random().nextLong(), start, parent.origin(), null);
        child.checkEarlyOnlyIfSampled(meter.evaluations() / evaluations);
        child.execute(strategy, problem);
        meter.add(childMeter.evaluations(), 0);
        Candidate<S> found = child.best().get();
        if (parent.take(found) && parent.recorder().isWatched()) {
            parent.recorder().report(Progress.Event.BEST, found::state, found.score(), true);
        }
        return found.state();
    }

    /**
     * Runs {@code strategy} on another problem with the same states, for a share of what is left of the budget, and returns
     * its best state. Its work counts towards {@code parent}, which hears nothing of its scores.
     */
    public static <S> S runOn(
            Run<S> parent, SearchStrategy<? super S, ?> strategy, Landscape<S> other, @Nullable S start, double share) {
        Meter meter = parent.meter();
        var settings = new Settings<S>();
        settings.checkEveryMove = parent.checksEveryMove();
        Meter childMeter = meterForShare(meter, share, Budget.UNBOUNDED);
        if (parent.shared().observers() != null) {
            childMeter.onTick(meter::isRunning); // That gives listeners and checkpoints their ticks.
        }
        var unobserved = new Run.Shared<>(other, settings, null);
        Run<S> child = parent.child(
                unobserved, childMeter, parent.random().nextLong(), start, parent.origin(), parent.workers());
        child.execute(strategy, other);
        meter.add(childMeter.evaluations(), childMeter.steps());
        return child.bestState();
    }

    /**
     * Runs {@code strategy} from the best state so far, on a share of what is left of the budget. If that is all of it,
     * {@code parent} ends as the stage did.
     *
     * @return the best score of the stage
     */
    public static <S, P> Score run(
            Run<S> parent, SearchStrategy<? super S, ? super P> strategy, P problem, double share) {
        boolean goesOn = !parent.best().isEmpty() && parent.best().kind() != Candidate.Kind.PATH;
        return run(
                parent,
                strategy,
                problem,
                goesOn ? parent.bestState() : parent.givenStart().orElse(null),
                share);
    }

    /** As {@link #run(Run, SearchStrategy, Object, double)}, from {@code start} or else from an initial state. */
    public static <S, P> Score run(
            Run<S> parent, SearchStrategy<? super S, ? super P> strategy, P problem, @Nullable S start, double share) {
        Meter meter = parent.meter();
        Meter childMeter = meterForShare(meter, share, parent.shared().settings().stall);
        Run.Origin above = parent.origin();
        var origin =
                new Run.Origin(above.run(), above.evaluations() + meter.evaluations(), above.steps() + meter.steps());
        Run<S> child =
                parent.child(parent.shared(), childMeter, parent.random().nextLong(), start, origin, parent.workers());
        child.inheritStates(parent);
        child.execute(strategy, problem);
        parent.recorder().takePathOf(child.recorder(), false);
        parent.addRuns(child.runs());
        parent.absorb(child);
        Limit limit = childMeter.limit();
        if (share >= 1 && limit != null) {
            meter.stop(limit);
        } else if (childMeter.outcome() == Outcome.CANCELLED) {
            meter.end(Outcome.CANCELLED);
        }
        return child.bestScore();
    }

    private static Meter meterForShare(Meter parent, double share, Budget stall) {
        long now = parent.now();
        Budget part = parent.remainingShare(now).share(share, share);
        return new Meter(parent.signal(), parent.remaining(now), part, stall, now);
    }
}
