package dev.foothill;

import dev.foothill.convention.Costs;
import dev.foothill.convention.Words;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What a {@link Search} was told. Only a fresh copy is ever changed. */
final class Settings<S> implements Cloneable {
    record Listener<S>(Progress.Event event, Consumer<? super Progress<S>> action) {}

    @Nullable
    SearchStrategy<? super S, ?> strategy;

    boolean seeded;
    long seed;

    @Nullable
    S start;

    Allowance budget = Allowance.UNBOUNDED;
    long stallEvaluations = Allowance.ANY;
    long stallNanos = Allowance.ANY;
    double targetCost = Double.NEGATIVE_INFINITY;

    @Nullable
    Signal cancellation;

    List<Listener<S>> listeners = List.of();
    boolean keepPath;
    boolean checkEveryMove;
    int threads = 1;

    @Nullable
    Executor executor;

    @Nullable
    Checkpoint checkpoint;

    String limitsInWords() {
        return inWords(budget.evaluations(), " evaluations")
                + inWords(budget.steps(), " steps")
                + inWords(budget.nanos(), " ns")
                + inWords(stallEvaluations, " evaluations of stalling")
                + inWords(stallNanos, " ns of stalling")
                + (Costs.isValid(targetCost) ? ", target " + Words.number(targetCost) : "");
    }

    private static String inWords(long limit, String unit) {
        return limit == Allowance.ANY ? "" : ", " + limit + unit;
    }

    @SuppressWarnings("unchecked")
    Settings<S> copy() {
        try {
            return (Settings<S>) clone();
        } catch (CloneNotSupportedException e) {
            throw new AssertionError(e);
        }
    }
}
