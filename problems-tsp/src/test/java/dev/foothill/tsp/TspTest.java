package dev.foothill.tsp;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.foothill.Progress;
import dev.foothill.Search;
import dev.foothill.SearchStrategy;
import dev.foothill.evolution.Genetic;
import dev.foothill.local.LocalSearch;
import dev.foothill.testkit.ProblemCheck;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class TspTest {
    private static final List<SearchStrategy<Object, ? super Tsp>> STRATEGIES = List.of(
            LocalSearch.steepestDescent(),
            LocalSearch.firstImprovement(),
            LocalSearch.annealing(),
            LocalSearch.lateAcceptance(),
            LocalSearch.tabuSearch(),
            LocalSearch.iteratedLocalSearch(),
            LocalSearch.beamSearch(2),
            Genetic.genetic());

    @Property(seed = "1", tries = 200)
    void theDefaultSearchFindsTheOptimumOfASmallInstance(
            @ForAll @IntRange(min = 1, max = 10) int n, @ForAll long seed) {
        Tsp tsp = Cities.anyForm(n, seed);

        assertThat(Search.of(tsp).seed(seed).run().cost()).isCloseTo(Cities.optimum(tsp), within(1e-6));
    }

    private static List<Tsp> forms(int n) {
        Tsp plane = Tsp.of(Cities.points(n, 2, 1000, n), Metric.EUC_2D);
        Tsp oneWay = Tsp.ofMatrix(Cities.oneWay(n, 2));
        return List.of(plane, plane.withOpenEnds(), plane.withStart(n / 2).withEnd(0), oneWay, oneWay.withEnd(0));
    }

    @ParameterizedTest
    @EnumSource
    void everyStrategyHandlesOneToFourCities(Tsp.Moves moves) {
        for (int n = 1; n <= 4; n++) {
            for (Tsp tsp : forms(n)) {
                for (var strategy : STRATEGIES) {
                    var search = Search.of(tsp.withMoves(moves))
                            .using(strategy)
                            .seed(1)
                            .limitEvaluations(300);

                    assertThat(search.run().cost()).as("%s, %s", tsp, strategy).isEqualTo(Cities.optimum(tsp));
                }
            }
        }
    }

    @ParameterizedTest
    @EnumSource
    void everyStrategyImprovesOnARandomTour(Tsp.Moves moves) {
        for (Tsp tsp : forms(20)) {
            Tour start = Cities.shuffled(tsp, new Random(1));
            for (var strategy : STRATEGIES) {
                var search = Search.of(tsp.withMoves(moves))
                        .using(strategy)
                        .startingFrom(start)
                        .seed(1)
                        .limitEvaluations(2000);

                assertThat(search.run().cost()).as("%s, %s", tsp, strategy).isLessThan(0.9 * tsp.length(start));
            }
        }
    }

    @Test
    void aHiddenOneWayRingIsFoundBehindTollsForEachCity() {
        int n = 150;
        var random = new Random(1);
        double[][] roads = Cities.points(n, n, 1000, 1);
        int[] tolls = random.ints(n, 0, 100_000).toArray();

        Tsp tsp = Tsp.ofOneWay(n, (a, b) -> tolls[b] + (b == (a + 7) % n ? 0 : 1 + roads[a][b]));

        assertThat(Search.of(tsp).seed(1).limitEvaluations(20_000).run().cost())
                .isEqualTo(IntStream.of(tolls).sum());
    }

    @Test
    void aKickTurnsAOneWayTourRoundIfTheOtherWayIsShorter() {
        int n = 40;
        Tsp ring = Tsp.ofOneWay(n, (a, b) -> b == (a + 1) % n ? 10 : a == (b + 1) % n ? 9 : 1000);

        var search = Search.of(ring)
                .using(LocalSearch.iteratedLocalSearch())
                .startingFrom(ring.tour(IntStream.range(0, n).toArray()));

        assertThat(search.seed(1).limitEvaluations(20_000).run().cost()).isEqualTo(9 * n);
    }

    @Test
    void aLargeOneWayFunctionIsFollowedInItsDirection() {
        int n = 2001;
        Tsp tsp = Tsp.ofOneWay(n, (a, b) -> a - b + (a < b ? n : 0));

        assertThat(tsp.initialState(new Random(1)).toArray()).startsWith(0, n - 1, n - 2);
    }

    @Test
    void theEndsDecideHowATourIsListedAndMeasured() {
        Tsp line = Tsp.of(new double[][] {{5, 0}, {0, 0}, {9, 0}, {4, 0}, {7, 0}});

        assertThat(Search.of(line.withOpenEnds()).seed(1).run().best()).hasToString("[1, 3, 0, 4, 2]");
        assertThat(Search.of(line.withStart(4)).seed(1).run().best()).hasToString("[4, 2, 0, 3, 1]");
        assertThat(Search.of(line.withEnd(3).withStart(4)).seed(1).run().cost()).isEqualTo(2 + 9 + 4);
        assertThat(line.withStart(4).withEnd(4).tour(0, 1, 2, 3, 4)).hasToString("[4, 0, 1, 2, 3]");
        assertThat(line.withOpenEnds().length(Tour.of(1, 3, 0, 4, 2))).isEqualTo(9);
    }

    @Test
    void aGridIsTouredInUnitSteps() {
        Tsp grid = Tsp.of(IntStream.range(0, 900)
                .mapToObj(i -> new double[] {i % 30, Math.floorDiv(i, 30)})
                .toArray(double[][]::new));

        assertThat(Search.of(grid).seed(1).targetCost(900.01).run().cost()).isEqualTo(900);
    }

    @Test
    void manyCopiesOfAFewCitiesCostNoMoreThanTheFew() {
        double[][] few = Cities.points(9, 2, 1000, 1);
        double[][] many = IntStream.range(0, 4500).mapToObj(i -> few[i % 9]).toArray(double[][]::new);
        double optimum = Cities.optimum(Tsp.of(few, Metric.EUC_2D));

        var result = Search.of(Tsp.of(many, Metric.EUC_2D))
                .seed(1)
                .targetCost(optimum)
                .run();

        assertThat(result.cost()).isEqualTo(optimum);
    }

    @Test
    void aListenerDoesNotChangeTheTourThatIsReplayed() {
        var search =
                Search.of(Tsp.of(Cities.points(1500, 2, 100_000, 1))).seed(5).limitEvaluations(25_000);

        var watched = search.on(Progress.Event.BEST, Progress::state).run();

        assertThat(search.run().best()).isEqualTo(watched.best());
    }

    @Test
    void aSearchWithNoTimeSkipsTheSetUp() {
        int[] calls = {0};
        Tsp tsp = Tsp.of(2000, (a, b) -> {
            calls[0]++;
            return Math.abs(a - b);
        });

        var result = Search.of(tsp).limit(Duration.ZERO).run();

        assertThat(calls[0]).isLessThan(5 * 2000);
        assertThat(result.best()).isNotEqualTo(Tour.of(IntStream.range(0, 2000).toArray()));
    }

    @ParameterizedTest
    @EnumSource
    void keepsTheLawsOfTheTestKit(Tsp.Moves moves) {
        for (int n : new int[] {1, 3, 5, 12}) {
            for (Tsp tsp : forms(n)) {
                ProblemCheck.of(tsp.withMoves(moves)).tries(2).verify();
            }
        }
    }

    @Test
    void aCheckpointResumesTheseCitiesAndNoOthers(@TempDir Path folder) {
        Path file = folder.resolve("checkpoint");
        Tsp tsp = Tsp.of(Cities.points(60, 2, 1000, 1));
        var first =
                Search.of(tsp).seed(1).limitEvaluations(2000).checkpoint(file).run();

        var second = Search.of(tsp).seed(2).limitEvaluations(1).checkpoint(file).run();

        assertThat(second.best()).isEqualTo(first.best());
        assertThatThrownBy(() -> Search.of(Tsp.of(Cities.points(60, 2, 1000, 2)))
                        .checkpoint(file)
                        .run())
                .hasMessageContaining("60 cities");
    }

    @Test
    void aCheckpointKeepsTheDirectionAndTheEnds(@TempDir Path folder) {
        Path file = folder.resolve("checkpoint");
        Tsp tsp = Tsp.ofMatrix(Cities.oneWay(30, 2)).withStart(7);
        var first =
                Search.of(tsp).seed(1).limitEvaluations(2000).checkpoint(file).run();

        assertThat(Search.of(tsp)
                        .seed(2)
                        .limitEvaluations(1)
                        .checkpoint(file)
                        .run()
                        .best())
                .isEqualTo(first.best());
        assertThatThrownBy(() -> Search.of(tsp.withEnd(3)).checkpoint(file).run())
                .hasMessageContaining("to city 3");
    }

    @Test
    void toursWithTheSameEdgesAreEqual() {
        assertThat(Tour.of(2, 0, 3, 1)).isEqualTo(Tour.of(3, 0, 2, 1)).hasSameHashCodeAs(Tour.of(1, 3, 0, 2));
        assertThat(Tour.of(2, 0, 3, 1)).isNotEqualTo(Tour.of(0, 1, 2, 3)).hasToString("[0, 2, 1, 3]");
    }

    @Test
    void badInputIsRefusedWithItsValue() {
        refused(() -> Tsp.of(new double[0][]), "0 cities");
        refused(() -> Tsp.of(new double[][] {{0, Double.NaN}}), "NaN");
        refused(() -> Tsp.of(new double[][] {{0, 0}, {1, 2, 3}}), "City 1 has 3 coordinates");
        refused(() -> Tsp.of(new double[][] {{91, 0}}, Metric.GREAT_CIRCLE), "beyond 90");
        refused(() -> Cities.any(4, 1).withStart(4), "The start is 4");
        refused(() -> Cities.any(4, 1).withStart(3).tour(0, 1, 2, 3), "must keep the ends");
        refused(
                () -> Search.of(Tsp.ofOneWay(3, (a, b) -> a))
                        .startingFrom(Tour.of(2, 1, 0))
                        .run(),
                "tour(cities)");
        refused(
                () -> Search.of(Tsp.of(40, (a, b) -> a - b == 39 ? 1 : Math.abs(a - b)))
                        .run(),
                "way back");
        refused(() -> Tsp.ofMatrix(new double[][] {{0, -1}, {-1, 0}}), "-1.0");
        refused(() -> Tsp.ofMatrix(new double[][] {{0, 1}, {1}}), "Row 1");
        refused(() -> Search.of(Tsp.of(5, (a, b) -> a + 2 * b)).run(), "way back");
        refused(() -> Search.of(Tsp.of(5, (a, b) -> Double.NaN)).run(), "NaN");
        refused(() -> Tour.of(0, 1, 1), "city 1 twice");
        refused(() -> Cities.any(4, 1).length(Tour.of(0, 1)), "2 cities");
    }

    private static void refused(Runnable action, String words) {
        assertThatIllegalArgumentException().isThrownBy(action::run).withMessageContaining(words);
    }
}
