package dev.foothill.path;

import java.util.List;
import java.util.stream.Stream;

/** The path strategies, for tests that hold for each. */
final class Strategies {
    private Strategies() {}

    static List<PathStrategy> all() {
        return List.of(
                PathSearch.aStar(),
                PathSearch.idaStar(),
                PathSearch.anytimeAStar(),
                PathSearch.uniformCost(),
                PathSearch.weightedAStar(1.5),
                PathSearch.greedyBestFirst(),
                PathSearch.breadthFirst());
    }

    /** Adds the depth-first searches, which use no cursor of the problem's and prove no bound. */
    static List<PathStrategy> withDepthFirst() {
        var more =
                Stream.of(PathSearch.depthFirst(), PathSearch.depthLimited(100_000), PathSearch.iterativeDeepening());
        return Stream.concat(all().stream(), more).toList();
    }

    static List<PathStrategy> optimal() {
        return all().subList(0, 4);
    }

    static List<PathStrategy> informed() {
        return all().stream()
                .filter(strategy -> strategy.toString().matches(".*(A\\*|greedy).*"))
                .toList();
    }
}
