package dev.foothill.experiments;

import static java.util.Objects.requireNonNull;

import dev.foothill.Cancellation;
import dev.foothill.Checkpoint;
import dev.foothill.Landscape;
import dev.foothill.Search;
import dev.foothill.SearchStrategy;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Executor;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntToLongFunction;
import java.util.function.LongConsumer;
import java.util.function.UnaryOperator;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/**
 * Runs each strategy on each instance over many seeds, under one budget:
 *
 * <pre>{@code
 * Results results = Experiment.on("mine", problem)
 *         .strategy("descent", steepestDescent())
 *         .strategy("annealing", annealing())
 *         .budget(search -> search.limitEvaluations(100_000))
 *         .runs(200).seed(1).run();
 * }</pre>
 *
 * <p>An experiment is an immutable value. Run i of every strategy on every instance has the seed
 * {@link Search#seedOfRun seedOfRun(seed, i)}, so it can be repeated on its own. Unless time or memory limits the runs,
 * all results but the times are the same on any number of threads.
 *
 * @param <S> the type of a state
 * @param <P> the type of the instances, which decides the strategies that compile
 */
public final class Experiment<S, P extends Landscape<S>> {
    private static final long MOST_RUNS = 1_000_000_000;
    private static final int MOST_STRATEGIES = 100;
    private static final int MOST_INSTANCES = 10_000;
    private static final int MOST_HYPERCUBES = 50;

    /** What an experiment was told. Only a fresh copy is ever changed. */
    private static final class Plan<S, P extends Landscape<S>> implements Cloneable {
        Named<P> instances = new Named<>("instances", MOST_INSTANCES);
        Named<BiFunction<String, P, Search<S, ?>>> strategies = new Named<>("strategies", MOST_STRATEGIES);
        Map<String, Map<String, Number>> parameters = Map.of();
        IntToLongFunction firstSeedOfInstance = instance -> 0;
        UnaryOperator<Search<S, ?>> budget = UnaryOperator.identity();
        UnaryOperator<Search<S, P>> threads = UnaryOperator.identity();
        long runs = 100;
        long curves = 25;
        LongConsumer progress = done -> {};

        @Nullable
        Long seed;

        @Nullable
        Cancellation cancellation;

        @Nullable
        Checkpoint checkpoint;

        @SuppressWarnings("unchecked")
        Plan<S, P> copy() {
            try {
                return (Plan<S, P>) clone();
            } catch (CloneNotSupportedException e) {
                throw new AssertionError(e);
            }
        }
    }

    private final Plan<S, P> plan;

    private Experiment(Plan<S, P> plan) {
        this.plan = plan;
    }

    /** Returns an experiment on one instance, with 100 runs, a random seed, one thread and no strategy yet. */
    public static <S, P extends Landscape<S>> Experiment<S, P> on(String name, P problem) {
        return new Experiment<S, P>(new Plan<>()).instance(name, problem);
    }

    /** Adds an instance; there can be 10,000. */
    public Experiment<S, P> instance(String name, P problem) {
        requireNonNull(problem, "problem");
        return with(next -> next.instances = plan.instances.plus(name, problem));
    }

    /** Adds a strategy; there can be 100. */
    public Experiment<S, P> strategy(String name, SearchStrategy<? super S, ? super P> strategy) {
        requireNonNull(strategy, "strategy");
        return search(name, (instance, problem) -> Search.<S, P>of(problem).using(strategy));
    }

    /**
     * Adds {@code count} variants of a strategy whose settings are spread over ranges, or fewer if the ranges hold fewer.
     * Each is named for its values, as in {@code tabu (tenure=7)}:
     *
     * <pre>{@code
     * experiment.strategies("tabu", 10, ranges -> tabuSearch(ranges.integer("tenure", 1, 50)))
     * }</pre>
     */
    public Experiment<S, P> strategies(
            String name, int count, Function<Parameters, SearchStrategy<? super S, ? super P>> variant) {
        requireNonNull(name, "name");
        inRange("number of variants", count, 1, MOST_STRATEGIES);
        Experiment<S, P> all = this;
        Map<String, Map<String, Number>> added = new HashMap<>();
        // Small ranges of whole numbers give some variants twice, so it may take several hypercubes.
        for (int draw = 0; draw < MOST_HYPERCUBES * count && added.size() < count; draw++) {
            var parameters = new Parameters(draw, count);
            SearchStrategy<? super S, ? super P> strategy = variant.apply(parameters);
            String fullName = name + " " + parameters;
            if (added.putIfAbsent(fullName, parameters.values()) == null) {
                all = all.strategy(fullName, strategy);
            }
        }
        added.putAll(plan.parameters);
        return all.with(next -> next.parameters = added);
    }

    /**
     * Adds a strategy as a function from an instance's name and problem to its search. So the strategy, the start or the
     * target cost can depend on the instance, or be left to the default.
     */
    public Experiment<S, P> search(String name, BiFunction<String, P, Search<S, ?>> search) {
        requireNonNull(search, "search");
        return with(next -> next.strategies = plan.strategies.plus(name, search));
    }

    /**
     * Sets the limits of each run, such as {@code search -> search.limitEvaluations(10_000)}. By default each strategy
     * has its own default limit. The seed, threads, cancellation and checkpoint are the experiment's.
     */
    public Experiment<S, P> budget(UnaryOperator<Search<S, ?>> limits) {
        return with(next -> next.budget = requireNonNull(limits, "limits"));
    }

    /** Sets the runs of each strategy on each instance, up to a billion. */
    public Experiment<S, P> runs(long runs) {
        return with(next -> next.runs = inRange("number of runs", runs, 1, MOST_RUNS));
    }

    /** Sets the seed. */
    public Experiment<S, P> seed(long seed) {
        return with(next -> next.seed = seed);
    }

    /** Sets how many of the first runs are followed by a listener for the convergence curves. The default is 25. */
    public Experiment<S, P> curves(int runs) {
        return with(next -> next.curves = inRange("number of runs with a curve", runs, 0, 1000));
    }

    /** Shares the runs among so many threads, as {@link Search#threads(int)} describes. */
    public Experiment<S, P> threads(int threads) {
        return withThreads(search -> search.threads(threads));
    }

    /** As {@link #threads(int)}, but borrows all threads besides the caller's from {@code executor}. */
    public Experiment<S, P> threads(int threads, Executor executor) {
        return withThreads(search -> search.threads(threads, executor));
    }

    private Experiment<S, P> withThreads(UnaryOperator<Search<S, P>> threads) {
        var unused = threads.apply(anySearch()); // Refuses a bad number where it is set.
        return with(next -> next.threads = threads);
    }

    /** Lets {@code cancellation} end the experiment, as an interrupt does. The results then hold the finished runs. */
    public Experiment<S, P> cancelWith(Cancellation cancellation) {
        return with(next -> next.cancellation = requireNonNull(cancellation, "cancellation"));
    }

    /** Saves the statistics of the finished runs in {@code file} every 2 seconds and at the end, and resumes from it. */
    public Experiment<S, P> checkpoint(Path file) {
        return checkpoint(Checkpoint.at(file));
    }

    /**
     * Saves the finished runs, and resumes after them with the seed that they had. The results equal those of an
     * uninterrupted experiment, also if the runs have been raised since. A file of another experiment is refused;
     * to notice a changed lambda, one saved run of each strategy on each instance is repeated, where that is affordable.
     */
    public Experiment<S, P> checkpoint(Checkpoint checkpoint) {
        return with(next -> next.checkpoint = requireNonNull(checkpoint, "checkpoint"));
    }

    /** Tells {@code progress} the number of finished runs after each, one call at a time, on any of the threads. */
    public Experiment<S, P> onProgress(LongConsumer progress) {
        return with(next -> next.progress = requireNonNull(progress, "progress"));
    }

    /** Returns the number of runs in all: instances times strategies times runs. */
    public long size() {
        return plan.runs * plan.instances.size() * plan.strategies.size();
    }

    /** Carries out all runs. An exception from user code reaches the caller unchanged. */
    public Results run() {
        return run(0, size());
    }

    /**
     * Carries out one of so many equal parts of the runs, for spreading an experiment over machines. The parts, from 0,
     * {@linkplain Results#plus add up} to just what {@link #run()} gives. A part holds only the summaries that it has
     * runs for, so its size follows its runs and not the whole experiment.
     */
    public Results runPart(int part, int parts) {
        inRange("part", part, 0, inRange("number of parts", parts, 1, Integer.MAX_VALUE) - 1);
        if (plan.seed == null) {
            throw new IllegalStateException("The experiment has no seed, so its parts would not fit; call seed(...).");
        }
        if (plan.checkpoint != null) {
            throw new IllegalStateException("The parts of an experiment cannot share a checkpoint; leave it out.");
        }
        return run(startOf(part, parts), startOf(part + 1L, parts));
    }

    private long startOf(long part, int parts) {
        return size() / parts * part + Math.min(part, size() % parts);
    }

    private Results run(long from, long to) {
        if (plan.strategies.size() == 0) {
            throw new IllegalStateException("The experiment has no strategy; add one with strategy(name, strategy).");
        }
        int names = List.of(plan.instances.names(), plan.strategies.names()).hashCode();
        var design = new Design(plan.instances.size() * plan.strategies.size(), plan.runs, names);
        List<Cell<S>> cells = LongStream.range(from, to)
                .limit(design.cells())
                .mapToObj(run -> cell((int) (run % design.cells())))
                .toList();
        Search<S, P> host = plan.threads.apply(anySearch());
        if (plan.cancellation != null) {
            host = host.cancelWith(plan.cancellation);
        }
        return new Rounds<>(host, design, cells, from, plan.seed, plan.progress).run(to, plan.checkpoint);
    }

    private Cell<S> cell(int index) {
        int instance = index / plan.strategies.size();
        int strategy = index % plan.strategies.size();
        String name = plan.instances.names().get(instance);
        Search<S, ?> search = plan.strategies
                .values()
                .get(strategy)
                .apply(name, plan.instances.values().get(instance));
        long curves = instance < Results.MOST_CHARTED_INSTANCES ? plan.curves : 0;
        return new Cell<>(
                index,
                name,
                plan.strategies.names().get(strategy),
                plan.budget.apply(search),
                plan.firstSeedOfInstance.applyAsLong(instance),
                curves);
    }

    List<String> instanceNames() {
        return plan.instances.names();
    }

    List<String> strategyNames() {
        return plan.strategies.names();
    }

    Map<String, Number> parametersOf(String strategy) {
        return plan.parameters.getOrDefault(strategy, Map.of());
    }

    boolean hasCheckpoint() {
        return plan.checkpoint != null;
    }

    /** Keeps the instances and strategies at these places, and counts progress from {@code runsBefore}. */
    Experiment<S, P> only(List<Integer> instances, List<Integer> strategies, long runsBefore) {
        return with(next -> {
            next.instances = plan.instances.at(instances);
            next.strategies = plan.strategies.at(strategies);
            next.progress = done -> plan.progress.accept(runsBefore + done);
        });
    }

    /** Gives each instance one run with a seed of its own: the first has that of run {@code first}, and so on. */
    Experiment<S, P> asBlocks(long first) {
        return runs(1).curves(0).with(next -> next.firstSeedOfInstance = instance -> first + instance);
    }

    private Search<S, P> anySearch() {
        return Search.of(plan.instances.values().get(0));
    }

    private Experiment<S, P> with(Consumer<Plan<S, P>> change) {
        Plan<S, P> next = plan.copy();
        change.accept(next);
        return new Experiment<>(next);
    }

    static long inRange(String what, long value, long least, long most) {
        if (value < least || value > most) {
            throw new IllegalArgumentException("The " + what + " is " + value + "; it must be "
                    + (most == Long.MAX_VALUE ? least + " or more." : "from " + least + " to " + most + "."));
        }
        return value;
    }
}
