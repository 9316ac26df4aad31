package dev.foothill.examples.route;

import static org.assertj.core.api.Assertions.assertThat;

import dev.foothill.examples.cli.InputFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIf;

/** The readers and the checker against the best known routes, whose costs others have computed. */
@EnabledIf("hasData")
class PublishedRoutesTest {
    private static final Path DATA = Path.of("../../shared/data/routing");

    static boolean hasData() {
        return Files.isDirectory(DATA);
    }

    private static Plan published(String name) throws IOException {
        Deliveries work = Deliveries.read(InputFile.read(DATA.resolve(name + ".vrp")));
        List<List<Stop>> routes = Files.readAllLines(DATA.resolve(name + ".sol")).stream()
                .filter(line -> line.startsWith("Route"))
                .map(line -> Stream.of(line.replaceFirst(".*:", "").strip().split("\\s+"))
                        .map(customer -> work.stops().get(Integer.parseInt(customer) - 1))
                        .toList())
                .toList();
        return Plan.of(work, routes);
    }

    @Test
    void theBestKnownRoutesAreFeasibleAndCostWhatIsPublished() throws IOException {
        Map<String, Double> costs = Map.of(
                "cvrp/X-n101-k25",
                27591.0,
                "cvrp/Antwerp1",
                477277.0,
                "vrptw/C1_10_1",
                42444.8,
                "vrptw/R1_10_4",
                42440.7,
                "prizes/C1_10_4",
                24394.4,
                "prizes/RC2_10_2",
                17328.4);
        for (var entry : costs.entrySet()) {
            Plan plan = published(entry.getKey());
            assertThat(plan.isFeasible()).as(entry.getKey()).isTrue();
            assertThat(plan.cost()).as(entry.getKey()).isEqualTo(entry.getValue());
        }
    }

    @Test
    void everyStopOfLiAndLimIsInOneShipment() {
        Deliveries work = Deliveries.read(InputFile.read(DATA.resolve("pairs/lc1_2_4.txt")));
        assertThat(work.fleet()).isEqualTo(new Fleet(50, 200, 1, true));
        assertThat(work.shipments().stream().flatMap(pair -> Stream.of(pair.pickup(), pair.delivery())))
                .containsExactlyInAnyOrderElementsOf(work.stops());
    }
}
