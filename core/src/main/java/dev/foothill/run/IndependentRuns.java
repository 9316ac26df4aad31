package dev.foothill.run;

import static dev.foothill.budget.Budget.ANY;

import dev.foothill.Limit;
import dev.foothill.SearchStrategy;
import dev.foothill.budget.Budget;
import dev.foothill.budget.Meter;
import dev.foothill.checkpoint.RunDigests;
import dev.foothill.checkpoint.SavedSearch;
import dev.foothill.parallel.Signal;
import dev.foothill.parallel.Workers;
import dev.foothill.structs.SeededRandom;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Runs strategies in turn, again and again, on all the search's threads, until one run succeeds or the budget ends. The
 * first run of each strategy has the given start.
 *
 * <p>The result is that of making the runs one after another, as they are counted in the order of their index. A worker
 * starts a run before it is known how much budget the earlier ones leave; the one run that turns out to have overdrawn
 * is repeated with what was really left.
 */
public final class IndependentRuns<S, P> {
    private static final long DEFAULT_RUNS = 100_000;
    private static final long DEFAULT_EVALUATIONS = 10_000_000;

    /** What the parent has left at one moment, and what it has done. */
    private record Standing(Budget left, long at, long evaluations, long steps) {}

    private final Run<S> parent;
    private final Meter meter;
    private final P problem;
    private final List<? extends SearchStrategy<? super S, ? super P>> strategies;
    private final long runs;
    private final long stepsPerRun;
    private final boolean byDefault;
    private final long seed;
    private final Budget share;
    private final long first;
    private @Nullable S firstStart;
    private @Nullable SavedSearch<S> saved;
    private RunDigests digests = new RunDigests();
    private volatile Standing standing;
    private long runsWithoutAStep;

    private IndependentRuns(
            Run<S> parent,
            P problem,
            List<? extends SearchStrategy<? super S, ? super P>> strategies,
            long runs,
            long stepsPerRun) {
        this.parent = parent;
        this.problem = problem;
        this.strategies = strategies;
        this.stepsPerRun = stepsPerRun;
        meter = parent.meter();
        meter.adoptShare(ANY);
        byDefault = runs == ANY && !meter.isLimited();
        this.runs = byDefault ? DEFAULT_RUNS : runs;
        seed = parent.random().nextLong();
        first = parent.runs();
        firstStart = parent.givenStart().orElse(null);
        saved = first == 0 ? parent.saved() : null;
        Workers workers = parent.workers();
        double rounds = Math.ceil((double) runs / (workers == null ? 1 : workers.threads()));
        Budget part = runs == ANY
                ? Budget.UNBOUNDED
                : meter.remainingShare(meter.now()).share(1 / (double) runs, 1 / rounds);
        share = part.withSteps(Math.min(part.steps(), stepsPerRun));
        standing = standingNow();
    }

    /**
     * Makes the runs. If the search has no limit and {@code runs} is {@code Long.MAX_VALUE}, no run starts after 100,000
     * runs or 10 million evaluations.
     *
     * @param runs the most runs, among which the budget is shared
     */
    public static <S, P> void run(
            Run<S> parent,
            P problem,
            List<? extends SearchStrategy<? super S, ? super P>> strategies,
            long runs,
            long stepsPerRun) {
        new IndependentRuns<S, P>(parent, problem, strategies, runs, stepsPerRun).run();
    }

    private void run() {
        boolean goOn = saved == null || resume(saved);
        standing = standingNow();
        Workers workers = parent.workers();
        if (goOn && workers != null) {
            workers.inOrder(
                    done(),
                    runs,
                    meter.signal(),
                    meter::isCutOff,
                    (index, signal) -> runOne(parent.shared(), index, standing, signal),
                    this::countAhead);
            goOn = done() == 0 || mayGoOn();
        }
        while (goOn) {
            goOn = count(runOne(parent.shared(), done(), standingNow(), meter.signal()));
        }
        meter.stop(Limit.RUNS);
    }

    private long done() {
        return parent.runs() - first;
    }

    private Standing standingNow() {
        long now = meter.now();
        return new Standing(meter.remaining(now), now, meter.evaluations(), meter.steps());
    }

    private Run<S> runOne(Run.Shared<S> shared, long index, Standing from, Signal signal) {
        long now = meter.now();
        var childMeter = new Meter(signal, from.left.minus(0, 0, now - from.at), share, shared.settings().stall, now);
        childMeter.tighten(ANY, stepsPerRun);
        Run.Origin above = parent.origin();
        var origin =
                new Run.Origin(above.run() + index, above.evaluations() + from.evaluations, above.steps() + from.steps);
        S start = index < strategies.size() ? firstStart : null;
        Run<S> child = parent.child(shared, childMeter, SeededRandom.derive(seed, index), start, origin, null);
        child.checkEarlyOnlyIfSampled(index / strategies.size());
        child.execute(strategies.get((int) (index % strategies.size())), problem);
        return child;
    }

    /** Counts a run that a worker made ahead of its turn, and tells whether more are wanted. */
    private boolean countAhead(Run<S> child, long index) {
        Standing now = standingNow();
        boolean overdrawn = child.meter().ranInto(now.left.evaluations())
                || child.evaluations() >= now.left.evaluations()
                || child.steps() >= now.left.steps();
        boolean repeat =
                overdrawn && child.origin().evaluations() != parent.origin().evaluations() + now.evaluations;
        boolean goOn = count(repeat ? runOne(parent.shared(), index, now, meter.signal()) : child);
        standing = standingNow();
        // When time is up, the runs that were under way may still hold the best state.
        return goOn || (meter.isCutOff() && !overdrawn && !parent.best().kind().isSolved());
    }

    private boolean count(Run<S> child) {
        parent.addRuns(1);
        runsWithoutAStep = child.steps() == 0 ? runsWithoutAStep + 1 : 0;
        boolean ranOut =
                saved != null && child.meter().ranInto(standingNow().left.evaluations());
        if (parent.absorb(child)) {
            parent.recorder().takePathOf(child.recorder(), true);
        }
        if (saved != null) {
            // A run that was cut short is run again on resuming, and so are all that come after it.
            if (!parent.best().kind().isSolved() && (ranOut || meter.isCutOff() || meter.limit() == Limit.STEPS)) {
                saved = null;
            } else {
                if (done() <= 2L * strategies.size()) {
                    digests.add(digestOf(child), meter.elapsedNanos());
                }
                saved.setFinished(finishedSoFar());
            }
        }
        return mayGoOn();
    }

    /** Runs that start from a given state or are fitted to the budget differ when that does, and so prove nothing. */
    private long digestOf(Run<S> child) {
        boolean repeats = !share.withSteps(ANY).isBounded()
                && child.origin().run() >= strategies.size()
                && child.shared().settings().stall.nanos() == ANY;
        return repeats || (firstStart == null && child.meter().limit() == null)
                ? RunDigests.of(child.bestScore(), child.evaluations(), child.steps())
                : RunDigests.NONE;
    }

    private SavedSearch.Finished<S> finishedSoFar() {
        return new SavedSearch.Finished<>(
                parent.runs(),
                meter.evaluations(),
                meter.steps(),
                meter.improvedAt(),
                parent.best().isEmpty() ? null : parent.best().get(),
                digests.copy());
    }

    /** Counts the runs that a checkpoint holds, if the first of them come out the same again. Tells whether to go on. */
    private boolean resume(SavedSearch<S> checkpoint) {
        SavedSearch.Finished<S> done = checkpoint.finished();
        if (done != null && !done.digests().repeat(this::digestOfRepeated, meter::isCutOff)) {
            checkpoint.startOver();
            done = null;
            firstStart = parent.givenStart().orElse(null);
        }
        if (done == null || done.best() == null) {
            checkpoint.setFinished(finishedSoFar());
            return true;
        }
        digests = done.digests().closed();
        parent.addRuns(done.runs());
        meter.add(done.improvedAt(), done.steps());
        parent.take(done.best());
        meter.add(done.evaluations() - done.improvedAt(), 0);
        return mayGoOn();
    }

    private long digestOfRepeated(long index) {
        var unobserved = new Run.Shared<>(parent.problem(), parent.shared().settings(), null);
        Run<S> again = runOne(unobserved, index, standingNow(), meter.signal());
        return again.meter().ranInto(standing.left.evaluations()) || again.steps() >= standing.left.steps()
                ? RunDigests.NONE
                : digestOf(again);
    }

    private boolean mayGoOn() {
        if (byDefault && meter.evaluations() >= DEFAULT_EVALUATIONS) {
            meter.stop(Limit.EVALUATIONS);
        }
        boolean stuck = runs == ANY && runsWithoutAStep >= DEFAULT_RUNS && meter.isLimitedOnlyInSteps();
        if (stuck || done() >= runs) {
            meter.isRunning();
            return false;
        }
        return meter.canContinue();
    }
}
