package dev.foothill;

import static dev.foothill.Allowance.ANY;

import dev.foothill.SearchContext.Origin;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Runs strategies inside a run, each with books of its own, and adds those to the parent's. */
final class Subruns<S, P> {
    private static final long DEFAULT_RUNS = 100_000;
    private static final long DEFAULT_EVALUATIONS = 10_000_000;

    /** What the parent has left at one moment, and what it has done. */
    private record Standing(Allowance left, long at, long evaluations, long steps) {}

    private final SearchContext<S> parent;
    private final Meter meter;
    private final P problem;
    private volatile Standing standing;

    Subruns(SearchContext<S> parent, P problem) {
        this.parent = parent;
        this.meter = parent.meter;
        this.problem = problem;
        this.standing = standingNow();
    }

    S improve(SearchStrategy<? super S, ? super P> strategy, S start, long evaluations) {
        if (!meter.canContinue()) {
            return start;
        }
        Allowance left = standing.left;
        var cap = new Allowance(Math.min(left.evaluations(), evaluations), ANY, left.nanos());
        var share = Allowance.UNBOUNDED.withEvaluations(evaluations);
        var childMeter = new Meter(parent.settings, meter.signal(), cap, share, standing.at);
        long seed = parent.random().nextLong();
        var child = new SearchContext<>(
                parent.problem(), parent.settings, childMeter, seed, start, parent.origin, null, null);
        child.run(strategy, problem);
        meter.add(childMeter.evaluations(), 0);
        if (takeBest(child) && parent.isWatched()) {
            parent.report(Progress.Event.BEST, parent.best::state, parent.best.cost, parent.best.violation, true);
        }
        return child.best.state();
    }

    /** Runs a stage from the best state so far, and returns its meter. */
    Meter runStage(SearchStrategy<? super S, ? super P> strategy, double share) {
        Standing now = standingNow();
        boolean goesOn = !parent.best.isEmpty() && parent.best.route == null;
        S start = goesOn ? parent.best.state() : parent.givenStart().orElse(null);
        Allowance part = meter.remainingShare(now.at).share(share, share);
        var child = child(now, now.at, part, meter.signal(), parent.random().nextLong(), start, 0, parent.workers);
        child.run(strategy, problem);
        if (parent.visited != null && child.visited != null) {
            parent.visited.addAll(child.visited);
        }
        parent.runs += child.runs;
        absorb(child);
        return child.meter;
    }

    void runIndependently(List<? extends SearchStrategy<? super S, ? super P>> strategies, long runs, long steps) {
        meter.adoptShare(ANY);
        new Series(strategies, runs, steps).run();
    }

    private Standing standingNow() {
        long now = meter.now();
        return new Standing(meter.remaining(now), now, meter.evaluations(), meter.steps());
    }

    private SearchContext<S> child(
            Standing from,
            long now,
            Allowance share,
            Signal signal,
            long seed,
            @Nullable S start,
            long index,
            @Nullable Workers workers) {
        var childMeter = new Meter(parent.settings, signal, from.left.minus(0, 0, now - from.at), share, now);
        Origin above = parent.origin;
        var origin =
                new Origin(above.run() + index, above.evaluations() + from.evaluations, above.steps() + from.steps);
        return new SearchContext<>(
                parent.problem(), parent.settings, childMeter, seed, start, origin, parent.observers, workers);
    }

    private boolean absorb(SearchContext<S> child) {
        if (child.meter.ranIntoCap()) {
            meter.stop(Limit.EVALUATIONS);
        }
        meter.add(child.meter.evaluations(), child.meter.steps());
        if (!(parent.problem() instanceof Restartable)) { // What a run proves holds only for its own start.
            parent.paths().proveLowerBound(child.lowerBound);
            if (child.meter.outcome() == Outcome.UNSOLVABLE) {
                parent.paths().proveUnsolvable();
            }
        }
        return takeBest(child);
    }

    private boolean takeBest(SearchContext<S> child) {
        if (!parent.best.isBeatenBy(child.best)) {
            return false;
        }
        parent.best.set(child.best);
        parent.improved(child.best.solved);
        if (parent.observers != null && child.observers != null) {
            parent.observers.publish(parent.best);
        }
        return true;
    }

    /**
     * Independent runs, booked in the order of their index. A worker starts a run before it is known how much budget
     * the earlier ones leave; the one run that turns out to have overdrawn is repeated with what was really left.
     */
    private final class Series {
        private final List<? extends SearchStrategy<? super S, ? super P>> strategies;
        private final long runs;
        private final long stepsPerRun;
        private final boolean byDefault;
        private final long seed = parent.random().nextLong();
        private final Allowance share;
        private final long first = parent.runs;
        private final @Nullable S firstStart = parent.givenStart().orElse(null);
        private @Nullable SavedSearch<S> saved = parent.runs == 0 ? parent.saved : null;
        private long runsWithoutAStep;

        Series(List<? extends SearchStrategy<? super S, ? super P>> strategies, long runs, long stepsPerRun) {
            this.strategies = strategies;
            this.byDefault = runs == ANY && !meter.isLimited();
            this.runs = byDefault ? DEFAULT_RUNS : runs;
            this.stepsPerRun = stepsPerRun;
            long threads = parent.workers == null ? 1 : parent.workers.threads();
            double rounds = Math.ceil((double) runs / (double) threads);
            Allowance part = runs == ANY
                    ? Allowance.UNBOUNDED
                    : meter.remainingShare(meter.now()).share(1 / (double) runs, 1 / rounds);
            this.share = part.withSteps(Math.min(part.steps(), stepsPerRun));
        }

        void run() {
            boolean goOn = saved == null || resume(saved);
            standing = standingNow();
            if (goOn && parent.workers != null) {
                parent.workers.inOrder(
                        parent.runs - first,
                        runs,
                        meter.signal(),
                        meter::isCutOff,
                        (index, signal) -> runOne(index, standing, signal),
                        this::bookAhead);
                goOn = parent.runs == first || mayGoOn();
            }
            while (goOn) {
                goOn = book(runOne(parent.runs - first, standingNow(), meter.signal()));
            }
            meter.stop(Limit.RUNS);
        }

        private SearchContext<S> runOne(long index, Standing from, Signal signal) {
            S start = index < strategies.size() ? firstStart : null;
            var child = child(from, meter.now(), share, signal, SeededRandom.derive(seed, index), start, index, null);
            child.meter.limitSteps(stepsPerRun);
            child.run(strategies.get((int) (index % strategies.size())), problem);
            return child;
        }

        private boolean bookAhead(SearchContext<S> child, long index) {
            Standing now = standingNow();
            boolean overdrawn = child.meter.ranIntoCap()
                    || child.meter.evaluations() >= now.left.evaluations()
                    || child.meter.steps() >= now.left.steps();
            boolean repeat = overdrawn && child.origin.evaluations() != parent.origin.evaluations() + now.evaluations;
            boolean goOn = book(repeat ? runOne(index, now, meter.signal()) : child);
            standing = standingNow();
            // When time is up, the runs that were under way may still hold the best state.
            return goOn || (meter.isCutOff() && !overdrawn && !parent.best.solved);
        }

        private boolean book(SearchContext<S> child) {
            parent.runs++;
            runsWithoutAStep = child.meter.steps() == 0 ? runsWithoutAStep + 1 : 0;
            if (absorb(child) && parent.visited != null && child.visited != null) {
                parent.visited.clear();
                parent.visited.addAll(child.visited);
            }
            if (saved != null) {
                // A run that was cut short is run again on resuming, and so are all that come after it.
                boolean cutShort = !parent.best.solved
                        && (child.meter.ranIntoCap() || meter.isCutOff() || meter.limit() == Limit.STEPS);
                if (cutShort) {
                    saved = null;
                } else {
                    saved.setFinished(finishedSoFar());
                }
            }
            return mayGoOn();
        }

        private SavedSearch.Finished<S> finishedSoFar() {
            var best = new Incumbent<S>();
            if (!parent.best.isEmpty()) {
                best.set(parent.best);
            }
            return new SavedSearch.Finished<>(
                    parent.runs, meter.evaluations(), meter.steps(), meter.improvedAt(), best);
        }

        /** Books the runs that a checkpoint holds, and returns whether there are more to do. */
        private boolean resume(SavedSearch<S> checkpoint) {
            SavedSearch.Finished<S> done = checkpoint.finished();
            if (done == null || done.runs() == 0) {
                checkpoint.setFinished(finishedSoFar());
                return true;
            }
            parent.runs = done.runs();
            meter.add(done.improvedAt(), done.steps());
            parent.best.set(done.best());
            parent.improved(done.best().solved);
            meter.add(done.evaluations() - done.improvedAt(), 0);
            return mayGoOn();
        }

        private boolean mayGoOn() {
            if (byDefault && meter.evaluations() >= DEFAULT_EVALUATIONS) {
                meter.stop(Limit.EVALUATIONS);
            }
            boolean stuck = runs == ANY && runsWithoutAStep >= DEFAULT_RUNS && meter.isLimitedOnlyInSteps();
            if (stuck || parent.runs - first >= runs) {
                meter.isRunning();
                return false;
            }
            return meter.canContinue();
        }
    }
}
