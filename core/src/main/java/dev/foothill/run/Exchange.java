package dev.foothill.run;

import dev.foothill.Score;
import dev.foothill.parallel.Signal;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Where islands post their states and find the best of them.
 *
 * <p>Islands that are <em>in step</em> wait for each other at every exchange, so what each finds does not depend on their
 * speed, and no more of them work at once than there are permits. Otherwise none waits, and each looks again later for
 * what the others have posted.
 */
final class Exchange<S> {
    /** A cancel wakes nobody, so those who wait look up this often. */
    private static final long PATIENCE_MILLIS = 5;

    /** An island's state at one of the numbered exchanges. */
    record Post<S>(long round, int island, S state, Score score) {
        boolean supersedes(@Nullable Post<S> other) {
            if (other == null || round != other.round) {
                return other == null || round > other.round;
            }
            int order = score.compareTo(other.score);
            return order < 0 || (order == 0 && island < other.island);
        }
    }

    private final boolean inStep;
    private int permits;
    private int members;
    private int waiting;
    private long round;
    private boolean succeeded;
    private boolean over;
    private @Nullable Post<S> leading;
    private volatile @Nullable Post<S> best;

    Exchange(int islands, int permits, boolean inStep) {
        members = islands;
        this.permits = permits;
        this.inStep = inStep;
    }

    /** Waits for a permit to work. */
    synchronized void enter(Signal signal) {
        await(() -> permits > 0, signal);
        permits--;
    }

    /** Posts a state for a round, and tells whether the search goes on. Islands in step count the rounds themselves. */
    synchronized boolean post(long ofRound, int island, S state, Score score, Signal signal) {
        var post = new Post<>(inStep ? round : ofRound, island, state, score);
        leading = post.supersedes(leading) ? post : leading;
        if (inStep) {
            waiting++;
            release();
            await(() -> round > post.round || signal.isCancelled(), signal);
            enter(signal);
        } else {
            best = leading;
        }
        return !over;
    }

    /** Returns the best post of the latest round. */
    @Nullable
    Post<S> best() {
        return best;
    }

    /** Takes an island out. If it has reached a goal or the target, the others end at their next exchange, or at once if they are not in step. */
    synchronized void leave(boolean withSuccess, Signal signal) {
        succeeded |= withSuccess;
        members--;
        release();
        if (withSuccess && !inStep) {
            signal.cancel();
        }
    }

    private void release() {
        permits++;
        if (waiting > 0 && waiting == members) {
            waiting = 0;
            round++;
            best = leading;
            over = succeeded;
        }
        notifyAll();
    }

    private void await(BooleanSupplier condition, Signal signal) {
        boolean interrupted = false;
        while (!condition.getAsBoolean()) {
            try {
                wait(PATIENCE_MILLIS);
            } catch (InterruptedException e) {
                interrupted = true;
                signal.cancel();
            }
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }
}
