package dev.foothill.budget;

import static dev.foothill.budget.Budget.ANY;

import dev.foothill.Limit;
import dev.foothill.Outcome;
import dev.foothill.parallel.Signal;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Counts the work of one run, and stops it.
 *
 * <p>A run has a cap, which it never passes, and a share, which binds only a strategy that does not end by itself. For a
 * whole search the two are the same. For one of many runs, the cap is all that the search has left and the share is
 * fixed by the run's index, so a schedule that is fitted to it does not depend on how the other runs went.
 */
public final class Meter {
    private final Signal signal;
    private final Thread thread = Thread.currentThread();
    private final Budget cap;
    private final Budget stall;
    private final long startedAt;
    private final boolean timed;
    private Budget share;

    /** Whether the only limit is on stalling, so that the share is spent over and over. */
    private boolean cyclic;

    private long maxEvaluations;
    private long maxSteps;
    private long maxNanos;
    private @Nullable Runnable onTick;
    private @Nullable LongSupplier check;
    private long checkAt = ANY;

    private long evaluations;
    private long steps;
    private long allowed; // The evaluations at which a limit is reached.
    private long fence; // The evaluations up to which neither a limit nor a check is due.
    private int seenPulse;
    private long improvedAt;
    private long quietEvaluations = -1;
    private long quietSince;
    private @Nullable Outcome outcome;
    private @Nullable Limit limit;

    /**
     * Starts a run whose time counts from {@code startedAt}.
     *
     * @param stall the evaluations and the time that may pass with no better state
     */
    public Meter(Signal signal, Budget cap, Budget share, Budget stall, long startedAt) {
        this.signal = signal;
        this.cap = cap;
        this.share = share;
        this.stall = stall;
        this.startedAt = startedAt;
        maxEvaluations = cap.evaluations();
        maxSteps = cap.steps();
        maxNanos = cap.nanos();
        timed = maxNanos != ANY || stall.nanos() != ANY;
        seenPulse = timed ? -1 : 0;
        if (maxSteps == 0) {
            stop(Limit.STEPS);
        } else if (maxNanos == 0) {
            stop(Limit.TIME);
        }
        moveFence();
    }

    /** Pays for evaluations that are about to be made, or returns false because the run has ended. */
    public boolean spend(long amount) {
        long total = evaluations + amount;
        if (total > fence || signal.pulse() != seenPulse || thread.isInterrupted()) {
            return spendAfterChecks(amount);
        }
        evaluations = total;
        return true;
    }

    private boolean spendAfterChecks(long amount) {
        if (check != null && evaluations + amount > checkAt && isRunning()) {
            checkAt = check.getAsLong();
            moveFence();
        }
        if (!isRunning()) {
            return false;
        }
        if (amount > maxEvaluations - evaluations) {
            stop(Limit.EVALUATIONS);
        } else if (evaluations - improvedAt >= stall.evaluations()) {
            stop(Limit.NO_IMPROVEMENT);
        } else {
            evaluations += amount;
        }
        return outcome == null;
    }

    public boolean isRunning() {
        if (outcome == null && thread.isInterrupted()) {
            end(Outcome.CANCELLED);
        }
        if (outcome == null && signal.pulse() != seenPulse) {
            answerSignal();
        }
        return outcome == null;
    }

    private void answerSignal() {
        int pulse = signal.pulse();
        boolean mustPollClock = (timed || onTick != null) && !signal.requestTicks();
        seenPulse = mustPollClock ? -1 : pulse;
        long elapsed = elapsedNanos();
        if (quietEvaluations != improvedAt) {
            quietEvaluations = improvedAt;
            quietSince = elapsed;
        }
        if (signal.isCancelled()) {
            end(Outcome.CANCELLED);
        } else if (elapsed >= maxNanos) {
            stop(Limit.TIME);
        } else if (elapsed - quietSince >= stall.nanos()) {
            stop(Limit.NO_IMPROVEMENT);
        } else if (onTick != null) {
            onTick.run();
        }
    }

    /** Calls {@code action} between evaluations, about once a millisecond. */
    public void onTick(Runnable action) {
        onTick = action;
        seenPulse = -1;
    }

    /** Calls {@code action} after so many evaluations, and again at each count that it returns. */
    public void checkAt(long count, LongSupplier action) {
        check = action;
        checkAt = count;
        moveFence();
    }

    /** Tells whether time or a cancel has ended the run. Unlike the other methods, any thread may call it. */
    public boolean isCutOff() {
        return signal.isCancelled() || thread.isInterrupted() || (timed && elapsedNanos() >= maxNanos);
    }

    /** Counts work that is already done, and ends the run if that was all there was. */
    public void add(long doneEvaluations, long doneSteps) {
        evaluations += doneEvaluations;
        steps += doneSteps;
        if (steps >= maxSteps) {
            stop(Limit.STEPS);
        }
    }

    /** Ends the run if it cannot pay for one more evaluation. */
    public boolean canContinue() {
        if (!spendAfterChecks(1)) {
            return false;
        }
        evaluations--;
        if (timed && elapsedNanos() >= maxNanos) {
            stop(Limit.TIME);
        }
        return outcome == null;
    }

    /** Returns how many evaluations no count stands in the way of. */
    public long affordable() {
        return Math.max(0, allowed - evaluations);
    }

    public long stepsLeft() {
        return maxSteps - steps;
    }

    /** Starts the count of stalling again. */
    public void improved() {
        improvedAt = evaluations;
        if (stall.evaluations() != ANY) {
            moveFence();
        }
    }

    public long improvedAt() {
        return improvedAt;
    }

    /** Holds the run to its share, or if it has none to so many evaluations. */
    public void adoptShare(long defaultEvaluations) {
        if (!share.isBounded()) {
            cyclic = stall.isBounded();
            share = share.withEvaluations(defaultEvaluations);
        }
        if (!cyclic) {
            maxNanos = Math.min(maxNanos, share.nanos());
            tighten(share.evaluations(), share.steps());
        }
    }

    /** Adds evaluations to a share that has only steps. */
    public void coverSteps(long leastEvaluations, long evaluationsPerStep) {
        if (share.steps() != ANY && !share.withSteps(ANY).isBounded() && !stall.isBounded()) {
            long forSteps = (long) ((double) share.steps() * (double) evaluationsPerStep);
            share = share.withEvaluations(Math.max(leastEvaluations, forSteps));
        }
    }

    public void tighten(long mostEvaluations, long mostSteps) {
        maxEvaluations = Math.min(maxEvaluations, mostEvaluations);
        maxSteps = Math.min(maxSteps, mostSteps);
        moveFence();
    }

    public boolean isLimited() {
        return cap.isBounded() || stall.isBounded();
    }

    public boolean isLimitedOnlyInSteps() {
        return maxEvaluations == ANY && maxNanos == ANY && !stall.isBounded();
    }

    /** Returns the used part of the share, from 0 to 1. */
    public double progress() {
        double work = Math.max(fraction(evaluations, share.evaluations()), fraction(steps, share.steps()));
        double all = share.nanos() == ANY ? work : Math.max(work, fraction(elapsedNanos(), share.nanos()));
        return cyclic ? all % 1 : Math.min(1, all);
    }

    private static double fraction(long used, long of) {
        return of == ANY ? 0 : (double) used / (double) Math.max(1, of);
    }

    private void moveFence() {
        long stallsAt = stall.evaluations() > ANY - improvedAt ? ANY : improvedAt + stall.evaluations();
        allowed = outcome != null ? -1 : Math.min(maxEvaluations, stallsAt);
        fence = Math.min(allowed, checkAt);
    }

    /** Returns the work that is left, with the time counted from {@code now}. */
    public Budget remaining(long now) {
        return new Budget(maxEvaluations, maxSteps, maxNanos).minus(evaluations, steps, now - startedAt);
    }

    public Budget remainingShare(long now) {
        return cyclic ? Budget.UNBOUNDED : share.minus(evaluations, steps, now - startedAt);
    }

    /** Returns the time, for runs that have a use for it: reading the clock takes a tenth of a short climb. */
    public long now() {
        return timed ? System.nanoTime() : startedAt;
    }

    /** Tells whether the run was ended by a limit of so many evaluations, or would have been. */
    public boolean ranInto(long mostEvaluations) {
        return limit == Limit.EVALUATIONS && maxEvaluations >= mostEvaluations;
    }

    public void stop(Limit reached) {
        if (outcome == null) {
            succeed(Outcome.LIMIT_REACHED, reached);
        }
    }

    public void end(Outcome reason) {
        if (outcome == null) {
            succeed(reason, null);
        }
    }

    /** Ends the run with a success, which counts for more than a limit that was reached in the same step. */
    public void succeed(Outcome reason, @Nullable Limit reached) {
        outcome = reason;
        limit = reached;
        moveFence();
    }

    public Signal signal() {
        return signal;
    }

    public long evaluations() {
        return evaluations;
    }

    public long steps() {
        return steps;
    }

    public long elapsedNanos() {
        return System.nanoTime() - startedAt;
    }

    /** Returns why the run ended. One that nothing stopped has found no move to make. */
    public Outcome outcome() {
        return outcome == null ? Outcome.LOCAL_OPTIMUM : outcome;
    }

    public @Nullable Limit limit() {
        return limit;
    }
}
