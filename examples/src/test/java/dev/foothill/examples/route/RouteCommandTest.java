package dev.foothill.examples.route;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import dev.foothill.Cursor;
import dev.foothill.examples.Ran;
import dev.foothill.examples.cli.InputFile;
import dev.foothill.model.Assignment;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RouteCommandTest {
    private static final String QUICKLY = " --seed 1 --evaluations 20000";

    @TempDir
    Path folder;

    private Ran route(String name, String text, String options) throws IOException {
        return Ran.of("route " + Files.writeString(folder.resolve(name), text) + QUICKLY + options);
    }

    @ParameterizedTest
    @ValueSource(strings = {"orders.csv", "orders.vrp", "orders.txt", "shipments.txt"})
    void theRoutesInTheJsonServeEachStopOfASampleAndCostWhatItSays(String sample) throws IOException {
        Ran ran = Ran.of("route samples/" + sample + " --json" + QUICKLY);

        Deliveries work = Deliveries.read(InputFile.read(Path.of("samples", sample)));
        Map<Integer, Stop> stops = work.stops().stream().collect(Collectors.toMap(Stop::number, stop -> stop));
        List<List<Stop>> routes = new ArrayList<>();
        ran.json()
                .get("solution")
                .forEach(route -> routes.add(route.valueStream()
                        .map(number -> stops.get(number.asInt()))
                        .toList()));
        Plan plan = Plan.of(work, routes);
        assertThat(ran.status()).isZero();
        assertThat(plan.isFeasible()).isTrue();
        assertThat(ran.json().get("cost").asDouble()).isEqualTo(plan.cost());
    }

    @Property(tries = 12)
    void theModelAndTheCheckerAgreeOnAnyRoutes(@ForAll long seed) {
        var orders = new GeneratedOrders(seed, 12);
        var random = new Random(seed);
        for (String text : List.of(orders.vrplib(), orders.pairs())) {
            Deliveries read = DeliveriesTest.read("a.txt", text);
            var fleet = new Fleet(4, 22, random.nextBoolean() ? 1 : 1.5, false);
            var routing = new Routing(read.with(fleet, read.roads()));
            Cursor<Assignment> cursor = routing.problem().greedyStart(random);
            for (int moves = 0; moves < 30; moves++) {
                Assignment state = cursor.snapshot();
                Plan plan = routing.plan(state);
                assertThat(state.cost()).isCloseTo(plan.cost(), within(1e-5));
                assertThat(state.isFeasible()).isEqualTo(plan.isFeasible());
                cursor.apply(cursor.randomMove(random));
            }
        }
    }

    @Test
    void anOrderThatNoVehicleCanServeIsNamedWithTheCause() throws IOException {
        Ran ran = route(
                "a.csv",
                "name,x,y,demand,closes\nHub,0,0,0,\nNear,3,4,1,\nHeavy,1,0,12,\nFar,90,0,1,60\n",
                " --capacity 10");

        assertThat(ran.status()).isEqualTo(1);
        assertThat(ran.out())
                .contains(
                        "route 1 (distance 10, load 1): 2 (Near)",
                        "stop 3 (Heavy) is left over: even a route of its own carries 12, which is more than 10",
                        "stop 4 (Far) is left over: even a route of its own reaches stop 4 (Far) late, by 30");
    }

    @Test
    void aFleetThatIsTooSmallServesAsManyStopsAsItCan() throws IOException {
        JsonNode json = route("a.csv", "x,y,demand\n0,0,0\n1,0,9\n5,0,5\n6,0,5\n", " --capacity 10 --vehicles 1 --json")
                .json();

        assertThat(json.get("leftOut")).hasToString("[2]");
        assertThat(json.get("feasible").asBoolean()).isFalse();
        assertThat(json.get("cost").asDouble()).isEqualTo(12);
    }

    @Test
    void aStopIsLeftOutIfItsPrizeIsLessThanTheDetour() throws IOException {
        Ran ran = route("a.csv", "x,y,prize\n0,0,\n5,0,11\n-5,0,9\n", " --json");

        assertThat(ran.status()).isZero();
        assertThat(ran.json().get("solution")).hasToString("[[2]]");
        assertThat(ran.json().get("cost").asDouble()).isEqualTo(10 + 9);
    }

    @Test
    void fewerVehiclesMayComeBeforeLessDistance() throws IOException {
        String stops = "x,y,demand\n0,0,0\n50,0,6\n-50,0,6\n0,50,4\n0,51,4\n";

        assertThat(route("a.csv", stops, " --capacity 10 --json")
                        .json()
                        .get("vehicles")
                        .asInt())
                .isEqualTo(3);
        assertThat(route("a.csv", stops, " --capacity 10 --json --fewest-vehicles")
                        .json()
                        .get("vehicles")
                        .asInt())
                .isEqualTo(2);
    }

    @Test
    void aOneWayMatrixIsDrivenInItsDirection() throws IOException {
        String matrix =
                "DIMENSION: 3\nEDGE_WEIGHT_TYPE: EXPLICIT\nEDGE_WEIGHT_FORMAT: FULL_MATRIX\nEDGE_WEIGHT_SECTION\n0 9 1\n1 0 9\n9 1 0\n";

        assertThat(route("a.vrp", matrix, " --json").json().get("solution")).hasToString("[[3,2]]");
    }

    @Test
    void distancesAreMeasuredAsAskedAndTheOutputSaysHow() throws IOException {
        for (var expected :
                Map.of("round", 4.0, "tenths", 4.4, "exact", 4.472136).entrySet()) {
            JsonNode json = route("a.csv", "x,y\n0,0\n1,2\n", " --json --distances " + expected.getKey())
                    .json();
            assertThat(json.get("cost").asDouble()).isEqualTo(expected.getValue());
            assertThat(json.get("distances").asText()).isEqualTo(expected.getKey());
        }
    }

    @Test
    void thePlanHasTimesOfDayAndKeepsANameAsText() throws IOException {
        Path plan = folder.resolve("plan.csv");

        route(
                "a.csv",
                "name,x,y,demand,opens\nHub,0,0,0,8:00\n=1+1,0,15,2,9:00\nHeavy,1,1,9,\n",
                " --capacity 5 --speed 30 --csv " + plan);

        assertThat(Files.readAllLines(plan))
                .containsExactly(
                        "route,position,stop,name,distance,arrival,start,load",
                        "1,0,1,Hub,0,08:00:00,08:00:00,2",
                        "1,1,2,'=1+1,15,08:30:00,09:00:00,0",
                        "1,2,1,Hub,15,09:30:00,09:30:00,0",
                        "left out,,3,Heavy,,,,");
    }

    @Test
    void aDepotAloneNeedsNoRoute() throws IOException {
        Ran ran = route("a.csv", "x,y\n0,0\n", " --json");

        assertThat(ran.status()).isZero();
        assertThat(ran.json().get("solution")).isEmpty();
    }

    @Test
    void optionsThatCannotWorkAreRefused() throws IOException {
        assertThat(route("a.csv", "x,y,crates\n0,0,0\n1,1,5\n", " --capacity 5").err())
                .contains("add a column named demand");
        assertThat(route("a.csv", "x,y\n0,0\n", " --vehicles 0").err()).contains("--vehicles is 0");
        assertThat(route("a.csv", "x,y\n0,0\n", " --csv " + folder.resolve("a.csv"))
                        .err())
                .contains("also uses");
    }
}
