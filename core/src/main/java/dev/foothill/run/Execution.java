package dev.foothill.run;

import static java.util.Objects.requireNonNull;

import dev.foothill.Landscape;
import dev.foothill.Limit;
import dev.foothill.Outcome;
import dev.foothill.SearchResult;
import dev.foothill.SearchStrategy;
import dev.foothill.archive.Archive;
import dev.foothill.budget.Budget;
import dev.foothill.budget.Meter;
import dev.foothill.check.Audit;
import dev.foothill.check.Candidate;
import dev.foothill.checkpoint.CheckpointOptions;
import dev.foothill.checkpoint.Names;
import dev.foothill.checkpoint.SavedSearch;
import dev.foothill.convention.Words;
import dev.foothill.parallel.Signal;
import dev.foothill.parallel.Workers;
import dev.foothill.structs.SeededRandom;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** Carries out one search: sets up its clock, threads, listeners and checkpoint, runs it, and takes them down again. */
public final class Execution<S> {
    private final Landscape<S> problem;
    private final Settings<S> settings;
    private final SearchStrategy<? super S, ?> strategy;

    /** Takes the strategy of the settings, or else the default one. */
    public Execution(Landscape<S> problem, Settings<S> settings, SearchStrategy<? super S, ?> strategy) {
        this.problem = problem;
        this.settings = settings;
        this.strategy = strategy;
        if (settings.start != null) {
            Audit.requireState(problem, settings.start);
            settings.otherStarts.forEach(start -> Audit.requireState(problem, start));
        }
    }

    /** Runs the search with its threads and checkpoint. */
    public SearchResult<S> run() {
        long startedAt = System.nanoTime();
        long seed = settings.seedOrRandom();
        CheckpointOptions checkpoint = settings.checkpoint;
        try (Signal signal = Signal.withClock(settings.cancellation);
                Workers workers = settings.threads > 1 ? new Workers(settings.threads, settings.executor) : null;
                SavedSearch<S> saved = checkpoint == null
                        ? null
                        : new SavedSearch<>(
                                problem,
                                checkpoint,
                                strategyName(),
                                seed,
                                settings.seeded,
                                settings.start,
                                Archive.of(problem, settings.keepBest))) {
            return saved == null ? run(seed, signal, workers, startedAt, 0) : resume(saved, signal, workers, startedAt);
        }
    }

    /** Runs the search as number {@code index} of a set, which has the clock, the threads and the checkpoint. */
    public SearchResult<S> runInSet(long seed, Signal signal, long index) {
        return run(seed, signal, null, System.nanoTime(), index);
    }

    /** Returns this search without its listeners. */
    Execution<S> unobserved() {
        return new Execution<>(problem, settings.with(next -> next.listeners = List.of()), strategy);
    }

    /** Returns a key that is the same for all searches of this very problem and strategy. */
    List<Integer> subject() {
        return List.of(System.identityHashCode(problem), System.identityHashCode(settings.strategy));
    }

    boolean isTimed() {
        return settings.isTimed();
    }

    boolean isSeeded() {
        return settings.seeded;
    }

    long seedOrRandom() {
        return settings.seedOrRandom();
    }

    private SearchResult<S> run(long seed, Signal signal, @Nullable Workers workers, long startedAt, long index) {
        var observers = settings.listeners.isEmpty() ? null : new Observers<>(settings.listeners, startedAt, null);
        var meter = new Meter(signal, settings.budget, settings.budget, settings.stall, startedAt);
        var run = new Run<>(
                new Run.Shared<>(problem, settings, observers), meter, seed, settings.start, Run.Origin.FIRST, workers);
        run.checkEarlyOnlyIfSampled(index);
        search(run);
        return new Result<>(run, Budget.ZERO, seed, strategy);
    }

    private void search(Run<S> run) {
        if (settings.start == null ? problem.isUnsolvable() : problem.isUnsolvableFrom(settings.start)) {
            run.offerStart(run.start());
            run.meter().succeed(Outcome.UNSOLVABLE, null);
        } else {
            run.execute(strategy, problem);
        }
    }

    private SearchResult<S> resume(SavedSearch<S> saved, Signal signal, @Nullable Workers workers, long startedAt) {
        Budget before = saved.workBefore();
        Budget budget = settings.budget.minus(before.evaluations(), before.steps(), before.nanos());
        var meter = new Meter(signal, budget, budget, settings.stall, startedAt);
        var root = new AtomicReference<Run<S>>();
        var observers = new Observers<S>(settings.listeners, startedAt, (best, evaluations, steps) -> {
            if (saved.isDue()) {
                save(saved, requireNonNull(root.get()), best, evaluations, steps);
            }
        });
        var run = new Run<>(
                new Run.Shared<>(problem, settings, observers),
                meter,
                saved.seed(),
                saved.start(),
                Run.Origin.FIRST,
                workers);
        root.set(run);
        run.resume(saved);
        observers.saveArchivesIn(saved);
        try {
            if (budget.evaluations() == 0 || saved.isFinal()) {
                run.givenStart();
                run.stop(Limit.EVALUATIONS);
            } else {
                search(run);
            }
            saved.best().ifPresent(run::take);
            run.recorder().publishArchive();
            var result = new Result<>(run, before, saved.seed(), strategy);
            save(saved, run, run.best().get(), run.evaluations(), run.steps());
            return result;
        } catch (RuntimeException | Error failure) {
            observers.publish(run.best());
            saveAfter(failure, saved, run, observers.published());
            throw failure;
        }
    }

    /** Keeps the work of a search that has failed. The search's own score is in doubt, so the state is scored again. */
    private void saveAfter(Throwable failure, SavedSearch<S> saved, Run<S> run, @Nullable Candidate<S> best) {
        try {
            if (best != null) {
                save(
                        saved,
                        run,
                        best.route().isEmpty() ? Candidate.of(problem, best.state()) : best,
                        run.evaluations(),
                        run.steps());
            }
        } catch (RuntimeException another) {
            if (!another.equals(failure)) {
                failure.addSuppressed(another);
            }
        }
    }

    private static <S> void save(SavedSearch<S> saved, Run<S> root, Candidate<S> best, long evaluations, long steps) {
        var work = new Budget(evaluations, steps, root.meter().elapsedNanos());
        saved.save(best, work, root.goesOnFromState(), root.meter().isCutOff());
    }

    private String strategyName() {
        return Names.ofStrategy(strategy, settings.strategy == null);
    }

    /** Returns the problem, strategy and limits in words that are the same in every JVM. */
    public String fingerprint() {
        S start = settings.start != null ? settings.start : problem.initialState(new SeededRandom(0));
        String name = problem.codec()
                .map(codec ->
                        codec.problem() + " from state " + Integer.toHexString(Arrays.hashCode(codec.encode(start))))
                .orElse("a problem with a start");
        return strategyName() + " on " + name + " of cost " + Words.number(Audit.costOf(problem, start))
                + " and violation " + Words.number(Audit.violationOf(problem, start)) + settings.limitsInWords();
    }
}
