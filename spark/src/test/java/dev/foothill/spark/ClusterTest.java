package dev.foothill.spark;

import static dev.foothill.local.LocalSearch.annealing;
import static dev.foothill.local.LocalSearch.randomRestart;
import static dev.foothill.local.LocalSearch.steepestDescent;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.foothill.LambdaProblem.RandomStart;
import dev.foothill.Problem;
import dev.foothill.Search;
import dev.foothill.SearchResult;
import dev.foothill.SearchStrategy;
import dev.foothill.experiments.Experiment;
import dev.foothill.experiments.Race;
import dev.foothill.experiments.RaceResult;
import dev.foothill.experiments.Results;
import dev.foothill.queens.Queens;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import org.apache.spark.SparkConf;
import org.apache.spark.TaskContext;
import org.apache.spark.api.java.JavaSparkContext;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

class ClusterTest {
    private static final AtomicBoolean INTERRUPTED = new AtomicBoolean();
    private static final Semaphore STARTED = new Semaphore(0);
    private static final Semaphore STOPPED = new Semaphore(0);
    private static JavaSparkContext spark;
    private static Cluster cluster;

    @BeforeAll
    static void startSpark() {
        spark = new JavaSparkContext(new SparkConf()
                .setAppName("test")
                .set("spark.serializer", "org.apache.spark.serializer.KryoSerializer")
                .set("spark.driver.maxResultSize", "300k"));
        cluster = Cluster.of(spark).tasks(7);
    }

    @AfterAll
    static void stopSpark() {
        spark.close();
    }

    private static Experiment<?, ?> experiment() {
        return Experiment.on("8", Queens.byColumn(8))
                .instance("10", Queens.byColumn(10))
                .strategy("descent", steepestDescent())
                .strategy("annealing", annealing())
                .budget(search -> search.limitEvaluations(2000))
                .runs(101)
                .seed(5);
    }

    /** Many states tie, and the cheapest break a hard rule. */
    private static RandomStart<Integer> bumpy() {
        return Problem.<Integer>of(
                        random -> random.nextInt(1_000_000), x -> x * 79 % 101 / 7.0, x -> List.of(x + 1, x + 2))
                .withViolation(x -> x * 79 % 101 < 3 ? 1 : 0);
    }

    private static String withoutTimes(Results results) {
        return results.toJson().replaceAll("\"nanoseconds\":\\{[^}]*}", "");
    }

    private static <S> void assertSame(Cluster.Restart<S> onSpark, Search<S, ?> onThreads) {
        SearchResult<S> expected = onThreads.threads(2).run();
        assertThat(onSpark.winner().best()).isEqualTo(expected.best());
        assertThat(onSpark.winner().isSolved()).isEqualTo(expected.isSolved());
        assertThat(List.of(onSpark.climbs(), onSpark.steps(), onSpark.evaluations()))
                .containsExactly(expected.runs(), expected.steps(), expected.evaluations());
    }

    @Test
    void anExperimentGivesWhatThreadsGive() {
        assertThat(withoutTimes(cluster.run(ClusterTest::experiment)))
                .isEqualTo(withoutTimes(experiment().threads(2).run()));
    }

    @Test
    void aRaceGivesWhatThreadsGive() {
        Cluster.Recipe<Experiment<?, ?>> candidates = () -> Experiment.on("8", Queens.byColumn(8))
                .instance("9", Queens.byColumn(9))
                .instance("10", Queens.byColumn(10))
                .strategies("descent", 6, ranges -> steepestDescent().sideways(ranges.integer("sideways", 0, 50)))
                .runs(5)
                .seed(3);

        RaceResult onSpark = cluster.race(() -> Race.of(candidates.get()).limitRuns(150));
        RaceResult onThreads =
                Race.of(candidates.get().threads(2)).limitRuns(150).run();

        assertThat(onSpark.report().toString()).containsPattern("descent \\(sideways=0\\) .* yes");
        assertThat(onSpark.report().parts().get(0))
                .isEqualTo(onThreads.report().parts().get(0));
        assertThat(withoutTimes(onSpark.heldOut())).isEqualTo(withoutTimes(onThreads.heldOut()));
    }

    @Test
    void aTaskThatWasInterruptedIsRepeatedAndNotCountedInPart() {
        Results results = cluster.run(() -> experiment().onProgress(done -> {
            if (TaskContext.getPartitionId() == 6 && !INTERRUPTED.getAndSet(true)) {
                Thread.currentThread().interrupt();
            }
        }));

        assertThat(INTERRUPTED).isTrue();
        assertThat(withoutTimes(results)).isEqualTo(withoutTimes(experiment().run()));
    }

    @Test
    void aRestartEndsAtTheSameSolutionAsOnThreads() {
        for (int size : new int[] {3, 8, 16, 24}) {
            assertSame(
                    cluster.restart(() -> Search.of(Queens.byColumn(size)).using(steepestDescent()), size, 90),
                    Search.of(Queens.byColumn(size))
                            .using(randomRestart(steepestDescent()).limitClimbs(90))
                            .seed(size));
        }
    }

    @Test
    void withNoGoalARestartPicksTheSameBestClimbAsOnThreads() {
        assertSame(
                cluster.restart(
                        () -> Search.of(bumpy()).using(steepestDescent()).limitSteps(2), 1, 300),
                Search.of(bumpy())
                        .using(randomRestart(steepestDescent()).limitClimbs(300).limitStepsPerClimb(2))
                        .seed(1));
    }

    @Test
    void theBudgetOfAClimbIsItsShareOfTheBudgetOnThreads() {
        assertSame(
                cluster.restart(
                        () -> Search.of(Queens.byColumn(30)).using(annealing()).limitEvaluations(1500), 2, 16),
                Search.of(Queens.byColumn(30))
                        .using(randomRestart(annealing()).limitClimbs(16))
                        .limitEvaluations(16 * 1500)
                        .seed(2));
    }

    @Test
    void climbsThatTimeEndsAreRefused() {
        assertThatThrownBy(() -> cluster.restart(
                        () -> Search.of(bumpy()).using(annealing()).limit(Duration.ZERO), 1, 1))
                .hasMessageContaining("limit the evaluations or the steps");
    }

    @Test
    void manyInstancesInManyTasksStayWithinASmallLimitOnResults() {
        Cluster.Recipe<Experiment<?, ?>> wide = () -> {
            var experiment = Experiment.on("0", Queens.byColumn(6)).strategy("descent", steepestDescent());
            for (int i = 1; i < 500; i++) {
                experiment = experiment.instance("" + i, Queens.byColumn(6));
            }
            return experiment.runs(2).seed(1);
        };

        assertThat(cluster.run(wide).summaries())
                .hasToString(wide.get().run().summaries().toString());
    }

    /** Searches until it is cancelled, and tells when it begins and ends. */
    private static SearchStrategy<Object, Object> endless() {
        return (problem, context) -> {
            context.walk();
            STARTED.release();
            while (context.isRunning()) {
                LockSupport.parkNanos(1_000_000);
            }
            STOPPED.release();
        };
    }

    private static void assertBothSearchesStop(Runnable job, Consumer<Thread> cancel) throws InterruptedException {
        var call = new FutureTask<>(
                () -> {
                    spark.setJobGroup("endless", "a job that only a cancel ends");
                    job.run();
                },
                "finished");
        var driver = new Thread(call);
        driver.start();
        assertThat(STARTED.tryAcquire(2, 1, TimeUnit.MINUTES)).isTrue();

        cancel.accept(driver);

        assertThat(STOPPED.tryAcquire(2, 1, TimeUnit.MINUTES)).isTrue();
        assertThatThrownBy(call::get).isInstanceOf(ExecutionException.class);
    }

    @Test
    void cancellingTheJobGroupStopsAnExperimentOnAllItsThreads() throws InterruptedException {
        assertBothSearchesStop(
                () -> cluster.tasks(1)
                        .run(() -> Experiment.on("bumpy", bumpy())
                                .strategy("endless", endless())
                                .threads(2)
                                .seed(1)),
                driver -> spark.cancelJobGroup("endless"));
    }

    @Test
    void cancellingAllJobsOrInterruptingTheDriverStopsARestart() throws InterruptedException {
        Runnable restart =
                () -> cluster.tasks(2).restart(() -> Search.of(bumpy()).using(endless()), 1, 100);

        assertBothSearchesStop(restart, driver -> spark.cancelAllJobs());
        assertBothSearchesStop(restart, Thread::interrupt);
    }
}
