package dev.foothill;

import dev.foothill.convention.Costs;
import java.time.Duration;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The listeners of one search, and the best state over all its runs. They are called one at a time. */
final class Observers<S> {
    static final long TICK_NANOS = 100_000_000;

    private final List<Settings.Listener<S>> listeners;
    private final long startedAt;
    private final boolean followsMoves;
    private final Incumbent<S> published = new Incumbent<>();
    private double bestCost = Double.POSITIVE_INFINITY;
    private double bestViolation = Double.POSITIVE_INFINITY;
    private boolean hasBest;
    private boolean solved;
    private long ticks;
    private @Nullable SearchContext<S> savedRoot;

    Observers(List<Settings.Listener<S>> listeners, long startedAt) {
        this.listeners = listeners;
        this.startedAt = startedAt;
        boolean any = false;
        for (var listener : listeners) {
            any |= listener.event() != Progress.Event.TICK;
        }
        followsMoves = any;
    }

    /** Lets ticks save the checkpoint of the outermost run. */
    synchronized void saveOnTicks(SearchContext<S> root) {
        savedRoot = root;
    }

    synchronized boolean needsTicks() {
        return savedRoot != null || wants(Progress.Event.TICK);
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

    synchronized void report(
            SearchContext<S> run, Progress.Event event, Supplier<S> state, double cost, double violation) {
        var view = new View(run, state, cost, violation);
        for (int i = 0; i < listeners.size(); i++) {
            if (listeners.get(i).event() == event) {
                listeners.get(i).action().accept(view);
            }
        }
    }

    /** Tells whether a run's new best state is also the best of the search. */
    synchronized boolean isRecord(Incumbent<S> best) {
        boolean record = best.solved != solved
                ? best.solved
                : !hasBest || Costs.isBetter(best.violation, best.cost, bestViolation, bestCost);
        if (record) {
            hasBest = true;
            solved = best.solved;
            bestCost = best.cost;
            bestViolation = best.violation;
        }
        return record;
    }

    synchronized void publish(Incumbent<S> best) {
        if (!best.isEmpty() && published.isBeatenBy(best)) {
            published.set(best);
            isRecord(best);
        }
    }

    synchronized void tick(SearchContext<S> run) {
        if (!needsTicks()) {
            return;
        }
        publish(run.best);
        long due = (System.nanoTime() - startedAt) / TICK_NANOS;
        if (due > ticks && !published.isEmpty()) {
            ticks = due;
            report(run, Progress.Event.TICK, published::state, published.cost, published.violation);
            if (savedRoot != null && savedRoot.saved != null && savedRoot.saved.isDue()) {
                savedRoot.saved.save(
                        savedRoot,
                        published,
                        run.origin.evaluations() + run.evaluations(),
                        run.origin.steps() + run.steps());
            }
        }
    }

    private final class View implements Progress<S> {
        private final SearchContext<S> run;
        private final Supplier<S> state;
        private final double cost;
        private final double violation;

        View(SearchContext<S> run, Supplier<S> state, double cost, double violation) {
            this.run = run;
            this.state = state;
            this.cost = cost;
            this.violation = violation;
        }

        @Override
        public S state() {
            return state.get();
        }

        @Override
        public double cost() {
            return cost;
        }

        @Override
        public double violation() {
            return violation;
        }

        @Override
        public double bestCost() {
            return bestCost;
        }

        @Override
        public long steps() {
            return run.origin.steps() + run.steps();
        }

        @Override
        public long evaluations() {
            return run.origin.evaluations() + run.evaluations();
        }

        @Override
        public long run() {
            return run.origin.run();
        }

        @Override
        public Duration elapsed() {
            return Duration.ofNanos(System.nanoTime() - startedAt);
        }
    }
}
