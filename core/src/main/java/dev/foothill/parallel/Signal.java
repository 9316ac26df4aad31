package dev.foothill.parallel;

import static java.util.Objects.requireNonNull;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * Tells running searches to look up from their work, because of a cancel or because time has passed. A search compares
 * one field per evaluation, and reads the clock only when it has changed. A signal passes everything on to its children.
 *
 * <p>Time is told by a thread that belongs to one search, so nothing else in the JVM can delay it. It starts only once
 * the search has lasted for a period; until then the search reads the clock itself.
 */
public final class Signal implements AutoCloseable {
    private static final long PERIOD_NANOS = 1_000_000;

    private final @Nullable Signal parent;
    private final boolean ownsClock;
    private final long createdAt;
    private @Nullable Set<Signal> children;
    private volatile @Nullable Thread clock;
    private volatile int pulse;
    private volatile boolean cancelled;

    /** Makes a signal that only a cancel raises. */
    public Signal() {
        this(null, false);
    }

    private Signal(@Nullable Signal parent, boolean ownsClock) {
        this.parent = parent;
        this.ownsClock = ownsClock;
        createdAt = ownsClock ? System.nanoTime() : 0;
    }

    /** Returns a signal that can tell the time, and that follows {@code parent} until it is closed. */
    public static Signal withClock(@Nullable Signal parent) {
        return parent == null ? new Signal(null, true) : parent.adopt(new Signal(parent, true));
    }

    /** Returns a signal that follows this one until it is closed. */
    public Signal child() {
        return adopt(new Signal(this, false));
    }

    private synchronized Signal adopt(Signal child) {
        if (children == null) {
            children = new LinkedHashSet<>();
        }
        children.add(child);
        if (cancelled) {
            child.cancel();
        }
        return child;
    }

    /** Returns 0 until the signal is first raised, and a new number after each time. */
    public int pulse() {
        return pulse;
    }

    public boolean isCancelled() {
        return cancelled;
    }

    public void cancel() {
        raise(true);
    }

    private synchronized void raise(boolean cancel) {
        cancelled |= cancel;
        pulse++;
        if (children != null) {
            children.forEach(child -> child.raise(cancel));
        }
    }

    /** Asks to be raised every millisecond, and tells whether that has begun. */
    public boolean requestTicks() {
        if (!ownsClock) {
            return requireNonNull(parent).requestTicks();
        }
        if (clock == null && System.nanoTime() - createdAt > PERIOD_NANOS) {
            startClock();
        }
        return clock != null;
    }

    private synchronized void startClock() {
        if (clock == null) {
            var started = new Thread(this::tick, "foothill-clock");
            started.setDaemon(true);
            clock = started;
            started.start();
        }
    }

    private void tick() {
        while (clock != null) {
            raise(false);
            LockSupport.parkNanos(PERIOD_NANOS);
        }
    }

    @Override
    public void close() {
        Thread ticking = clock;
        if (ticking != null) {
            clock = null;
            LockSupport.unpark(ticking);
            Workers.join(List.of(ticking));
        }
        if (parent != null) {
            parent.forget(this);
        }
    }

    private synchronized void forget(Signal child) {
        requireNonNull(children).remove(child);
    }
}
