package dev.foothill.benchmarks.ours;

import dev.foothill.Search;
import dev.foothill.SearchResult;
import dev.foothill.benchmarks.jobs.Cities;
import dev.foothill.benchmarks.rows.Trial;
import dev.foothill.local.LocalSearch;
import dev.foothill.tsp.Metric;
import dev.foothill.tsp.Tour;
import dev.foothill.tsp.Tsp;
import java.time.Duration;

/** Foothill on tours. */
final class TourTrials {
    private TourTrials() {}

    static Tsp twoOpt(Cities cities) {
        return Tsp.of(cities.points(), Metric.EUC_2D).withMoves(Tsp.Moves.TWO_OPT);
    }

    static Trial annealing(Cities cities, int moves) {
        var search = Search.of(twoOpt(cities))
                .using(LocalSearch.annealing().temperatures(Cities.TEMPERATURE, Cities.TEMPERATURE))
                .startingFrom(Tour.of(cities.nearestNeighborTour()))
                .limitEvaluations(moves);
        return seed -> {
            SearchResult<Tour> result = search.seed(seed).run();
            return () -> cities.annealed(result.best().toArray(), result.cost(), result.evaluations(), result.steps());
        };
    }

    /** Runs the default search. Setting the problem up is taken off its time, which it is not for the peers. */
    static Trial quality(Cities cities, Duration time) {
        double[][] points = cities.points();
        return seed -> {
            long start = System.nanoTime();
            Tsp problem = Tsp.of(points, Metric.EUC_2D);
            Duration left = Duration.ofNanos(Math.max(0, time.toNanos() - (System.nanoTime() - start)));
            SearchResult<Tour> result =
                    Search.of(problem).limit(left).seed(seed).run();
            return () -> cities.gap(result.best().toArray(), result.cost());
        };
    }
}
