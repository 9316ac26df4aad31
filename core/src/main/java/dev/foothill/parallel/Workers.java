package dev.foothill.parallel;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** The threads of one search: the caller's, and helpers from an executor or started at first need. */
public final class Workers implements AutoCloseable {
    private final int threads;
    private final @Nullable Executor given;
    private final List<Thread> started = new ArrayList<>();
    private @Nullable ExecutorService own;

    public Workers(int threads, @Nullable Executor given) {
        this.threads = threads;
        this.given = given;
    }

    public int threads() {
        return threads;
    }

    /** Runs the tasks {@code from} up to {@code to}, as {@link OrderedTasks} describes. */
    public <T> void inOrder(
            long from,
            long to,
            Signal signal,
            BooleanSupplier cutOff,
            OrderedTasks.Task<T> task,
            OrderedTasks.Sink<T> sink) {
        try (Signal batch = signal.child()) {
            new OrderedTasks<>(from, to, threads, batch, cutOff, task, sink)
                    .run(threads == 1 ? Runnable::run : executor());
        }
    }

    /** Runs {@code action} at an interval on a thread of its own, until the returned value is closed. */
    public static Workers every(long millis, String name, Runnable action) {
        var workers = new Workers(2, null);
        var timer = Executors.newSingleThreadScheduledExecutor(work -> workers.newThread(work, name));
        var unused = timer.scheduleWithFixedDelay(action, millis, millis, TimeUnit.MILLISECONDS);
        workers.own = timer;
        return workers;
    }

    private Executor executor() {
        if (given != null) {
            return given;
        }
        if (own == null) {
            own = Executors.newFixedThreadPool(threads - 1, work -> newThread(work, "foothill-worker"));
        }
        return own;
    }

    private synchronized Thread newThread(Runnable work, String name) {
        var thread = new Thread(work, name + "-" + (started.size() + 1));
        started.add(thread);
        return thread;
    }

    @Override
    public void close() {
        if (own == null) {
            return;
        }
        own.shutdown();
        join(started);
    }

    /** Lets the caller catch the very exception that user code threw, also on another thread. */
    @SuppressWarnings("unchecked")
    public static <E extends Throwable> RuntimeException rethrow(Throwable cause) throws E {
        throw (E) cause;
    }

    /** Waits for threads that are about to end, and keeps an interrupt for afterwards. */
    public static void join(List<Thread> ending) {
        boolean interrupted = Thread.interrupted();
        for (Thread thread : ending) {
            while (thread.isAlive()) {
                try {
                    thread.join();
                } catch (InterruptedException e) {
                    interrupted = true;
                }
            }
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }
}
