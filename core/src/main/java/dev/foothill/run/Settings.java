package dev.foothill.run;

import dev.foothill.Progress;
import dev.foothill.Search;
import dev.foothill.SearchStrategy;
import dev.foothill.budget.Budget;
import dev.foothill.checkpoint.CheckpointOptions;
import dev.foothill.convention.Costs;
import dev.foothill.convention.Words;
import dev.foothill.parallel.Signal;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What a {@link Search} was told. Only a fresh copy is ever changed. */
public final class Settings<S> implements Cloneable {
    /** A listener, and when to call it. */
    public record Listener<S>(Progress.Event event, Consumer<? super Progress<S>> action) {}

    public @Nullable SearchStrategy<? super S, ?> strategy;
    public boolean seeded;
    public long seed;
    public @Nullable S start;
    public List<S> otherStarts = List.of();

    /** The most states to return, or 0 if that is not set. */
    public int keepBest;

    public Budget budget = Budget.UNBOUNDED;

    /** The evaluations and the time that may pass with no better state. */
    public Budget stall = Budget.UNBOUNDED;

    public double targetCost = Double.NEGATIVE_INFINITY;
    public @Nullable Signal cancellation;
    public List<Listener<S>> listeners = List.of();
    public boolean keepPath;
    public boolean checkEveryMove;
    public int threads = 1;
    public @Nullable Executor executor;
    public @Nullable CheckpointOptions checkpoint;

    /** Returns a copy to which {@code change} has been made. */
    @SuppressWarnings("unchecked")
    public Settings<S> with(Consumer<Settings<S>> change) {
        try {
            var copy = (Settings<S>) clone();
            change.accept(copy);
            return copy;
        } catch (CloneNotSupportedException e) {
            throw new AssertionError(e);
        }
    }

    /** Returns the seed, or else a random one that is small enough to be typed, and to survive JSON readers. */
    public long seedOrRandom() {
        return seeded ? seed : ThreadLocalRandom.current().nextLong(1L << 40);
    }

    boolean isTimed() {
        return budget.nanos() != Budget.ANY || stall.nanos() != Budget.ANY;
    }

    String limitsInWords() {
        return inWords(budget.evaluations(), " evaluations")
                + inWords(budget.steps(), " steps")
                + inWords(budget.nanos(), " ns")
                + inWords(stall.evaluations(), " evaluations of stalling")
                + inWords(stall.nanos(), " ns of stalling")
                + (Costs.isValid(targetCost) ? ", target " + Words.number(targetCost) : "");
    }

    private static String inWords(long limit, String unit) {
        return limit == Budget.ANY ? "" : ", " + limit + unit;
    }
}
