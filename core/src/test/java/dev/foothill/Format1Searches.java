package dev.foothill;

import static dev.foothill.local.LocalSearch.annealing;
import static dev.foothill.local.LocalSearch.portfolio;
import static dev.foothill.local.LocalSearch.tabuSearch;

import dev.foothill.evolution.Genetic;
import dev.foothill.model.Model;
import dev.foothill.model.ModelProblem;
import dev.foothill.model.Rule;
import dev.foothill.model.Variables;
import dev.foothill.vector.VectorProblem;
import dev.foothill.vector.Vectors;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;

/**
 * The searches whose checkpoints are in the resources under {@code format-1}. Foothill 0.1.0 wrote those files by running
 * {@link #main}, so this class uses only its API, and neither the problems nor the files may change.
 */
final class Format1Searches {
    static final long EVALUATIONS = 3000;

    static final Map<String, Search<?, ?>> ALL = Map.of(
            "model-default", Search.of(shifts()),
            "model-annealing", Search.of(shifts()).using(annealing().temperatures(3, 0.2)),
            "model-all-hard", Search.of(impossibleSums()),
            "model-coloring", Search.of(coloring()),
            "vector-default", Search.of(knapsack()),
            "vector-genetic", Search.of(knapsack()).using(Genetic.genetic()),
            "vector-portfolio", Search.of(knapsack()).using(portfolio(annealing(), tabuSearch())),
            "reals", Search.of(Problem.reals(8, -2, 2, x -> x[0] * x[0] + Math.abs(x[1] - x[7]))),
            "lambdas", Search.of(numbers()));

    private Format1Searches() {}

    private static ModelProblem shifts() {
        var model = new Model();
        Variables shift = model.variables(28, 3);
        Variables order = model.permutation(6);
        model.hard("nights", shift, Rule.count(2).atLeast(9));
        model.hard("handover", shift.select(0, 1, 2), Rule.allDifferent());
        model.soft("wishes", shift, Rule.table((day, value) -> (7 * day + 5 * value * value) % 11));
        model.minimize("first", order.select(0, 5), ends -> 0.5 * ends.get(0) + ends.get(1));
        model.pin(shift.select(3), 1);
        return model.problem();
    }

    private static ModelProblem impossibleSums() {
        var model = new Model();
        Variables x = model.variables(40, 2);
        model.hard("many", x, Rule.count(1).atLeast(25));
        model.hard("few", x, Rule.count(1).atMost(20));
        return model.problem();
    }

    private static ModelProblem coloring() {
        var model = new Model();
        Variables color = model.variables(30, 3);
        var random = new SplittableRandom(1);
        for (int edge = 0; edge < 200; edge++) {
            int from = random.nextInt(30);
            model.hard("edge", color.select(from, (from + 1 + random.nextInt(29)) % 30), Rule.notEqual());
        }
        return model.problem();
    }

    private static VectorProblem knapsack() {
        return Vectors.subsets(50)
                .maximize(x -> x.dot(i -> 10 + i * i % 13))
                .withAtMost(90, x -> x.dot(i -> 3 + i % 7));
    }

    private static LambdaProblem.RandomStart<Integer> numbers() {
        return Problem.<Integer>of(
                        random -> random.nextInt(1000), n -> Math.floorMod(n * n, 997), n -> List.of(n - 1, n + 1))
                .withCodec(Codec.ofInts("numbers", n -> new int[] {n}, values -> values[0]));
    }

    /** Writes the files into a folder, and prints how each search ended. */
    public static void main(String[] args) {
        ALL.forEach((name, search) -> {
            var result = search.seed(7)
                    .limitEvaluations(EVALUATIONS)
                    .checkpoint(Path.of(args[0], name + ".checkpoint"))
                    .run();
            System.out.println(name + ", " + result.violation() + ", " + result.cost() + ", " + result.evaluations());
        });
    }
}
