package dev.foothill.pareto;

import static java.util.Objects.requireNonNull;

import dev.foothill.Codec;
import dev.foothill.Cursor;
import dev.foothill.Heuristic;
import dev.foothill.Landscape;
import dev.foothill.NeighborGenerator;
import dev.foothill.NeighborSampler;
import dev.foothill.SearchResult;
import dev.foothill.SearchStrategy;
import dev.foothill.archive.Objectives;
import dev.foothill.archive.ParetoArchive;
import dev.foothill.check.Audit;
import dev.foothill.convention.Costs;
import dev.foothill.convention.Words;
import dev.foothill.defaults.Exhaustive;
import dev.foothill.evolution.Encoding;
import dev.foothill.evolution.Evolvable;
import dev.foothill.real.Box;
import dev.foothill.run.StateCursor;
import dev.foothill.structs.Listing;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;

/**
 * A problem with two or more objectives, none of which comes before another. It has the states, moves, hard rules and
 * encoding of the problem that it is made from, and no goal. Each setting returns a changed copy.
 *
 * <pre>{@code
 * var choice = TradeOff.of(knapsack, "value").minimize("risk", items -> items.dot(risks));
 * Front<IntVector> front = choice.front(Search.of(choice).seed(1).run());
 * }</pre>
 *
 * <p>A search of it keeps the states that no other has dominated. It returns up to 1,000 of them, evenly spread, or as
 * many as {@link dev.foothill.Search#keepBest} says. Its default strategy is {@link Pareto#nsga2()}, followed by
 * {@link Pareto#localSearch()} if the neighbours can be listed. A small space of vectors is enumerated.
 *
 * @param <S> the type of a state
 */
public final class TradeOff<S> implements Evolvable<S, Object> {
    private final Landscape<S> problem;
    private final List<String> names;
    private final List<Heuristic<S>> costs;
    private final Objectives<S> further;

    private TradeOff(Landscape<S> problem, List<String> names, List<Heuristic<S>> costs) {
        if (Set.copyOf(names).size() < names.size()) {
            throw new IllegalArgumentException("The objectives are " + names + "; give each a name of its own.");
        }
        this.problem = problem;
        this.names = List.copyOf(names);
        this.costs = List.copyOf(costs);
        further = new Objectives<>(costs.subList(1, costs.size()));
    }

    /**
     * Returns a trade-off whose first objective is what {@code problem} minimises or maximises. If the problem has
     * several levels of cost, each becomes an objective.
     *
     * @param names one for each cost of the problem, in order; a level cannot take the name of another level's rule
     */
    public static <S> TradeOff<S> of(Landscape<S> problem, String... names) {
        List<Heuristic<S>> costs = with(List.of(problem.heuristic()), problem.furtherCosts());
        if (names.length != costs.size()) {
            throw new IllegalArgumentException("The names are " + List.of(names) + ", but the problem has "
                    + costs.size() + (costs.size() == 1 ? " cost" : " costs")
                    + " of its own. Name each, and add other objectives with minimize or maximize.");
        }
        for (int level = 0; level < names.length; level++) {
            String name = names[level];
            Predicate<Heuristic<S>> hasRule = cost ->
                    cost instanceof Objectives.OfRules<S> sum && sum.ruleNames().contains(name);
            if (!hasRule.test(costs.get(level)) && costs.stream().anyMatch(hasRule)) {
                throw new IllegalArgumentException("The names are " + List.of(names) + ", but \"" + name
                        + "\" is a rule of another level; name the levels from the first to the last.");
            }
        }
        return new TradeOff<>(problem, List.of(names), costs);
    }

    /** Adds an objective that is to be low. Positive infinity keeps a state off the front. */
    public TradeOff<S> minimize(String name, ToDoubleFunction<S> objective) {
        return withObjective(name, checked(name, objective, 1)::applyAsDouble);
    }

    /** Adds an objective that is to be high. Negative infinity keeps a state off the front. */
    public TradeOff<S> maximize(String name, ToDoubleFunction<S> objective) {
        return withObjective(name, Heuristic.maximizing(checked(name, objective, -1)));
    }

    private TradeOff<S> withObjective(String name, Heuristic<S> cost) {
        return new TradeOff<>(problem, with(names, List.of(name)), with(costs, List.of(cost)));
    }

    private static <T> List<T> with(List<T> first, List<T> more) {
        return Stream.concat(first.stream(), more.stream()).toList();
    }

    private static <S> ToDoubleFunction<S> checked(String name, ToDoubleFunction<S> objective, int sign) {
        requireNonNull(objective, "objective");
        return state -> {
            double value = objective.applyAsDouble(state);
            if (!Costs.isValid(sign * value)) {
                throw new IllegalArgumentException("The objective \"" + name + "\" of " + Words.state(state) + " is "
                        + value + "; return a number, or " + sign * Double.POSITIVE_INFINITY + " to rule a state out.");
            }
            return value;
        };
    }

    /** Returns the front that a search of this trade-off has found. */
    public Front<S> front(SearchResult<S> result) {
        if (!(result.alternatives() instanceof ParetoArchive.Results)
                || result.score().levels() != costs.size()
                || !Audit.agree(result.score(), Audit.scoreOf(this, result.best()), 0)) {
            throw new IllegalArgumentException("The result is not that of a search for " + names
                    + "; pass the trade-off itself to Search.of, with all its objectives.");
        }
        double[] signs =
                costs.stream().mapToDouble(cost -> cost.isMaximizing() ? -1 : 1).toArray();
        return new Front<>(names, signs, result.alternatives());
    }

    /**
     * Returns the quickest way to draw a neighbour. Where the moves would list all neighbours to draw one, as a trial on
     * {@code sample} shows, that is a move on the problem's own cursor.
     */
    NeighborSampler<S> quickDraws(S sample) {
        var trial = new Listing();
        trial.countWhile(() -> false);
        neighbors().sample(sample, trial.forDraw(0));
        if (!trial.isInUse() || problem.cursor(sample) instanceof StateCursor) {
            return neighbors();
        }
        return (state, random) -> {
            Cursor<S> cursor = problem.cursor(state);
            long move = cursor.randomMove(random);
            if (move != Cursor.NONE) {
                cursor.apply(move);
            }
            return cursor.snapshot();
        };
    }

    @Override
    public S initialState(RandomGenerator random) {
        return problem.initialState(random);
    }

    @Override
    public S initialState(RandomGenerator random, BooleanSupplier running) {
        return problem.initialState(random, running);
    }

    @Override
    public Heuristic<S> heuristic() {
        return costs.get(0);
    }

    @Override
    public List<Heuristic<S>> furtherCosts() {
        if (further.isEmpty()) {
            throw new IllegalStateException(
                    "The only objective is \"" + names.get(0) + "\"; add another with minimize or maximize.");
        }
        return further;
    }

    @Override
    public Optional<Heuristic<S>> violation() {
        return problem.violation();
    }

    @Override
    public NeighborSampler<S> neighbors() {
        return problem.neighbors();
    }

    @Override
    public Optional<Codec<S>> codec() {
        return problem.codec();
    }

    /**
     * Returns the problem's encoding. Real numbers have simulated binary crossover and polynomial mutation. Any other
     * problem without an encoding has no crossover, and mutates by its moves.
     */
    @Override
    @SuppressWarnings("unchecked") // Genomes are opaque to all but the encoding, and a box holds the problem's states.
    public Encoding<S, Object> encoding() {
        NeighborSampler<S> moves = problem.neighbors();
        Encoding<?, ?> encoding = problem instanceof Evolvable<S, ?> evolvable
                ? evolvable.encoding()
                : moves instanceof Box box
                        ? box.encoding()
                        : Encoding.<S>ofStates((child, mates, random) -> child, moves::sample);
        return (Encoding<S, Object>) encoding;
    }

    @Override
    @SuppressWarnings("unchecked") // The default strategy of a problem lists that problem's states.
    public Optional<SearchStrategy<? super S, ?>> defaultStrategy() {
        SearchStrategy<? super S, ? super TradeOff<S>> search = neighbors() instanceof NeighborGenerator
                ? Pareto.nsga2().<Object, TradeOff<S>>then(Pareto.localSearch())
                : Pareto.nsga2();
        if (problem.heuristic() instanceof Objectives.OfRules<S> levels) {
            search = new WeightedSums<>(levels, 1 + problem.furtherCosts().size()).then(search, WeightedSums.SHARE);
        }
        if (problem.defaultStrategy().orElse(null) instanceof Exhaustive<?, ?> small) {
            return Optional.of(
                    new Exhaustive<S, TradeOff<S>>(small.count(), ((Exhaustive<S, ?>) small).states(), search));
        }
        return Optional.of(search);
    }

    @Override
    public String toString() {
        return "a trade-off of " + String.join(", ", names);
    }
}
