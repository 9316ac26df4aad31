package dev.foothill.tsp;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.foothill.Search;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Checks against the published instances, where they are at hand. */
class TsplibTest {
    private static final Path DATA = Path.of("../../shared/data/tsplib");

    private final Map<String, Double> optima = new HashMap<>();

    @BeforeEach
    void readOptima() throws IOException {
        assumeTrue(Files.isDirectory(DATA), "TSPLIB is not in " + DATA);
        Files.readAllLines(DATA.resolve("best.tsv")).stream()
                .skip(1)
                .map(line -> line.split("\t", -1))
                .forEach(row -> optima.put(row[0], Double.valueOf(row[3])));
    }

    private static TspFile read(String name) throws IOException {
        return TspFile.read(DATA.resolve(name + ".tsp"));
    }

    @Test
    void everyOptimalTourMeasuresItsOptimum() throws IOException {
        int measured = 0;
        for (var optimum : optima.entrySet()) {
            Path tour = DATA.resolve(optimum.getKey() + ".opt.tour");
            if (Files.exists(tour)) {
                TspFile file = read(optimum.getKey());
                assertThat(file.problem().length(file.readTour(tour)))
                        .as(optimum.getKey())
                        .isEqualTo(optimum.getValue());
                measured++;
            }
        }
        assertThat(measured).isPositive();
    }

    @Test
    void theToursInFileOrderHaveThePublishedLengths() throws IOException {
        assertThat(read("pcb442")
                        .problem()
                        .length(Tour.of(IntStream.range(0, 442).toArray())))
                .isEqualTo(221440);
        assertThat(read("gr666")
                        .problem()
                        .length(Tour.of(IntStream.range(0, 666).toArray())))
                .isEqualTo(423710);
    }

    @ParameterizedTest
    @CsvSource({"ry48p, 14422", "kro124p, 36230", "ftv170, 2755"})
    void theDefaultSearchComesWithinOnePercentOnOneWayDistances(String name, double optimum) throws IOException {
        Tsp tsp =
                TspFile.read(DATA.resolve("../routing/atsp/" + name + ".atsp")).problem();

        var result = Search.of(tsp)
                .seed(1)
                .targetCost(1.01 * optimum)
                .limitEvaluations(1_000_000)
                .run();

        assertThat(result.cost()).isBetween(optimum, 1.01 * optimum);
    }

    @Test
    void fixedEdgesAreRefusedByName() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> read("linhp318"))
                .withMessageContaining("FIXED_EDGES_SECTION");
    }

    @ParameterizedTest
    @ValueSource(strings = {"att48", "si175", "brg180", "a280", "gr666", "dsj1000", "pr1002"})
    void theDefaultSearchComesWithinOnePercent(String name) throws IOException {
        double target = 1.01 * optima.get(name);

        var result = Search.of(read(name).problem()).seed(1).targetCost(target).run();

        assertThat(result.cost()).isBetween(optima.get(name), target);
    }
}
