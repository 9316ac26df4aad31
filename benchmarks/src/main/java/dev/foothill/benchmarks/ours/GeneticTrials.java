package dev.foothill.benchmarks.ours;

import dev.foothill.Problem;
import dev.foothill.Search;
import dev.foothill.SearchResult;
import dev.foothill.benchmarks.jobs.Evolution;
import dev.foothill.benchmarks.jobs.Zdt;
import dev.foothill.benchmarks.rows.Trial;
import dev.foothill.evolution.Crossover;
import dev.foothill.evolution.Genetic;
import dev.foothill.evolution.Mutation;
import dev.foothill.evolution.Selection;
import dev.foothill.pareto.Front;
import dev.foothill.pareto.Pareto;
import dev.foothill.pareto.TradeOff;
import dev.foothill.queens.Board;
import dev.foothill.queens.Queens;
import dev.foothill.vector.Vectors;

/** Foothill's genetic algorithm. */
final class GeneticTrials {
    private GeneticTrials() {}

    static Genetic<int[]> recipe() {
        return Genetic.genetic()
                .population(Evolution.POPULATION)
                .selection(Selection.tournament(Evolution.TOURNAMENT))
                .crossover(Crossover.pmx(), Evolution.CROSSOVER_RATE)
                .mutation(Mutation.swap(), Evolution.MUTATION_RATE)
                .elites(Evolution.ELITES);
    }

    static Trial queens() {
        var search =
                Search.of(Queens.permutation(Evolution.QUEENS)).using(recipe()).limitSteps(Evolution.MOST_GENERATIONS);
        return seed -> {
            SearchResult<Board> result = search.seed(seed).run();
            return () -> Evolution.tally(result.best().toArray(), result.cost(), result.steps(), result.evaluations());
        };
    }

    static Zdt.Found front(Zdt zdt, long seed) {
        var problem =
                TradeOff.of(Problem.reals(Zdt.NUMBERS, 0, 1, x -> x[0]), "f1").minimize("f2", zdt::second);
        SearchResult<double[]> result = Search.of(problem)
                .using(Pareto.nsga2().population(Zdt.POPULATION).crossoverRate(Zdt.CROSSOVER_RATE))
                .keepBest(Zdt.POPULATION)
                .limitEvaluations(Zdt.EVALUATIONS)
                .seed(seed)
                .run();
        Front<double[]> front = problem.front(result);
        return new Zdt.Found(
                () -> front.points().stream().map(Front.Point::state).toList(), result.evaluations());
    }

    static void exercise(long seed) {
        Search.of(Queens.permutation(30))
                .using(recipe())
                .limitSteps(20)
                .seed(seed)
                .run();
        Search.of(Queens.byColumn(30))
                .using(Genetic.genetic())
                .limitSteps(50)
                .seed(seed)
                .run();
        Search.of(Vectors.bits(100).maximize(bits -> (double) bits.sum()))
                .using(Genetic.genetic())
                .limitSteps(50)
                .seed(seed)
                .run();
        var sorting = Vectors.permutations(30).minimize(order -> order.dot(position -> position));
        Search.of(sorting)
                .using(Genetic.genetic().crossover(Crossover.order(), 0.5))
                .limitSteps(50)
                .seed(seed)
                .run();
    }
}
