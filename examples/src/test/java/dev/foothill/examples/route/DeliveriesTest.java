package dev.foothill.examples.route;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.foothill.examples.Mangler;
import dev.foothill.examples.cli.InputFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DeliveriesTest {
    private static final Map<String, String> SAMPLES = GeneratedOrders.samples();

    static Deliveries read(String name, String text) {
        return Deliveries.read(InputFile.of(name, text));
    }

    private static String sample(String name) {
        return Objects.requireNonNull(SAMPLES.get(name));
    }

    @Test
    void theSamplesAreWhatTheGeneratorWrites() throws IOException {
        for (String name : SAMPLES.keySet()) {
            assertThat(Files.readString(Path.of("samples", name))).isEqualToNormalizingNewlines(sample(name));
        }
    }

    @Property(tries = 20)
    void allFormatsDescribeTheSameStops(@ForAll long seed) {
        var orders = new GeneratedOrders(seed, 6);
        Deliveries solomon = read("a.txt", orders.solomon());
        Deliveries vrplib = read("a.vrp", orders.vrplib());
        Deliveries table = read("a.csv", orders.csv());
        for (Stop stop : solomon.stops()) {
            int i = stop.index();
            Stop row = table.stops().get(i - 1);
            assertThat(vrplib.stops().get(i - 1))
                    .isEqualTo(new Stop(i, i + 1, "", stop.demand(), stop.opens(), stop.closes(), 10, Stop.UNLIMITED));
            assertThat(row)
                    .isEqualTo(new Stop(
                            i,
                            i + 1,
                            row.name(),
                            stop.demand(),
                            stop.opens() + 480,
                            stop.closes() + 480,
                            10,
                            Stop.UNLIMITED));
            double exact = solomon.distance(solomon.depot(), stop);
            assertThat(table.distance(table.depot(), row)).isEqualTo(exact);
            assertThat(vrplib.distance(vrplib.depot(), stop)).isBetween(exact - 0.1, exact);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "FULL_MATRIX, 0 1 2 3 1 0 4 5 2 4 0 6 3 5 6 0",
        "UPPER_ROW, 1 2 3 4 5 6",
        "LOWER_COL, 1 2 3 4 5 6",
        "LOWER_ROW, 1 2 4 3 5 6",
        "UPPER_COL, 1 2 4 3 5 6",
        "LOWER_DIAG_ROW, 0 1 0 2 4 0 3 5 6 0",
        "UPPER_DIAG_ROW, 9 1 2 3 9 4 5 9 6 9"
    })
    void everyLayoutOfAMatrixGivesTheSameDistances(String layout, String numbers) {
        Deliveries work = read(
                "a.vrp",
                "DIMENSION: 4\nEDGE_WEIGHT_TYPE: EXPLICIT\nEDGE_WEIGHT_FORMAT: " + layout + "\nEDGE_WEIGHT_SECTION\n"
                        + numbers);
        List<Stop> all =
                Stream.concat(Stream.of(work.depot()), work.stops().stream()).toList();
        assertThat(all.stream().flatMap(from -> all.stream().map(to -> (int) work.distance(from, to))))
                .containsExactly(0, 1, 2, 3, 1, 0, 4, 5, 2, 4, 0, 6, 3, 5, 6, 0);
    }

    @Test
    void theDepotMayBeAnyNodeAndDistanceLimitsARoute() {
        Deliveries work =
                read("a.vrp", "DIMENSION: 2\nDISTANCE: 9\nNODE_COORD_SECTION\n1 0 0\n2 3 4\nDEPOT_SECTION\n2\n-1");
        assertThat(work.depot().number()).isEqualTo(2);
        assertThat(Plan.of(work, List.of(work.stops())).faults())
                .containsExactly("route 1 reaches the depot late, by 1");
    }

    @Test
    void aTableMayHoldDegreesAndWindowsInOneCell() {
        Deliveries work = read("a.csv", "Name;Lat;Lon;Time window\nHub;0;0;\nShop;0;1;8:30 AM - 1:00 PM\n");
        Stop shop = work.stops().get(0);
        assertThat(List.of(shop.opens(), shop.closes())).containsExactly(510.0, 780.0);
        assertThat(work.distance(work.depot(), shop)).isCloseTo(6371 * Math.PI / 180, within(1e-9));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            orders.vrp    | DEPOT_SECTION      | BACKHAUL_SECTION        | line 75: BACKHAUL_SECTION is not supported
            orders.vrp    | TYPE: VRPTW        | TYPE: OVRP              | line 3: the TYPE "OVRP" is not supported
            orders.vrp    | -1                 | 2 -1                    | line 77: a DEPOT_SECTION with several depots
            orders.vrp    | DIMENSION: 21      | DIMENSION: 22           | NODE_COORD_SECTION ends after 21 nodes
            orders.vrp    | (?s)TIME_WINDOW.*  | ''                      | no TIME_WINDOW_SECTION
            orders.vrp    | CAPACITY: 50       | CAPACITY: 50,5          | line 6: "5" follows the value of CAPACITY
            orders.vrp    | 1 0 600            | 1 700 600               | line 54: the window closes at 600
            orders.txt    | 0 600 0            | 0 600                   | line 9: the line ends before the service time
            shipments.txt | 10 1 0             | 10 3 0                  | line 3: stop 1 names stop 2, which does not name it back
            orders.csv    | Depot,50,50,0      | Depot,50,50,4           | line 2: the first row is the depot
            orders.csv    | 18:00              | 18                      | line 2: the time "18" is not written as those before it
            """)
    void aFaultIsNamedWithItsLine(String name, String pattern, String replacement, String message) {
        assertThatThrownBy(() -> read(name, sample(name).replaceFirst(pattern, replacement)))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining(message);
    }

    @Property(tries = 300)
    void aDamagedFileIsReadOrRefusedWithItsName(@ForAll long seed) {
        SAMPLES.forEach((name, text) -> {
            try {
                Deliveries work = read(name, Mangler.mangle(text, seed));
                assertThat(Plan.of(work, List.of(work.stops())).cost()).isFinite();
            } catch (IllegalArgumentException refusal) {
                assertThat(refusal).hasMessageStartingWith(name);
            }
        });
    }

    @Test
    void theCheckerNamesEachKindOfFault() {
        Deliveries work = read("a.txt", "1 5 1\n0 0 0 0 0 99 0 0 0\n1 0 3 6 5 9 1 0 2\n2 4 3 -6 0 8 1 1 0\n");
        Stop pickup = work.stops().get(0);
        Stop delivery = work.stops().get(1);
        Plan inOrder = Plan.of(work, List.of(List.of(pickup, delivery)));
        assertThat(inOrder.cost()).isEqualTo(3 + 4 + 5);
        assertThat(inOrder.faults())
                .containsExactly("route 1 carries 6, which is more than 5", "route 1 reaches stop 2 late, by 2");
        assertThat(Plan.of(work, List.of(List.of(delivery), List.of(delivery))).faults())
                .containsExactly(
                        "2 routes need more than the 1 vehicles",
                        "stop 2 is served twice",
                        "stop 2 does not follow its pickup 1 on one route");
        assertThat(Plan.of(work, List.of()).isFeasible()).isFalse();
    }
}
