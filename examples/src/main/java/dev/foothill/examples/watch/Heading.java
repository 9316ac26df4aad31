package dev.foothill.examples.watch;

import dev.foothill.Limit;
import dev.foothill.SearchResult;
import dev.foothill.examples.cli.Instance;
import dev.foothill.examples.cli.StrategyName;
import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.util.Locale;

/** The words at the top of a page: what was searched, what was found and why the search ended, and the work it took. */
record Heading<S>(Instance<S> instance, Scene<S> scene, StrategyName strategy) {
    /** Returns the outcome in sentences. A limit is how most searches are meant to end, so it is not told as a fault. */
    String outcome(SearchResult<S> result) {
        return switch (result.outcome()) {
            case SOLVED -> scene.frames() == Scene.Frames.PATH ? path(result) : "Solved.";
            case UNSOLVABLE -> "No solution exists.";
            case LOCAL_OPTIMUM -> best(result) + " The search ended where it found no move to take.";
            case CANCELLED -> best(result) + " The search was cancelled.";
            case LIMIT_REACHED ->
                best(result) + " The search " + ending(result.limit().orElseThrow()) + ".";
        };
    }

    private String path(SearchResult<S> result) {
        return "Solved in " + count(result.path().size() - 1, "move")
                + (result.isOptimal() ? ", the fewest possible." : "; a shorter way may exist.");
    }

    private String best(SearchResult<S> result) {
        double cost = result.cost();
        var digits = new DecimalFormat(
                Math.abs(cost) < 1 ? "0.######" : "#,##0.##", DecimalFormatSymbols.getInstance(Locale.ROOT));
        return instance.isAnswer(result)
                ? "Best found: " + scene.costName() + " " + digits.format(cost) + "."
                : result.violation() > 0 ? "Nothing was found that keeps all hard rules." : "No solution was found.";
    }

    private static String ending(Limit limit) {
        return switch (limit) {
            case TIME -> "ran for the time that it was given";
            case EVALUATIONS -> "used its budget of evaluations";
            case STEPS -> "used its budget of steps";
            case RUNS -> "made all its climbs";
            case NO_IMPROVEMENT -> "ended when it had stopped improving";
            case TARGET_COST -> "met its target cost";
            case MEMORY -> "filled the memory that it may use";
            case COST_CUTOFF -> "ruled out every path within its cut-off";
        };
    }

    /** Returns the strategy, the seed and the counters. */
    String work(SearchResult<S> result) {
        return String.format(
                Locale.ROOT,
                "Strategy: %s, seed %d. Work: %s, %s, %.3f s.",
                result.strategy(),
                result.seed(),
                count(result.steps(), step()),
                count(result.evaluations(), "evaluation"),
                (double) result.elapsed().toNanos() / 1e9);
    }

    /** Returns what one step of the search is. That of a path search is no move of the path. */
    String step() {
        return switch (strategy) {
            case GENETIC, CLASSROOM -> "generation";
            default -> scene.frames() == Scene.Frames.PATH && strategy.findsPaths() ? "expanded node" : "step";
        };
    }

    private static String count(long number, String noun) {
        return String.format(Locale.ROOT, "%,d %s%s", number, noun, number == 1 ? "" : "s");
    }
}
