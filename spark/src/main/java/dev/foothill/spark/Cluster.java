package dev.foothill.spark;

import static java.util.Objects.requireNonNull;

import dev.foothill.Restartable;
import dev.foothill.Search;
import dev.foothill.SearchResult;
import dev.foothill.experiments.Experiment;
import dev.foothill.experiments.Race;
import dev.foothill.experiments.RaceResult;
import dev.foothill.experiments.Results;
import java.io.Serializable;
import java.util.function.Supplier;
import org.apache.spark.api.java.JavaSparkContext;

/**
 * Spreads seeded runs over a Spark cluster. Each task is a range of the runs, so Spark alone places and retries them,
 * and neither the number of machines nor the loss of one changes the answer.
 *
 * <p>The searches of a job stop when Spark cancels it or kills its tasks, and when the calling thread is interrupted.
 * The call then throws.
 */
public final class Cluster {
    private static final int LEAST_DEFAULT_TASKS = 32;
    private static final int MOST_TASKS = 100_000;

    /**
     * Builds a job, on the driver and again in each task, so that problems and states need not be serializable. Write it
     * as a lambda that gives the same job each time, and that captures only serializable values, such as a file's text.
     *
     * @param <T> the type of the job
     */
    @FunctionalInterface
    public interface Recipe<T> extends Supplier<T>, Serializable {}

    /**
     * How a restart ended.
     *
     * @param <S> the type of a state
     * @param winner the result of the first climb that succeeded, or else of the earliest best one
     * @param climbs the climbs up to the first success, or all of them
     * @param steps the steps of those climbs
     * @param evaluations the evaluations of those climbs
     */
    public record Restart<S>(SearchResult<S> winner, long climbs, long steps, long evaluations) {}

    private final JavaSparkContext spark;
    private final int tasks;

    private Cluster(JavaSparkContext spark, int tasks) {
        this.spark = spark;
        this.tasks = tasks;
    }

    /** Returns a cluster that cuts a job into four tasks for each core that it has now, and at least 32. */
    public static Cluster of(JavaSparkContext spark) {
        return new Cluster(
                spark,
                Math.max(LEAST_DEFAULT_TASKS, 4 * requireNonNull(spark, "spark").defaultParallelism()));
    }

    /** Sets the number of tasks, from 1 to 100,000. A lost machine costs the tasks that it was running. */
    public Cluster tasks(int tasks) {
        if (tasks < 1 || tasks > MOST_TASKS) {
            throw new IllegalArgumentException(
                    "The number of tasks is " + tasks + "; it must be from 1 to " + MOST_TASKS + ".");
        }
        return new Cluster(spark, tasks);
    }

    /** Returns what {@link Experiment#run()} would. The experiment must have a seed. */
    public Results run(Recipe<Experiment<?, ?>> experiment) {
        int parts = (int) Math.max(1, Math.min(tasks, experiment.get().size()));
        return Tasks.run(spark, parts, experiment, (job, part) -> job.runPart(part, parts), Results::plus);
    }

    /** Returns what {@link Race#run()} would, with one Spark job for each stage. The race's experiment must have a seed. */
    public RaceResult race(Recipe<Race> race) {
        return race.get().run(stage -> run(() -> stage.of(race.get())));
    }

    /**
     * Finds what {@code randomRestart(strategy).limitClimbs(climbs)} finds under {@code seed}. A task ends at its first
     * success. The driver then repeats the winning climb from its seed, so no state is ever sent.
     *
     * @param climb the search of one climb: the problem, the inner strategy and any limits of a climb, which must count
     *     evaluations or steps and not time
     */
    public <S> Restart<S> restart(Recipe<Search<S, ? extends Restartable<S>>> climb, long seed, long climbs) {
        if (climbs < 1) {
            throw new IllegalArgumentException("The number of climbs is " + climbs + "; it must be 1 or more.");
        }
        Search<S, ?> search = climb.get();
        if (search.problem().isUnsolvable()) {
            SearchResult<S> result = search.seed(seed).run();
            return new Restart<>(result, result.runs(), result.steps(), result.evaluations());
        }
        int parts = (int) Math.min(tasks, climbs);
        Climbs all = Tasks.run(
                spark,
                parts,
                climb,
                (job, part) -> {
                    long from = climbs / parts * part + Math.min(part, climbs % parts);
                    return Climbs.run(job, seed, from, from + climbs / parts + (part < climbs % parts ? 1 : 0));
                },
                Climbs::then);
        return new Restart<>(all.repeatWinner(search), all.count(), all.steps(), all.evaluations());
    }
}
