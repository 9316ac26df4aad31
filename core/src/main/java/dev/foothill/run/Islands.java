package dev.foothill.run;

import static java.util.Objects.requireNonNull;

import dev.foothill.Limit;
import dev.foothill.Outcome;
import dev.foothill.SearchContext;
import dev.foothill.SearchStrategy;
import dev.foothill.archive.ParetoArchive;
import dev.foothill.budget.Budget;
import dev.foothill.budget.Meter;
import dev.foothill.parallel.OrderedTasks;
import dev.foothill.parallel.Workers;
import dev.foothill.structs.SeededRandom;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;

/**
 * Several runs of one strategy that go on from the best of their states now and then.
 *
 * <p>Under a limit on work, or none, a {@link Migrating} strategy runs on islands that keep in step. Each has a thread, since
 * it must be able to pause in the middle of its loop, but only as many work at once as the search has threads. Under a
 * limit on time alone there is one island for each of those threads at most, and none waits. Any other strategy is started
 * again from the best state, in a few rounds.
 */
public record Islands<S, P>(int count, SearchStrategy<? super S, ? super P> strategy) implements SearchStrategy<S, P> {
    private static final int ROUNDS = 8;

    /** Returns {@code strategy} under its own name, with an island on each thread if the only limit is on time. */
    public static <S> SearchStrategy<S, Object> onAllThreads(SearchStrategy<? super S, ?> strategy) {
        return new OnAllThreads<>(strategy);
    }

    private record OnAllThreads<S>(SearchStrategy<? super S, ?> strategy) implements SearchStrategy<S, Object> {
        @Override
        @SuppressWarnings("unchecked") // A default strategy accepts its problem, and takes its states from it.
        public void search(Object problem, SearchContext<S> context) {
            Run<S> run = Run.of(context);
            if (run.threads() > 1 && isOnlyTimed(run.meter())) {
                sideBySide(run, strategy, problem, run.threads());
            } else {
                ((SearchStrategy<S, Object>) strategy).search(problem, context);
            }
        }

        @Override
        public String toString() {
            return strategy.toString();
        }
    }

    @Override
    public void search(P problem, SearchContext<S> context) {
        Run<S> run = Run.of(context);
        // One best state does not stand for a front, which only a new round hands on whole.
        if (strategy instanceof Migrating && !(run.recorder().archive() instanceof ParetoArchive)) {
            sideBySide(run, strategy, problem, count);
        } else {
            inRounds(run, problem);
        }
    }

    private void inRounds(Run<S> run, P problem) {
        List<SearchStrategy<? super S, ? super P>> copies = Collections.nCopies(count, strategy);
        SearchStrategy<S, P> round =
                (same, inner) -> IndependentRuns.run(Run.of(inner), same, copies, count, Budget.ANY);
        int left = ROUNDS;
        do {
            Stages.run(run, round, problem, 1.0 / left);
        } while (--left > 0 && !run.best().kind().isSolved() && run.meter().canContinue());
    }

    private static boolean isOnlyTimed(Meter meter) {
        Budget share = meter.remainingShare(meter.now());
        return share.nanos() != Budget.ANY && !share.withNanos(Budget.ANY).isBounded();
    }

    private static <S> void sideBySide(
            Run<S> parent, SearchStrategy<? super S, ?> strategy, Object problem, int wanted) {
        Meter meter = parent.meter();
        boolean inStep = !isOnlyTimed(meter);
        long now = meter.now();
        Budget all = meter.remainingShare(now);
        int count = (int) Math.max(
                1, Math.min(wanted, inStep ? Math.min(all.evaluations(), all.steps()) : parent.threads()));
        Budget cap = meter.remaining(now);
        Thread caller = Thread.currentThread();
        List<Meter> meters = new CopyOnWriteArrayList<>();
        var exchange = new Exchange<S>(count, parent.threads(), inStep);
        S start = parent.givenStart().orElse(null);
        long seed = parent.random().nextLong();
        Run.Origin above = parent.origin();
        long evaluations = above.evaluations() + meter.evaluations();
        long steps = above.steps() + meter.steps();

        OrderedTasks.Task<Optional<Run<S>>> island = (index, signal) -> {
            boolean success = false;
            exchange.enter(signal);
            try {
                if (index > 0 && (signal.isCancelled() || meter.isCutOff())) {
                    return Optional.empty();
                }
                var own = new Meter(
                        signal,
                        cap.split(count, index),
                        all.split(count, index),
                        parent.shared().settings().stall,
                        now);
                var origin = new Run.Origin(above.run() + index, evaluations, steps);
                Run<S> child =
                        parent.child(parent.shared(), own, SeededRandom.derive(seed, index), start, origin, null);
                child.inheritStates(parent);
                child.settleOn(new Island<>(exchange, (int) index, own, meters));
                child.execute(strategy, problem);
                success = own.outcome() == Outcome.SOLVED
                        || own.limit() == Limit.TARGET_COST
                        || child.paths().isExhaustive();
                return Optional.of(child);
            } catch (RuntimeException | Error failure) {
                signal.cancel(); // Before the permit is handed on.
                throw failure;
            } finally {
                if (inStep && Thread.currentThread().isInterrupted()) { // These threads stand in for the caller's.
                    caller.interrupt();
                }
                exchange.leave(success, signal);
            }
        };
        List<Run<S>> ended = new ArrayList<>();
        Workers shared = inStep ? null : parent.workers();
        try (Workers own = shared == null ? new Workers(count, null) : null) {
            requireNonNull(shared != null ? shared : own)
                    .inOrder(0, count, meter.signal(), () -> false, island, (child, index) -> {
                        child.ifPresent(ended::add);
                        return true;
                    });
        }
        absorb(parent, ended);
    }

    private static <S> void absorb(Run<S> parent, List<Run<S>> islands) {
        for (Run<S> island : islands) {
            parent.addRuns(Math.max(1, island.runs()));
            if (parent.absorb(island)) {
                parent.recorder().takePathOf(island.recorder(), true);
            }
        }
        if (parent.isRunning() && !parent.paths().isExhaustive()) {
            islands.stream()
                    .map(island -> island.meter().limit())
                    .filter(Objects::nonNull)
                    .findFirst()
                    .ifPresent(parent::stop);
        }
    }

    @Override
    public String toString() {
        return count + " islands of " + strategy;
    }
}
