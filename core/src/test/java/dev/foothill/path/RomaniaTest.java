package dev.foothill.path;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.foothill.Actions;
import dev.foothill.Heuristic;
import dev.foothill.Limit;
import dev.foothill.Problem;
import dev.foothill.Progress;
import dev.foothill.Search;
import dev.foothill.SearchResult;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Follows the searches that Russell and Norvig draw on their map of Romania, on the roads that those reach. */
class RomaniaTest {
    private record Road(String from, String to, int length) {}

    private static final List<Road> ROADS = Stream.of(
                    new Road("Arad", "Sibiu", 140),
                    new Road("Arad", "Timisoara", 118),
                    new Road("Arad", "Zerind", 75),
                    new Road("Zerind", "Oradea", 71),
                    new Road("Sibiu", "Fagaras", 99),
                    new Road("Sibiu", "Oradea", 151),
                    new Road("Sibiu", "Rimnicu", 80),
                    new Road("Rimnicu", "Craiova", 146),
                    new Road("Rimnicu", "Pitesti", 97),
                    new Road("Craiova", "Pitesti", 138),
                    new Road("Fagaras", "Bucharest", 211),
                    new Road("Pitesti", "Bucharest", 101))
            .flatMap(road -> Stream.of(road, new Road(road.to, road.from, road.length)))
            .toList();

    private static final Map<String, Integer> STRAIGHT_LINE = Map.of(
            "Arad",
            366,
            "Bucharest",
            0,
            "Craiova",
            160,
            "Fagaras",
            176,
            "Oradea",
            380,
            "Pitesti",
            100,
            "Rimnicu",
            193,
            "Sibiu",
            253,
            "Timisoara",
            329,
            "Zerind",
            374);

    private static final Actions<String, Road> DRIVE = Actions.<String, Road>of(
                    town -> ROADS.stream()
                            .filter(road -> road.from.equals(town))
                            .toList(),
                    (town, road) -> road.to)
            .withCost((town, road) -> road.length);

    private final List<String> expanded = new ArrayList<>();

    private SearchResult<String> drive(PathStrategy strategy) {
        Heuristic<String> estimate = Heuristic.admissible(town -> STRAIGHT_LINE.getOrDefault(town, 0));
        return Search.of(Problem.from("Arad", estimate, DRIVE).withGoal("Bucharest"::equals))
                .using(strategy)
                .on(
                        Progress.Event.STEP,
                        node -> expanded.add(String.format(
                                Locale.ROOT,
                                "%s %.0f=%.0f+%.0f",
                                node.state(),
                                node.estimatedTotal(),
                                node.pathCost(),
                                node.cost())))
                .run();
    }

    @Test
    void aStarExpandsTheNodesOfTheFigureAndListsItsActions() {
        var result = drive(PathSearch.aStar());
        assertThat(expanded)
                .containsExactly(
                        "Arad 366=0+366",
                        "Sibiu 393=140+253",
                        "Rimnicu 413=220+193",
                        "Fagaras 415=239+176",
                        "Pitesti 417=317+100");
        assertThat(result.cost()).isEqualTo(418);
        assertThat(DRIVE.along(result.path())).extracting(Road::length).containsExactly(140, 80, 97, 101);
        assertThat(result.actions()).isEqualTo(DRIVE.along(result.path()));
    }

    @Test
    void greedySearchGoesByFagarasAndPays32More() {
        assertThat(drive(PathSearch.greedyBestFirst()).cost()).isEqualTo(450);
        assertThat(expanded).containsExactly("Arad 366=0+366", "Sibiu 393=140+253", "Fagaras 415=239+176");
    }

    @Test
    void aDepthLimitOfTwoExpandsTheStartAndItsNeighboursInTheirOrder() {
        assertThat(drive(PathSearch.depthLimited(2)).limit()).contains(Limit.COST_CUTOFF);
        assertThat(expanded)
                .containsExactly("Arad 366=0+366", "Sibiu 393=140+253", "Timisoara 447=118+329", "Zerind 449=75+374");
    }

    @Test
    void ofTwoActionsBetweenTheSameStatesTheCheaperIsListed() {
        var ways = Actions.<Integer, String>of(n -> List.of("walk", "ride"), (n, way) -> n + 1)
                .withCost((n, way) -> way.equals("ride") == (n == 0) ? 1 : 5);
        var result = Search.of(Problem.from(0, Heuristic.zero(), ways).withGoal(n -> n == 2))
                .run();
        assertThat(result.actions()).isEqualTo(List.of("ride", "walk"));
        assertThatThrownBy(() -> ways.along(List.of(0, 2))).hasMessageContaining("No action leads from 0 to 2");
    }

    @Test
    void aProblemWithoutActionsSaysHowToGetThem() {
        var problem =
                Problem.from(0, Heuristic.zero(), (Integer n) -> List.of(n + 1)).withGoal(n -> n == 2);
        assertThatThrownBy(Search.of(problem).run()::actions).hasMessageContaining("Actions.of");
    }

    @Test
    void depthFirstSearchDownAnEndlessBranchEndsAtItsMemoryLimit() {
        var problem = Problem.from(0, Heuristic.zero(), (Integer n) -> List.of(n + 1, -1))
                .withGoal(n -> n < 0);
        var result = Search.of(problem)
                .using(PathSearch.depthFirst().limitMemory(1 << 20))
                .run();
        assertThat(result.limit()).contains(Limit.MEMORY);
    }
}
