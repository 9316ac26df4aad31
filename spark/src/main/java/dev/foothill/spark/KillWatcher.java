package dev.foothill.spark;

import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import org.apache.spark.TaskContext;

/**
 * Interrupts a task that Spark has killed. By default Spark only marks such a task and expects it to look, which a
 * search never does. An interrupt ends any search, and leaves the job's own cancellation in place.
 */
final class KillWatcher {
    private static final long POLL_NANOS = 20_000_000;

    private final TaskContext task = TaskContext.get();
    private final Thread worker = Thread.currentThread();
    private boolean finished;

    private KillWatcher() {}

    /** Returns the result of {@code work}, or throws if it was cut short: a part of the work must never count. */
    static <T> T during(Supplier<T> work) throws InterruptedException {
        var watcher = new KillWatcher();
        var thread = new Thread(watcher::watch, "foothill-kill-watcher");
        thread.setDaemon(true);
        thread.start();
        T result;
        try {
            result = work.get();
        } finally {
            watcher.finish();
            LockSupport.unpark(thread);
        }
        if (Thread.interrupted()) {
            throw new InterruptedException("Task " + watcher.task.partitionId() + " was interrupted.");
        }
        return result;
    }

    private void watch() {
        while (isStillWanted()) {
            LockSupport.parkNanos(POLL_NANOS);
        }
    }

    // Synchronized with finish(), so that an interrupt never hits the next task on the worker's thread.
    private synchronized boolean isStillWanted() {
        if (!finished && task.isInterrupted()) {
            worker.interrupt();
            finished = true;
        }
        return !finished;
    }

    private synchronized void finish() {
        finished = true;
    }
}
