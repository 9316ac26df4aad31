package dev.foothill.model;

import dev.foothill.Codec;
import dev.foothill.Cursor;
import dev.foothill.Heuristic;
import dev.foothill.NeighborGenerator;
import dev.foothill.SearchStrategy;
import dev.foothill.convention.Words;
import dev.foothill.evolution.Evolvable;
import dev.foothill.evolution.IntEncoding;
import dev.foothill.local.ConflictProblem;
import dev.foothill.local.LocalSearch;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;
import java.util.stream.LongStream;

/**
 * The problem that a {@link Model} states. If it has only hard rules, its goal is to keep them; otherwise it has no goal,
 * and a search looks for the feasible assignment of least cost.
 *
 * <p>Its listed neighbours differ in one variable, or by a swap within a permutation. Strategies that draw moves also
 * get swaps and moves of blocks, aimed at the rules that are broken.
 */
public final class ModelProblem implements ConflictProblem<Assignment>, Evolvable<Assignment, int[]> {

    final Space space;
    final List<Clause> clauses;
    final Wiring wiring;
    final MoveList moves;
    final boolean hasSignedRules;
    private final boolean hasHardRules;
    private final boolean hasCost;
    private final boolean maximizes;

    ModelProblem(Space space, List<Clause> clauses) {
        this.space = space;
        this.clauses = clauses;
        wiring = new Wiring(space, clauses);
        moves = new MoveList(space);
        hasSignedRules = clauses.stream().anyMatch(Clause::isSigned);
        hasHardRules = clauses.stream().anyMatch(Clause::isHard);
        hasCost = !clauses.stream().allMatch(Clause::isHard);
        maximizes = hasCost && clauses.stream().allMatch(rule -> rule.isHard() || rule.role() == Clause.Role.MAXIMIZE);
    }

    /**
     * Returns the assignment of {@code values} to all variables, in the order in which they were made.
     *
     * @throws IllegalArgumentException if a variable may not take its value
     */
    public Assignment assignment(int... values) {
        int[] codes = nearest(values).codes;
        for (int v = 0; v < values.length; v++) {
            if (space.valueOf[codes[v]] != values[v]) {
                int[] domain = space.domains[v];
                String cause = space.codeOf(values[v]) >= 0 && space.allows(v, space.codeOf(values[v]))
                        ? "its permutation holds that already"
                        : "it has the values " + Words.list(domain.length, i -> space.valueOf[domain[i]]);
                throw new IllegalArgumentException("Variable " + v + " cannot be " + values[v] + ": " + cause
                        + ". ModelProblem.nearest replaces such values.");
            }
        }
        return new Assignment(this, codes);
    }

    /**
     * As {@link #assignment}, but replaces the values that are not allowed. It turns an earlier answer into a start
     * after variables have been pinned or restricted: {@code startingFrom(problem.nearest(earlier.toArray()))}.
     */
    public Assignment nearest(int... values) {
        if (values.length != space.size) {
            throw new IllegalArgumentException(
                    "There are " + values.length + " values for " + space.size + " variables; give one for each.");
        }
        int[] codes = Arrays.stream(values).map(space::codeOf).toArray();
        space.legalize(codes);
        return new Assignment(this, codes);
    }

    /** Returns {@code state} as an assignment of this problem, which it need not have come from. */
    Assignment own(Assignment state) {
        return state.problem == this ? state : assignment(state.toArray());
    }

    @Override
    public Assignment initialState(RandomGenerator random) {
        return new Assignment(this, space.draw(random));
    }

    @Override
    public Heuristic<Assignment> heuristic() {
        return maximizes
                ? Heuristic.maximizing(state -> -own(state).cost())
                : state -> own(state).cost();
    }

    @Override
    public Optional<Heuristic<Assignment>> violation() {
        return hasHardRules ? Optional.of(state -> own(state).violation()) : Optional.empty();
    }

    @Override
    public boolean isGoal(Assignment state) {
        return seeksFeasibility() && own(state).isFeasible();
    }

    boolean seeksFeasibility() {
        return !hasCost;
    }

    @Override
    public NeighborGenerator<Assignment> neighbors() {
        return state -> {
            int[] codes = own(state).codes;
            return () -> LongStream.range(0, moves.count())
                    .map(index -> moves.move(index, codes))
                    .filter(move -> move != Cursor.NONE)
                    .mapToObj(move -> after(codes, move))
                    .iterator();
        };
    }

    private Assignment after(int[] codes, long move) {
        var draft = new Draft(space, wiring, codes);
        draft.draft(move);
        return new Assignment(this, draft.next);
    }

    @Override
    public ConflictCursor<Assignment> cursor(Assignment state) {
        return new ModelCursor(this, own(state).codes);
    }

    @Override
    public ConflictCursor<Assignment> greedyStart(RandomGenerator random) {
        return wiring.isColoring && wiring.graph != null
                ? new ModelCursor(this, wiring.graph.colorGreedily(space, random))
                : cursor(initialState(random));
    }

    /** Returns the encoding in which each gene is the rank of a variable's value among those that it may take. */
    @Override
    public IntEncoding<Assignment> encoding() {
        return new ModelEncoding(this, space);
    }

    @Override
    public Optional<Codec<Assignment>> codec() {
        return Optional.of(Codec.ofInts(toString(), Assignment::toArray, this::assignment));
    }

    /** Returns annealing; with restarts if all rules are hard, and tabu search if all are hard not-equal rules. */
    @Override
    public Optional<SearchStrategy<? super Assignment, ?>> defaultStrategy() {
        if (hasCost) {
            return Optional.of(LocalSearch.annealing());
        }
        return Optional.of(
                wiring.isColoring
                        ? LocalSearch.tabuSearch()
                        : LocalSearch.<Object, ModelProblem>randomRestart(LocalSearch.annealing()));
    }

    @Override
    public String toString() {
        return "model of " + space.size + " variables and " + clauses.size() + " rules";
    }
}
