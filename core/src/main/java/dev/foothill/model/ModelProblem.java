package dev.foothill.model;

import dev.foothill.Codec;
import dev.foothill.Heuristic;
import dev.foothill.NeighborGenerator;
import dev.foothill.Search;
import dev.foothill.SearchStrategy;
import dev.foothill.archive.Objectives;
import dev.foothill.check.Diagnosing;
import dev.foothill.convention.Words;
import dev.foothill.evolution.Evolvable;
import dev.foothill.evolution.IntEncoding;
import dev.foothill.local.ConflictProblem;
import dev.foothill.model.graph.Constraint;
import dev.foothill.model.graph.Profile;
import dev.foothill.model.search.CompiledModel;
import dev.foothill.model.search.ModelCursor;
import dev.foothill.model.search.ModelEncoding;
import dev.foothill.model.search.ModelStrategy;
import dev.foothill.model.search.Wrapper;
import dev.foothill.model.space.Space;
import dev.foothill.model.space.State;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.UnaryOperator;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/**
 * The problem that a {@link Model} states. If it has only hard rules, its goal is to keep them; otherwise it has no goal,
 * and a search looks for the feasible assignment of least cost.
 *
 * <p>Its listed neighbours differ in one variable, by a swap within a permutation, or in the place of one item. Strategies
 * that draw moves also get swaps, moves of blocks and reversals, aimed at the rules that are broken.
 */
public final class ModelProblem implements ConflictProblem<Assignment>, Evolvable<Assignment, int[]> {
    final Declarations declared;
    final CompiledModel model;
    /** The user's object for each variable, and the owners of each family of lists. */
    final List<@Nullable Object> objects;

    final List<List<?>> owners;
    private final Space space;
    private final @Nullable Profile profile;
    private final List<Heuristic<Assignment>> costs = new ArrayList<>();
    private final Assignments assignments;

    ModelProblem(Declarations declared, CompiledModel model, @Nullable Profile profile) {
        this(declared, model, profile, null);
    }

    /** Its states are assignments of {@code original}, if that is given. */
    private ModelProblem(
            Declarations declared, CompiledModel model, @Nullable Profile profile, @Nullable ModelProblem original) {
        assignments = new Assignments(original != null ? original : this);
        this.declared = declared;
        this.model = model;
        this.profile = profile;
        space = model.space;
        objects = new ArrayList<>(declared.objects);
        owners = declared.families.stream().<List<?>>map(Lists::owners).toList();
        for (int level : model.levels) {
            var rules = model.declared.stream()
                    .filter(rule -> !rule.isHard() && rule.level() == level)
                    .toList();
            boolean maximizes =
                    model.hasCost && rules.stream().allMatch(rule -> rule.role() == Constraint.Role.MAXIMIZE);
            costs.add(new LevelCost(
                    this,
                    costs.size() + 1,
                    maximizes,
                    rules.stream().map(Constraint::name).toList()));
        }
    }

    /**
     * Returns the assignment that {@link Assignment#toArray} has written as numbers. Without lists, these are the values of
     * all variables in the order in which they were made.
     *
     * @throws IllegalArgumentException if a variable may not take its value, or a list its items
     */
    public Assignment assignment(int... values) {
        Assignment nearest = nearest(values);
        int[] allowed = nearest.toArray();
        int v = Arrays.mismatch(values, allowed);
        if (v >= space.size) {
            throw new IllegalArgumentException(
                    "The lists hold an item twice, on a list that may not take it, or against a pin or a pair. ModelProblem.nearest mends such lists.");
        }
        if (v >= 0) {
            int[] domain = space.domains[v];
            String cause = space.codeOf(values[v]) >= 0 && space.allows(v, space.codeOf(values[v]))
                    ? "its permutation holds that already"
                    : "it has the values " + Words.list(domain.length, i -> space.valueOf[domain[i]]);
            throw new IllegalArgumentException("Variable " + v + " cannot be " + values[v] + ": " + cause
                    + ". ModelProblem.nearest replaces such values.");
        }
        return nearest;
    }

    /**
     * As {@link #assignment}, but replaces the values that are not allowed. It turns an earlier answer into a start after
     * variables have been pinned or restricted: {@code startingFrom(problem.nearest(earlier.toArray()))}.
     */
    public Assignment nearest(int... values) {
        int[][][] lists = new int[space.families.length][][];
        long at = space.size;
        for (int family = 0; family < lists.length; family++) {
            lists[family] = new int[space.families[family].owners][0];
            for (int owner = 0; owner < lists[family].length; owner++) {
                long end = at < values.length && values[(int) at] >= 0 ? at + 1 + values[(int) at] : values.length + 1L;
                lists[family][owner] =
                        end <= values.length ? Arrays.copyOfRange(values, (int) at + 1, (int) end) : new int[0];
                at = end;
            }
            lists[family] = space.families[family].legalize(lists[family]);
        }
        if (at != values.length) {
            throw new IllegalArgumentException(
                    "There are " + values.length + " values for " + space.size + " variables"
                            + (lists.length == 0
                                    ? "; give one for each."
                                    : " and " + space.listCount()
                                            + " lists; give one for each variable, and the length and the items of each list."));
        }
        int[] codes = Arrays.stream(values, 0, space.size).map(space::codeOf).toArray();
        space.legalize(codes);
        return new Assignment(this, new State(codes, lists));
    }

    /**
     * Runs a search, and says what each rule cost, where the time went and which moves paid. Measuring slows it a little,
     * and does not change its course: {@code problem.explain(search -> search.limit(Duration.ofSeconds(5)))}.
     */
    public Explanation explain(UnaryOperator<Search<Assignment, ModelProblem>> settings) {
        var measured = new Profile();
        return Explanation.of(settings.apply(Search.of(new ModelProblem(declared, model, measured))), measured);
    }

    @Override
    public Assignment initialState(RandomGenerator random) {
        return assignments.wrap(space.draw(random));
    }

    @Override
    public Heuristic<Assignment> heuristic() {
        return costs.get(0);
    }

    @Override
    public List<Heuristic<Assignment>> furtherCosts() {
        return List.copyOf(costs.subList(1, costs.size()));
    }

    @Override
    public Optional<Heuristic<Assignment>> violation() {
        return model.hasHardRules ? Optional.of(state -> total(state, 0)) : Optional.empty();
    }

    private double total(Assignment state, int tier) {
        return model.total(assignments.unwrap(state), tier);
    }

    @Override
    public boolean isGoal(Assignment state) {
        return !model.hasCost && total(state, 0) == 0;
    }

    @Override
    public NeighborGenerator<Assignment> neighbors() {
        return assignments;
    }

    @Override
    public ConflictCursor<Assignment> cursor(Assignment state) {
        return cursor(state, () -> {});
    }

    @Override
    public ConflictCursor<Assignment> cursor(Assignment state, Runnable checkLimits) {
        return new ModelCursor<>(model, assignments, state, profile, checkLimits);
    }

    @Override
    public ConflictCursor<Assignment> greedyStart(RandomGenerator random) {
        return greedyStart(random, () -> true);
    }

    @Override
    public ConflictCursor<Assignment> greedyStart(RandomGenerator random, BooleanSupplier running) {
        var cursor = new ModelCursor<>(model, assignments, initialState(random), profile, () -> {});
        cursor.construct(random, evaluations -> running.getAsBoolean());
        // Building changes the weights of the rules, and a cursor must open with those that were declared.
        return running.getAsBoolean() ? cursor(cursor.snapshot()) : cursor;
    }

    /** Returns the encoding in which a gene is the rank of a variable's value, or the owner or the place of an item. */
    @Override
    public IntEncoding<Assignment> encoding() {
        return new ModelEncoding<>(model, assignments);
    }

    @Override
    public Optional<Codec<Assignment>> codec() {
        return Optional.of(Codec.ofInts(toString(), Assignment::toArray, this::assignment));
    }

    /**
     * Returns large-neighbourhood search for lists, tabu search for colourings and shops, and otherwise annealing, which
     * races a second method where the structure allows one. Levels take turns, and a small space is enumerated.
     */
    @Override
    public Optional<SearchStrategy<? super Assignment, ?>> defaultStrategy() {
        return Optional.of(ModelStrategy.<Assignment, ModelProblem>of(model, assignments));
    }

    @Override
    public String toString() {
        return "model of " + space.size + " variables"
                + (space.families.length == 0
                        ? ""
                        : ", " + (space.positions() - space.size) + " items on " + space.listCount() + " lists")
                + " and " + model.declared.size() + " rules";
    }

    private record LevelCost(ModelProblem problem, int tier, boolean isMaximizing, List<String> ruleNames)
            implements Objectives.OfRules<Assignment> {
        @Override
        public double estimate(Assignment state) {
            return problem.total(state, tier);
        }

        @Override
        public ModelProblem weightedSum(double[] weights) {
            return new ModelProblem(problem.declared, problem.model.withLevelsAddedUp(weights), null, problem);
        }
    }

    /** The states of this problem as the search sees them. An assignment of another problem is taken by its values. */
    private final class Assignments
            implements Wrapper<Assignment>, NeighborGenerator<Assignment>, Diagnosing<Assignment> {
        private final ModelProblem owner;

        Assignments(ModelProblem owner) {
            this.owner = owner;
        }

        @Override
        public Assignment wrap(State state) {
            return new Assignment(owner, state);
        }

        @Override
        public State unwrap(Assignment state) {
            return state.problem.model == owner.model ? state.state : assignment(state.toArray()).state;
        }

        @Override
        public Iterable<Assignment> neighbors(Assignment state) {
            return () -> model.neighbors(unwrap(state)).map(this::wrap).iterator();
        }

        @Override
        public Optional<String> varyingRule(Assignment state) {
            return model.varyingRule(unwrap(state));
        }
    }
}
