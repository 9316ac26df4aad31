package dev.foothill.benchmarks.kinds;

import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.function.Supplier;

/** A row of the suite. The defaults were tuned on some kinds, and the others show how well that carries over. */
record Kind(String name, boolean tunedOn, Supplier<Instance> instance) {
    private static final long SEED = 1;

    static List<Kind> generated() {
        return List.of(
                tuned("tour-vector", random -> new GridTour(20, random).asVector()),
                tuned("tour-lambdas", random -> new GridTour(12, random).asLambdas()),
                tuned(
                        "knapsack-vector",
                        random -> Knapsack.planted(300, 5, random).asVector()),
                tuned(
                        "knapsack-model",
                        random -> Knapsack.planted(500, 10, random).asModel()),
                tuned("cover-vector", random -> Cover.planted(100, 500, random).asVector()),
                tuned("cover-model", random -> Cover.planted(600, 5000, random).asModel()),
                tuned("facilities-lambdas", random -> new Facilities(200, 300, random).asLambdas()),
                tuned(
                        "layout-vector",
                        random -> QuadraticAssignment.planted(10, random).asVector()),
                tuned("spin-glass-vector", random -> new SpinGlass(60, random).asVector()),
                tuned("spin-glass-model", random -> new SpinGlass(40, random).asModel()),
                tuned("flow-shop-lambdas", random -> new FlowShop(100, 8, random).asLambdas()),
                tuned("machines-lambdas", random -> new Machines(30, 4, random).asLambdas()),
                tuned("agents-vector", random -> new Agents(150, 10, random).asVector()),
                tuned("agents-model", random -> new Agents(400, 20, random).asModel()),
                tuned("matching-model", random -> new Changeovers(200, random).asMatching()),
                heldOut("flow-shop-vector", random -> new FlowShop(60, 12, random).asVector()),
                heldOut("bisection-vector", random -> new Bisection(16, random).asVector()),
                heldOut("independent-model", random -> new IndependentSet(40, 19, random).asModel()),
                heldOut("machines-model", random -> new Machines(60, 4, random).asModel()),
                heldOut("changeovers-list", random -> new Changeovers(150, random).asList()),
                heldOut("changeovers-vector", random -> new Changeovers(60, random).asVector()),
                heldOut("job-shop-schedule", random -> new JobShop(15, 20, random).asSchedule()));
    }

    private static Kind tuned(String name, Function<Random, Instance> generator) {
        return new Kind(name, true, () -> generator.apply(new Random(SEED)));
    }

    private static Kind heldOut(String name, Function<Random, Instance> generator) {
        return new Kind(name, false, () -> generator.apply(new Random(SEED)));
    }
}
