package dev.foothill;

import static dev.foothill.local.LocalSearch.annealing;
import static dev.foothill.local.LocalSearch.islands;
import static dev.foothill.local.LocalSearch.iteratedLocalSearch;
import static dev.foothill.local.LocalSearch.lateAcceptance;
import static dev.foothill.local.LocalSearch.tabuSearch;
import static org.assertj.core.api.Assertions.assertThat;

import dev.foothill.evolution.Encoding;
import dev.foothill.evolution.Genetic;
import dev.foothill.vector.VectorProblem;
import dev.foothill.vector.Vectors;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

@Timeout(60)
class IslandsTest {
    private static final VectorProblem ORDERS = Vectors.permutations(25).minimize(order -> order.dot(i -> i * i % 17));

    static List<SearchStrategy<Object, ? super VectorProblem>> strategies() {
        return List.of(annealing(), lateAcceptance(), tabuSearch(), iteratedLocalSearch(), Genetic.genetic());
    }

    @ParameterizedTest
    @MethodSource("strategies")
    void aSeedGivesOneAnswerOnAnyNumberOfThreads(SearchStrategy<Object, ? super VectorProblem> strategy) {
        var search = Search.of(ORDERS).using(islands(3, strategy)).seed(1).limitEvaluations(15_000);
        SearchResult<?> alone = search.run();
        var toTarget = search.limitEvaluations(60_000).targetCost(alone.cost() + 60);

        assertThat(alone.evaluations()).isBetween(14_000L, 15_000L);
        for (int threads : new int[] {2, 5}) {
            assertThat(Contender.essence(search.threads(threads).run())).isEqualTo(Contender.essence(alone));
            assertThat(Contender.essence(toTarget.threads(threads).run())).isEqualTo(Contender.essence(toTarget.run()));
        }
    }

    /** No operator leaves the thousand of a member, so only an exchange can bring all islands to the lowest. */
    @Test
    void everyPopulationTakesInTheBestMember() {
        var apart = Problem.<Integer>sampled(random -> 1000 * random.nextInt(1000), n -> n, (n, random) -> n);
        var encoding = Encoding.<Integer>ofStates(
                (child, mates, random) -> child, (n, random) -> n - n % 1000 + random.nextInt(1000));
        Map<Long, Integer> lastThousand = new HashMap<>();

        var result = Search.of(apart)
                .using(islands(4, Genetic.genetic().population(4).elites(1).over(encoding)))
                .seed(1)
                .limitEvaluations(8_000)
                .on(Progress.Event.STEP, now -> lastThousand.put(now.run(), now.state() / 1000))
                .run();

        assertThat(result.runs()).isEqualTo(4);
        assertThat(lastThousand.values()).hasSize(4).containsOnly(result.best() / 1000);
    }

    /** No move leaves the thousand that a walk starts in, so only an exchange can bring all islands to the lowest. */
    @ParameterizedTest
    @MethodSource("walks")
    void everyIslandEndsWhereTheBestOneStarted(GeneralStrategy strategy) {
        var apart = Problem.<Integer>sampled(
                random -> 1000 * random.nextInt(1000), n -> n, (n, random) -> n - n % 1000 + random.nextInt(1000));
        Map<Long, Integer> lastThousand = new HashMap<>();

        var result = Search.of(apart)
                .using(islands(4, strategy))
                .seed(1)
                .limitEvaluations(40_000)
                .on(Progress.Event.STEP, now -> lastThousand.put(now.run(), now.state() / 1000))
                .run();

        assertThat(result.runs()).isEqualTo(4);
        assertThat(lastThousand.values()).hasSize(4).containsOnly(result.best() / 1000);
    }

    static List<GeneralStrategy> walks() {
        return List.of(annealing().temperatures(300, 300), tabuSearch());
    }

    @Test
    void noMoreIslandsWorkAtOnceThanThereAreThreads() {
        var working = new AtomicInteger();
        var most = new AtomicInteger();
        var problem = Vectors.bits(20).minimize(bits -> {
            most.accumulateAndGet(working.incrementAndGet(), Math::max);
            LockSupport.parkNanos(1000);
            working.decrementAndGet();
            return (double) bits.sum();
        });

        Search.of(problem)
                .using(islands(6, tabuSearch()))
                .limitEvaluations(6000)
                .run();

        assertThat(most).hasValue(1);
    }

    @Test
    void underATimeLimitTheDefaultWorksOnEveryThread() {
        Set<Thread> seen = ConcurrentHashMap.newKeySet();
        var everyThread = new CountDownLatch(3);
        var problem = Vectors.bits(200)
                .minimize(bits -> {
                    if (seen.add(Thread.currentThread())) {
                        everyThread.countDown();
                    }
                    return (double) bits.sum();
                })
                .withGoal(bits -> everyThread.getCount() == 0);

        var result = Search.of(problem).threads(3).limit(Duration.ofSeconds(50)).run();

        assertThat(result.isSolved()).isTrue();
        assertThat(result.runs()).isEqualTo(3);
        assertThat(result.strategy()).startsWith("simulated annealing");
    }

    @Test
    void aCheckpointCarriesTheBestStateAndTheWorkOver(@TempDir Path folder) {
        var search = Search.of(ORDERS).using(islands(2, annealing())).seed(1).checkpoint(folder.resolve("islands"));
        var first = search.limitEvaluations(5000).run();
        List<Object> starts = new ArrayList<>();

        var second = search.limitEvaluations(5100)
                .threads(2)
                .on(Progress.Event.START, now -> starts.add(now.state()))
                .run();

        assertThat(starts).containsExactly(first.best(), first.best());
        assertThat(second.evaluations()).isEqualTo(5100);
        assertThat(second.cost()).isLessThanOrEqualTo(first.cost());
    }
}
