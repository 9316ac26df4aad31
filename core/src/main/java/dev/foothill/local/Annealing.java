package dev.foothill.local;

import static java.util.Objects.requireNonNull;

import dev.foothill.GeneralStrategy;
import dev.foothill.Landscape;
import dev.foothill.SearchContext;
import dev.foothill.convention.Words;
import dev.foothill.run.CursorWalk;
import dev.foothill.run.DefaultLimits;
import dev.foothill.run.Migrating;
import dev.foothill.run.Run;
import dev.foothill.run.Stages;
import dev.foothill.run.WeightedCursor;
import java.util.Locale;
import java.util.Objects;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;

/**
 * Simulated annealing (Kirkpatrick, Gelatt and Vecchi, 1983): draw a move, and make it with probability
 * exp(-delta / temperature), while the temperature falls over the budget.
 *
 * <p>By default it spends a few percent of the budget on descents and on measuring the moves around their ends, and then
 * steers the temperature by the uphill moves that are made. On vectors and on mixtures of neighbourhoods it also learns
 * which moves to draw. The result's {@code tuning()} gives the first and the last temperature.
 */
@SuppressWarnings("exports") // Migrating is a mark with no methods.
public final class Annealing implements GeneralStrategy, Migrating {
    private static final double HOPEFUL_PART = 0.8;

    private final @Nullable DoubleUnaryOperator schedule;

    Annealing() {
        this(null);
    }

    private Annealing(@Nullable DoubleUnaryOperator schedule) {
        this.schedule = schedule;
    }

    /** Cools geometrically from {@code first} to {@code last}, both above 0. Equal values hold the temperature. */
    public Annealing temperatures(double first, double last) {
        if (!(last > 0 && first >= last && Double.isFinite(first))) {
            throw new IllegalArgumentException("The temperatures are " + first + " and " + last
                    + "; they must be finite and above 0, and the first at least the last.");
        }
        return new Annealing(progress -> first * Calibration.power(last / first, progress));
    }

    /** Takes the temperature, 0 or more, from a function of the used part of the budget, which runs from 0 to 1. */
    public Annealing schedule(DoubleUnaryOperator temperatureAtProgress) {
        return new Annealing(Objects.requireNonNull(temperatureAtProgress));
    }

    @Override
    public void search(Landscape<?> problem, SearchContext<Object> context) {
        Run<Object> run = Run.of(context);
        CursorWalk<Object> walk = run.walk();
        DefaultLimits.forRandomMoves(run, walk);
        Metropolis metropolis = Metropolis.of(walk);
        Cooling own = schedule == null ? new Cooling(walk, run) : null;
        var hardWeight = new PenaltyWeights(walk, own != null ? own.violationStep() : 1);
        long dueAt = 0;
        for (double climb = 0; climb != Metropolis.ENDED; ) {
            walk.migrate();
            double progress = context.progress();
            if (own != null && progress > HOPEFUL_PART && isStuckInfeasible(run, walk)) {
                run.guideBy(WeightedCursor.VIOLATION);
                Stages.run(run, this, problem, 1);
                return;
            }
            double temperature = own != null
                    ? own.temperature(progress, climb)
                    : requireValid(requireNonNull(schedule).applyAsDouble(progress));
            if (run.evaluations() >= dueAt) { // A step reads all rules, which can be more work than a batch.
                hardWeight.adapt(temperature, progress);
                dueAt = run.evaluations() + hardWeight.interval() / 4;
            }
            climb = metropolis.climb(walk, temperature, Math.min(batch(context), hardWeight.interval()));
        }
    }

    /** Weights that adapt lead to a feasible state if there is one, but not to the least violation if there is none. */
    private static boolean isStuckInfeasible(Run<?> run, CursorWalk<?> walk) {
        return walk.cursor() instanceof WeightedCursor
                && !run.bestScore().isFeasible()
                && run.guidingLevel() != WeightedCursor.VIOLATION
                && run.meter().canContinue();
    }

    /** Returns the moves between two looks at the budget: few at first, in case each is slow. */
    static long batch(SearchContext<?> context) {
        return Math.min(4096, 1 + context.evaluations() / 128);
    }

    private static double requireValid(double temperature) {
        if (!(temperature >= 0 && Double.isFinite(temperature))) {
            throw new IllegalArgumentException(
                    "The schedule gave the temperature " + temperature + "; it must be finite and 0 or more.");
        }
        return temperature;
    }

    @Override
    public String toString() {
        DoubleUnaryOperator given = schedule;
        return "simulated annealing"
                + Words.settings(
                        given == null
                                ? ""
                                : DoubleStream.of(0, 0.25, 0.5, 0.75, 1)
                                        .mapToObj(progress ->
                                                String.format(Locale.ROOT, "%.4g", given.applyAsDouble(progress)))
                                        .collect(Collectors.joining(" ", "temperatures ", "")));
    }
}
