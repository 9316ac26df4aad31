package dev.foothill.parallel;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Executor;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Runs numbered tasks on several threads, and hands their results to a sink one at a time in the order of their numbers.
 *
 * <p>The calling thread works too, so a busy executor slows it but cannot block it. A sink that declines, an exception
 * or an interrupt cancels the signal that the tasks watch. After a cut-off no task starts, and the results in hand are
 * still delivered. {@link #run} returns only when every thread has left.
 */
public final class OrderedTasks<T> {
    public interface Task<T> {
        T run(long index, Signal signal);
    }

    public interface Sink<T> {
        /** Returns whether more results are wanted. */
        boolean accept(T result, long index);
    }

    private record Chunk<T>(long from, long to, List<T> results) {}

    // Short tasks are claimed in chunks that take about this long, so that threads seldom meet at the lock.
    private static final long CHUNK_NANOS = 500_000;
    private static final int LARGEST_CHUNK = 512;
    private static final int WAITING_CHUNKS_PER_THREAD = 64;

    private final long end;
    private final int threads;
    private final Signal signal;
    private final BooleanSupplier cutOff;
    private final Task<T> task;
    private final Sink<T> sink;
    private final Thread caller = Thread.currentThread();

    private final Map<Long, Chunk<T>> waiting = new HashMap<>();
    private long nextToClaim;
    private long nextToDeliver;
    private int helpers;
    private boolean closed;
    private boolean declined;
    private @Nullable Throwable failure;

    OrderedTasks(long from, long to, int threads, Signal signal, BooleanSupplier cutOff, Task<T> task, Sink<T> sink) {
        this.nextToClaim = from;
        this.nextToDeliver = from;
        this.end = to;
        this.threads = threads;
        this.signal = signal;
        this.cutOff = cutOff;
        this.task = task;
        this.sink = sink;
    }

    void run(Executor executor) {
        try {
            for (int i = 1; i < threads; i++) {
                executor.execute(this::help);
            }
        } catch (RuntimeException e) {
            fail(e);
        }
        work();
        awaitHelpers();
        if (failure != null) {
            throw Workers.<RuntimeException>rethrow(failure);
        }
    }

    private void help() {
        synchronized (this) {
            if (closed) {
                return;
            }
            helpers++;
        }
        work();
        synchronized (this) {
            helpers--;
            notifyAll();
        }
    }

    private void work() {
        try {
            int size = 1;
            for (Chunk<T> chunk = claim(size); chunk != null; chunk = claim(size)) {
                long began = System.nanoTime();
                for (long index = chunk.from; index < chunk.to && mayStart(); index++) {
                    chunk.results.add(task.run(index, signal));
                }
                size = System.nanoTime() - began < CHUNK_NANOS ? Math.min(2 * size, LARGEST_CHUNK) : (size + 1) / 2;
                deliver(chunk);
            }
        } catch (Throwable e) {
            fail(e);
        }
    }

    private boolean mayStart() {
        if (Thread.currentThread().isInterrupted() || caller.isInterrupted()) {
            signal.cancel();
        }
        return !(signal.isCancelled() || cutOff.getAsBoolean());
    }

    private synchronized @Nullable Chunk<T> claim(int size) {
        while (waiting.size() >= threads * WAITING_CHUNKS_PER_THREAD && mayStart()) {
            if (!await()) {
                Thread.currentThread().interrupt();
            }
        }
        long from = nextToClaim;
        if (from >= end || !mayStart()) {
            return null;
        }
        nextToClaim += Math.max(1, Math.min(size, (end - from) / (2L * threads)));
        return new Chunk<>(from, nextToClaim, new ArrayList<>());
    }

    private synchronized void deliver(Chunk<T> done) {
        waiting.put(done.from, done);
        for (Chunk<T> chunk = waiting.remove(nextToDeliver); chunk != null; chunk = waiting.remove(nextToDeliver)) {
            for (int i = 0; i < chunk.results.size() && !declined; i++) {
                if (!sink.accept(chunk.results.get(i), chunk.from + i)) {
                    declined = true;
                    signal.cancel();
                }
            }
            nextToDeliver = chunk.to;
        }
        notifyAll();
    }

    private void fail(Throwable cause) {
        synchronized (this) {
            if (failure == null) {
                failure = cause;
            }
            declined = true;
            signal.cancel();
            notifyAll();
        }
    }

    private synchronized void awaitHelpers() {
        closed = true;
        boolean interrupted = false;
        while (helpers > 0) {
            interrupted |= !await();
        }
        if (interrupted) {
            caller.interrupt();
        }
    }

    /** Waits for news from another thread. An interrupt cancels the tasks, and gives false. */
    @SuppressWarnings("WaitNotInLoop")
    private synchronized boolean await() {
        try {
            wait();
            return true;
        } catch (InterruptedException e) {
            signal.cancel();
            return false;
        }
    }
}
