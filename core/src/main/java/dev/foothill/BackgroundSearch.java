package dev.foothill;

import dev.foothill.parallel.Signal;
import dev.foothill.parallel.Workers;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import org.jspecify.annotations.Nullable;

/**
 * A search that {@link Search#start()} has set running on a thread of its own. Any thread may use it.
 *
 * @param <S> the type of a state
 */
public final class BackgroundSearch<S> {
    final Signal signal;

    private final CompletableFuture<SearchResult<S>> result = new CompletableFuture<>();
    private volatile @Nullable S best;
    private volatile @Nullable Thread thread;

    BackgroundSearch(Signal signal) {
        this.signal = signal;
    }

    void start(Search<S, ?> search) {
        var started = new Thread(() -> run(search), "foothill-search");
        thread = started;
        started.start();
    }

    private void run(Search<S, ?> search) {
        try (signal) {
            SearchResult<S> found = search.on(Progress.Event.TICK, progress -> best = progress.state())
                    .run();
            best = found.best();
            result.complete(found);
        } catch (Throwable e) {
            result.completeExceptionally(new CompletionException(e));
        }
    }

    /** Returns the best state as of at most a tenth of a second and one evaluation ago; nothing before the first. */
    public Optional<S> bestSoFar() {
        return Optional.ofNullable(best);
    }

    /** Tells whether the search has ended. */
    public boolean isDone() {
        return result.isDone();
    }

    /** Ends the search, and returns its result. */
    public SearchResult<S> cancel() {
        signal.cancel();
        return await();
    }

    /** Waits for the result, or throws what user code threw. An interrupt cancels the search; the flag stays set. */
    public SearchResult<S> await() {
        Thread running = Objects.requireNonNull(thread);
        try {
            running.join();
        } catch (InterruptedException e) {
            signal.cancel();
            Workers.join(List.of(running));
            Thread.currentThread().interrupt();
        }
        try {
            return result.join();
        } catch (CompletionException e) {
            throw Workers.<RuntimeException>rethrow(Objects.requireNonNull(e.getCause()));
        }
    }
}
