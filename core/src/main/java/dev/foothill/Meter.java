package dev.foothill;

import static dev.foothill.Allowance.ANY;

import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/**
 * Counts the work of one run, and stops it.
 *
 * <p>A run has a cap, which it never passes, and a share, which binds only a strategy that does not end by itself. For a
 * whole search the two are the same. For one of many runs, the cap is all that the search has left and the share is
 * fixed by the run's index, so a schedule that is fitted to it does not depend on how the other runs went.
 */
final class Meter implements AutoCloseable {
    private final Settings<?> settings;
    private final Signal signal;
    private final Thread thread = Thread.currentThread();
    private final Allowance cap;
    private final long startedAt;
    private final boolean timed;
    private Allowance share;
    private boolean cyclic;
    private long maxEvaluations;
    private long maxSteps;
    private long maxNanos;
    private @Nullable CompletableFuture<Boolean> alarm;
    private @Nullable Runnable onSignal;

    private long evaluations;
    private long steps;
    private long fence; // Evaluations up to here need no closer look.
    private int seenPulse;

    private long improvedAt;
    private long quietEvaluations = -1;
    private long quietSince;

    private @Nullable Outcome outcome;
    private @Nullable Limit limit;

    /** Takes a cap whose time counts from {@code startedAt}. The caller raises the signal when that time is up. */
    Meter(Settings<?> settings, Signal signal, Allowance cap, Allowance share, long startedAt) {
        this.settings = settings;
        this.signal = signal;
        this.cap = cap;
        this.share = share;
        this.startedAt = startedAt;
        maxEvaluations = cap.evaluations();
        maxSteps = cap.steps();
        maxNanos = cap.nanos();
        timed = maxNanos != ANY || settings.stallNanos != ANY;
        if (maxSteps == 0) {
            stop(Limit.STEPS);
        } else if (maxNanos == 0) {
            stop(Limit.TIME);
        }
        moveFence();
    }

    boolean spend(long amount) {
        long total = evaluations + amount;
        if (total > fence || signal.pulse() != seenPulse || thread.isInterrupted()) {
            return spendAfterChecks(amount);
        }
        evaluations = total;
        return true;
    }

    private boolean spendAfterChecks(long amount) {
        if (!isRunning()) {
            return false;
        }
        if (amount > maxEvaluations - evaluations) {
            stop(Limit.EVALUATIONS);
        } else if (evaluations - improvedAt >= settings.stallEvaluations) {
            stop(Limit.NO_IMPROVEMENT);
        } else {
            evaluations += amount;
        }
        return outcome == null;
    }

    boolean isRunning() {
        if (outcome == null && thread.isInterrupted()) {
            end(Outcome.CANCELLED);
        }
        if (outcome == null && signal.pulse() != seenPulse) {
            seenPulse = signal.pulse();
            answerSignal();
        }
        return outcome == null;
    }

    private void answerSignal() {
        long elapsed = elapsedNanos();
        if (quietEvaluations != improvedAt) {
            quietEvaluations = improvedAt;
            quietSince = elapsed;
        }
        if (signal.isCancelled()) {
            end(Outcome.CANCELLED);
        } else if (elapsed >= maxNanos) {
            stop(Limit.TIME);
        } else if (elapsed - quietSince >= settings.stallNanos) {
            stop(Limit.NO_IMPROVEMENT);
        } else if (onSignal != null) {
            onSignal.run();
        }
    }

    /** Tells whether time or a cancel has ended the run. Unlike the other methods, any thread may call it. */
    boolean isCutOff() {
        return signal.isCancelled() || thread.isInterrupted() || (timed && elapsedNanos() >= maxNanos);
    }

    /** Counts work that is already done, and ends the run if that was all there was. */
    void add(long doneEvaluations, long doneSteps) {
        evaluations += doneEvaluations;
        steps += doneSteps;
        if (steps >= maxSteps) {
            stop(Limit.STEPS);
        }
    }

    /** Ends the run if it cannot pay for one more evaluation. */
    boolean canContinue() {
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
    long affordable() {
        return Math.max(0, fence - evaluations);
    }

    long stepsLeft() {
        return maxSteps - steps;
    }

    void improved() {
        improvedAt = evaluations;
        if (settings.stallEvaluations != ANY) {
            moveFence();
        }
    }

    long improvedAt() {
        return improvedAt;
    }

    void adoptShare(long defaultEvaluations) {
        if (!share.isBounded()) {
            cyclic = hasStallLimit();
            share = share.withEvaluations(defaultEvaluations);
            if (cyclic) {
                return;
            }
        }
        maxEvaluations = Math.min(maxEvaluations, share.evaluations());
        maxSteps = Math.min(maxSteps, share.steps());
        if (share.nanos() < maxNanos) {
            maxNanos = share.nanos();
            alarm = signal.raiseAfter(maxNanos - elapsedNanos());
        }
        moveFence();
    }

    /** Adds evaluations to a share that has only steps. */
    void coverSteps(long leastEvaluations, long evaluationsPerStep) {
        if (share.steps() != ANY && !share.withSteps(ANY).isBounded() && !hasStallLimit()) {
            long forSteps = (long) ((double) share.steps() * (double) evaluationsPerStep);
            share = share.withEvaluations(Math.max(leastEvaluations, forSteps));
        }
    }

    void limitSteps(long most) {
        maxSteps = Math.min(maxSteps, most);
    }

    boolean isLimited() {
        return cap.isBounded() || hasStallLimit();
    }

    boolean isLimitedOnlyInSteps() {
        return maxEvaluations == ANY && maxNanos == ANY && !hasStallLimit();
    }

    boolean hasStallLimit() {
        return settings.stallEvaluations != ANY || settings.stallNanos != ANY;
    }

    double progress() {
        double work = Math.max(fraction(evaluations, share.evaluations()), fraction(steps, share.steps()));
        double all = share.nanos() == ANY ? work : Math.max(work, fraction(elapsedNanos(), share.nanos()));
        return cyclic ? all % 1 : Math.min(1, all);
    }

    private static double fraction(long used, long of) {
        return of == ANY ? 0 : (double) used / (double) Math.max(1, of);
    }

    private void moveFence() {
        long stallsAt = settings.stallEvaluations > ANY - improvedAt ? ANY : improvedAt + settings.stallEvaluations;
        fence = outcome != null ? -1 : Math.min(maxEvaluations, stallsAt);
    }

    /** Returns the work that is left, with the time counted from {@code now}. */
    Allowance remaining(long now) {
        return new Allowance(maxEvaluations, maxSteps, maxNanos).minus(evaluations, steps, now - startedAt);
    }

    Allowance remainingShare(long now) {
        return cyclic ? Allowance.UNBOUNDED : share.minus(evaluations, steps, now - startedAt);
    }

    /** Returns the time, for runs that have a use for it: reading the clock takes a tenth of a short climb. */
    long now() {
        return timed ? System.nanoTime() : startedAt;
    }

    boolean ranIntoCap() {
        return limit == Limit.EVALUATIONS && maxEvaluations == cap.evaluations();
    }

    void stop(Limit reached) {
        if (outcome == null) {
            end(Outcome.LIMIT_REACHED);
            limit = reached;
        }
    }

    void end(Outcome reason) {
        if (outcome == null) {
            outcome = reason;
            fence = -1;
        }
    }

    /** Ends the run with a success, which counts for more than a limit that was reached in the same step. */
    void succeed(Outcome reason, @Nullable Limit reached) {
        outcome = reason;
        limit = reached;
        fence = -1;
    }

    void onSignal(Runnable action) {
        onSignal = action;
    }

    Signal signal() {
        return signal;
    }

    long evaluations() {
        return evaluations;
    }

    long steps() {
        return steps;
    }

    long elapsedNanos() {
        return System.nanoTime() - startedAt;
    }

    Outcome outcome() {
        return outcome == null ? Outcome.LOCAL_OPTIMUM : outcome;
    }

    @Nullable
    Limit limit() {
        return limit;
    }

    @Override
    public void close() {
        if (alarm != null) {
            alarm.complete(false);
        }
    }
}
