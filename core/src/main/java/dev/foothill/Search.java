package dev.foothill;

import static java.util.Objects.requireNonNull;

import dev.foothill.budget.Budget;
import dev.foothill.checkpoint.Names;
import dev.foothill.convention.Ranges;
import dev.foothill.convention.Words;
import dev.foothill.defaults.DefaultStrategy;
import dev.foothill.parallel.Signal;
import dev.foothill.run.Execution;
import dev.foothill.run.RunSet;
import dev.foothill.run.Settings;
import dev.foothill.structs.SeededRandom;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.LongFunction;
import java.util.function.ObjLongConsumer;

/**
 * The entry point: {@code Search.of(problem).using(strategy).seed(42).limit(Duration.ofSeconds(1)).run()}.
 *
 * <p>A search is an immutable value. Each setting returns a changed copy, and it can be run any number of times. The
 * first limit to be reached ends it. With no limit, a strategy that might never end applies its documented default.
 *
 * @param <S> the type of a state
 * @param <P> the type of the problem, which decides the strategies that compile
 */
public final class Search<S, P extends Landscape<S>> {
    private static final int MOST_THREADS = 4096;

    private final P problem;
    private final Settings<S> settings;

    private Search(P problem, Settings<S> settings) {
        this.problem = problem;
        this.settings = settings;
    }

    /** Returns a search of {@code problem} with the default strategy, a random seed and one thread. */
    public static <S, P extends Landscape<S>> Search<S, P> of(P problem) {
        return new Search<>(requireNonNull(problem, "problem"), new Settings<>());
    }

    /** Returns the seed that run {@code index} has in {@link #runMany} under {@code seed}. */
    public static long seedOfRun(long seed, long index) {
        return SeededRandom.derive(seed, index);
    }

    /**
     * Returns the seed that climb {@code index} has in a random restart under {@code seed}. A search with that seed and
     * the restart's inner strategy repeats the climb, on this machine or another.
     */
    public static long seedOfClimb(long seed, long index) {
        return SeededRandom.derive(new SeededRandom(seed).nextLong(), index);
    }

    /** Returns the problem. */
    public P problem() {
        return problem;
    }

    /** Sets the strategy. The default depends on what the problem offers, and the result names it. */
    public Search<S, P> using(SearchStrategy<? super S, ? super P> strategy) {
        return with(next -> next.strategy = requireNonNull(strategy, "strategy"));
    }

    /** Sets the seed. Unless time, memory or a cancel ends it, a seed gives one result on any number of threads. */
    public Search<S, P> seed(long seed) {
        return with(next -> {
            next.seeded = true;
            next.seed = seed;
        });
    }

    /** Sets the state to start from, such as an earlier answer, in place of the problem's initial state. */
    public Search<S, P> startingFrom(S start) {
        return with(next -> {
            next.start = requireNonNull(start, "start");
            next.otherStarts = List.of();
        });
    }

    /**
     * Sets several states to start from. They are members of the first population of a genetic algorithm or of
     * differential evolution, and start the front of a trade-off. Any other strategy starts from the first of them.
     */
    public Search<S, P> startingFromAll(List<? extends S> starts) {
        Ranges.atLeast(1, "number of states to start from", starts.size());
        return startingFrom(starts.get(0))
                .with(next -> next.otherStarts = List.copyOf(starts.subList(1, starts.size())));
    }

    /** Limits the time. The search stops within about one evaluation of it. */
    public Search<S, P> limit(Duration time) {
        return withBudget(settings.budget.withNanos(Ranges.nanos("time limit", time)));
    }

    /** Limits the states and moves that are scored, the start included. */
    public Search<S, P> limitEvaluations(long evaluations) {
        return withBudget(settings.budget.withEvaluations(Ranges.atLeast(1, "limit on evaluations", evaluations)));
    }

    /** Limits the moves made, the generations bred or the nodes expanded. */
    public Search<S, P> limitSteps(long steps) {
        return withBudget(settings.budget.withSteps(Ranges.atLeast(0, "limit on steps", steps)));
    }

    /** Stops when so many evaluations have passed with no better state. */
    public Search<S, P> limitStall(long evaluations) {
        return with(
                next -> next.stall = next.stall.withEvaluations(Ranges.atLeast(1, "limit on stalling", evaluations)));
    }

    /** Stops when so much time has passed with no better state. */
    public Search<S, P> limitStall(Duration time) {
        return with(next -> next.stall = next.stall.withNanos(Ranges.nanos("limit on stalling", time)));
    }

    /**
     * Stops at the first feasible state that costs this or less. A strategy's default limit still applies.
     *
     * @throws IllegalArgumentException if it is above 0 and the problem maximises, which calls for {@link #targetValue}
     */
    public Search<S, P> targetCost(double cost) {
        if (cost > 0 && problem.heuristic().isMaximizing()) {
            throw new IllegalArgumentException("The target cost is " + Words.number(cost)
                    + ", but this problem maximises, so its costs are its values negated. To stop at a value or above,"
                    + " use targetValue.");
        }
        return withTarget(cost);
    }

    /** Stops a problem that maximises at the first feasible state of this value or more: a cost of {@code -value}. */
    public Search<S, P> targetValue(double value) {
        return withTarget(0 - value);
    }

    private Search<S, P> withTarget(double cost) {

        return with(next -> next.targetCost = Ranges.finite("target cost", cost));
    }

    /** Lets {@code cancellation} end the search. An interrupt does so too, and the thread's flag stays set. */
    public Search<S, P> cancelWith(Cancellation cancellation) {
        return with(next -> next.cancellation = requireNonNull(cancellation, "cancellation").signal);
    }

    /**
     * Adds a listener, which does not change the result. Listeners of one search are called one at a time, on the
     * thread that does the work.
     */
    public Search<S, P> on(Progress.Event event, Consumer<? super Progress<S>> listener) {
        List<Settings.Listener<S>> listeners = new ArrayList<>(settings.listeners);
        listeners.add(new Settings.Listener<>(requireNonNull(event, "event"), requireNonNull(listener, "listener")));
        return with(next -> next.listeners = List.copyOf(listeners));
    }

    /** Makes a local search keep every state that it moves through, for {@link SearchResult#path()}. */
    public Search<S, P> keepPath() {
        return with(next -> next.keepPath = true);
    }

    /**
     * Keeps so many of the best distinct states that the search moves through or breeds, for {@link
     * SearchResult#alternatives()}. It does not change the search. For a trade-off it is the most states on the front.
     */
    public Search<S, P> keepBest(int count) {
        return with(next -> next.keepBest = Ranges.between(1, 1_000_000, "number of states to keep", count));
    }

    /** Recomputes the cost after every move, instead of now and then, to find a cursor's first wrong delta. */
    public Search<S, P> checkEveryMove() {
        return with(next -> next.checkEveryMove = true);
    }

    /**
     * Runs islands, restarts, a portfolio, a population's evaluations and {@link #runMany} on so many threads, the
     * caller's among them; if the only limit is on time, the default local search runs an island on each.
     * They share the problem and the strategy, which must be safe for that, and end with the search.
     */
    public Search<S, P> threads(int threads) {

        return with(next -> {
            next.threads = Ranges.between(1, MOST_THREADS, "number of threads", threads);
            next.executor = null;
        });
    }

    /** As {@link #threads(int)}, but borrows all threads besides the caller's from {@code executor}. */
    public Search<S, P> threads(int threads, Executor executor) {
        return threads(threads).with(next -> next.executor = requireNonNull(executor, "executor"));
    }

    /** Saves progress in {@code file}, and resumes from it, as {@link Checkpoint#at} does. */
    public Search<S, P> checkpoint(Path file) {
        return checkpoint(Checkpoint.at(file));
    }

    /**
     * Saves progress, and resumes from what is saved. The limits cover all attempts together. Restarts, portfolios and
     * {@link #runMany} go on after their finished runs; other strategies go on from the best state.
     */
    public Search<S, P> checkpoint(Checkpoint checkpoint) {
        return with(next -> next.checkpoint = requireNonNull(checkpoint, "checkpoint").options);
    }

    /** Starts the search on a new thread, and returns at once. */
    public BackgroundSearch<S> start() {
        var background =
                new BackgroundSearch<S>(settings.cancellation == null ? new Signal() : settings.cancellation.child());
        background.start(with(next -> next.cancellation = background.signal));
        return background;
    }

    /** Searches until a goal or a limit is reached. An exception from user code reaches the caller unchanged. */
    public SearchResult<S> run() {
        return execution().run();
    }

    /**
     * Runs independent searches with the indices {@code from} up to but not including {@code to}, each with the whole
     * budget, one thread and its {@linkplain #seedOfRun own seed}. After a cancel no more of them start.
     *
     * @param results receives each result with its index, one at a time and in order, on any of the threads. With a
     *     checkpoint it must be a {@link Checkpoint.Tally}.
     * @return the seed of the set
     */
    public long runMany(long from, long to, ObjLongConsumer<? super SearchResult<S>> results) {
        Execution<S> each = execution();
        return new RunSet<>(settings, from, to, index -> each, true).run(each::fingerprint, results);
    }

    /**
     * As {@link #runMany(long, long, ObjLongConsumer)}, but each run is a search of its own, with its own problem,
     * strategy, limits, listeners and seed. This search lends only its threads, cancellation and checkpoint.
     *
     * @param searches gives the search for an index, on the thread that will run it
     * @param results with a checkpoint, a tally whose {@code toString} names the set; a file of another name is refused
     */
    public void runMany(
            long from,
            long to,
            LongFunction<? extends Search<S, ?>> searches,
            ObjLongConsumer<? super SearchResult<S>> results) {
        new RunSet<S>(settings, from, to, index -> executionOf(searches.apply(index)), false)
                .run(() -> Names.stable(results), results);
    }

    /**
     * Returns the problem, strategy and limits in words that are the same in every JVM. It scores a start state, since
     * that tells apart problems that have no name.
     */
    public String fingerprint() {
        return execution().fingerprint();
    }

    private static <S> Execution<S> executionOf(Search<S, ?> search) {
        return search.execution();
    }

    private Execution<S> execution() {
        return new Execution<>(
                problem,
                settings,
                settings.strategy != null ? settings.strategy : DefaultStrategy.of(problem, settings.threads));
    }

    private Search<S, P> withBudget(Budget budget) {
        return with(next -> next.budget = budget);
    }

    private Search<S, P> with(Consumer<Settings<S>> change) {
        return new Search<>(problem, settings.with(change));
    }
}
