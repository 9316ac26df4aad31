package dev.foothill.run;

import dev.foothill.Progress;
import dev.foothill.Score;
import dev.foothill.archive.Archive;
import dev.foothill.check.Candidate;
import dev.foothill.checkpoint.SavedSearch;
import java.time.Duration;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The listeners and the checkpoint of one search, and the best state over all its runs. They are called one at a time. */
final class Observers<S> {
    private static final long TICK_NANOS = 100_000_000;

    /** Saves the search if that is due, given its best state and its work in this process. */
    interface Saver<S> {
        void saveIfDue(Candidate<S> best, long evaluations, long steps);
    }

    private final List<Settings.Listener<S>> listeners;
    private final long startedAt;
    private final boolean followsMoves;
    private final @Nullable Saver<S> saver;
    private @Nullable Candidate<S> published;
    private @Nullable Score record;
    private Candidate.Kind recordKind = Candidate.Kind.STATE;
    private long ticks;
    private @Nullable SavedSearch<S> checkpoint;

    Observers(List<Settings.Listener<S>> listeners, long startedAt, @Nullable Saver<S> saver) {
        this.listeners = listeners;
        this.startedAt = startedAt;
        this.saver = saver;
        followsMoves = wants(Progress.Event.START) || wants(Progress.Event.STEP) || wants(Progress.Event.BEST);
    }

    boolean needsTicks() {
        return saver != null || wants(Progress.Event.TICK);
    }

    boolean followsMoves() {
        return followsMoves;
    }

    boolean wants(Progress.Event event) {
        for (int i = 0; i < listeners.size(); i++) {
            if (listeners.get(i).event() == event) {
                return true;
            }
        }
        return false;
    }

    synchronized void report(Run<S> run, Progress.Event event, Supplier<S> state, Score score, double pathCost) {
        var view = new View<>(run, state, score, pathCost, record == null ? score : record, startedAt);
        for (int i = 0; i < listeners.size(); i++) {
            if (listeners.get(i).event() == event) {
                listeners.get(i).action().accept(view);
            }
        }
    }

    /** Tells whether a run's new best state is also the best of the search. */
    synchronized boolean isRecord(Incumbent<S> best) {
        boolean better = record == null || best.kind().beats(best.score(), recordKind, record);
        if (better) {
            record = best.score();
            recordKind = best.kind();
        }
        return better;
    }

    /** Copies a run's best state for ticks and saves, if it is the best of the search. */
    synchronized void publish(Incumbent<S> best) {
        if (!best.isEmpty()
                && (published == null || best.kind().beats(best.score(), published.kind(), published.score()))) {
            published = best.get();
            isRecord(best);
        }
    }

    void saveArchivesIn(SavedSearch<S> saved) {
        checkpoint = saved;
    }

    /** Copies the states of a run's archive for saves. */
    synchronized void publish(Archive<S> archive) {
        if (checkpoint != null) {
            checkpoint.archive(archive.members());
        }
    }

    synchronized @Nullable Candidate<S> published() {
        return published;
    }

    /** Hears from a run at most once a tick, and returns the number of the last tick that the run has answered. */
    long tick(Run<S> run, long answered) {
        long due = (System.nanoTime() - startedAt) / TICK_NANOS;
        if (due <= answered || run.best().isEmpty()) {
            return answered;
        }
        synchronized (this) {
            publish(run.best());
            run.recorder().publishArchive();
            if (due > ticks && published != null) {
                ticks = due;
                report(run, Progress.Event.TICK, published::state, published.score(), Double.NaN);
                if (saver != null) {
                    saver.saveIfDue(published, run.searchEvaluations(), run.searchSteps());
                }
            }
        }
        return due;
    }

    private record View<S>(Run<S> of, Supplier<S> source, Score score, double pathCost, Score best, long startedAt)
            implements Progress<S> {
        @Override
        public S state() {
            return source.get();
        }

        @Override
        public double bestCost() {
            return best.cost();
        }

        @Override
        public long steps() {
            return of.searchSteps();
        }

        @Override
        public long evaluations() {
            return of.searchEvaluations();
        }

        @Override
        public long run() {
            return of.origin().run();
        }

        @Override
        public Duration elapsed() {
            return Duration.ofNanos(System.nanoTime() - startedAt);
        }
    }
}
