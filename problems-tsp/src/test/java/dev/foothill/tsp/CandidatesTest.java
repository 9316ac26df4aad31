package dev.foothill.tsp;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class CandidatesTest {
    @Property(seed = "1", tries = 30)
    void listsStartWithTheFiveNearest(
            @ForAll @IntRange(min = 1, max = 150) int n,
            @ForAll @IntRange(min = 2, max = 3) int dimensions,
            @ForAll long seed) {
        Tsp points = Tsp.of(Cities.points(n, dimensions, seed % 2 == 0 ? 5 : 1000, seed));
        for (Tsp tsp : new Tsp[] {points, Tsp.of(n, points::distance)}) {
            int city = Math.floorMod(seed, n);
            double[] nearest = IntStream.range(0, n)
                    .filter(other -> other != city)
                    .mapToDouble(other -> tsp.distance(city, other))
                    .sorted()
                    .limit(5)
                    .toArray();

            assertThat(Arrays.copyOf(tsp.graph.candidates().of(city).distances(), nearest.length))
                    .containsExactly(nearest);
        }
    }

    @Test
    void listsDoNotDependOnTheOrderOrTheThreadsThatAskForThem() {
        double[][] points = Cities.points(12_000, 2, 300, 1);
        Candidates inOrder = Tsp.of(points).graph.candidates();
        Candidates atOnce = Tsp.of(points).graph.candidates();

        IntStream.range(0, 400).parallel().forEach(i -> atOnce.of(30 * (399 - i)));

        for (int city = 0; city < points.length; city += 30) {
            assertThat(atOnce.of(city).cities()).isEqualTo(inOrder.of(city).cities());
        }
    }

    @Test
    void aStartOnALineIsOptimalAlsoWhenItsEdgesAreSortedInParts() {
        Tsp line = Tsp.of(IntStream.range(0, 8000)
                .mapToObj(i -> new double[] {i * 7 % 8000, 0})
                .toArray(double[][]::new));

        assertThat(line.length(line.initialState(new Random(1)))).isEqualTo(2 * 7999);
    }

    @Test
    void clustersKnowTheWayToEachOther() {
        double[][] points = Cities.points(100, 2, 1000, 1);
        for (int i = 0; i < points.length; i++) {
            points[i][0] = points[i][0] / 3000 + (i < 50 ? 0 : 30);
            points[i][1] = points[i][1] / 3000;
        }
        Tsp plane = Tsp.of(points);

        for (Tsp tsp : new Tsp[] {plane, Tsp.of(points, Metric.GEO), Tsp.of(100, plane::distance)}) {
            assertThat(IntStream.range(0, 50)
                            .flatMap(city -> Arrays.stream(
                                    tsp.graph.candidates().of(city).cities())))
                    .anyMatch(other -> other >= 50);
        }
    }

    @Test
    void theRoughOrderOfAGridTakesOnlyUnitSteps() {
        double[][] grid = IntStream.range(0, 256)
                .mapToObj(i -> new double[] {i % 16, Math.floorDiv(i, 16)})
                .toArray(double[][]::new);
        Tsp tsp = Tsp.of(grid);

        // 255 steps, and the way back along one side.
        assertThat(tsp.length(tsp.initialState(new Random(1), () -> false))).isEqualTo(255 + 15);
    }

    @Property(seed = "2", tries = 40)
    void aStartThatIsCutShortIsStillATour(
            @ForAll @IntRange(min = 1, max = 100) int n, @ForAll @IntRange(max = 130) int polls, @ForAll long seed) {
        int[] left = {polls};

        Tsp tsp = Cities.anyForm(n, seed);

        Tour tour = tsp.initialState(new Random(seed), () -> left[0]-- > 0);

        assertThat(tsp.tour(tour.toArray())).isEqualTo(tour);
    }
}
