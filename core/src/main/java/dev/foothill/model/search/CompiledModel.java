package dev.foothill.model.search;

import dev.foothill.Cursor;
import dev.foothill.Score;
import dev.foothill.model.graph.Constraint;
import dev.foothill.model.graph.ConstraintIndex;
import dev.foothill.model.graph.Evaluation;
import dev.foothill.model.graph.ScoreTotals;
import dev.foothill.model.list.ListRules;
import dev.foothill.model.list.Roads;
import dev.foothill.model.move.Moves;
import dev.foothill.model.rule.Inequalities;
import dev.foothill.model.rule.PairTable;
import dev.foothill.model.rule.Restatement;
import dev.foothill.model.schedule.ChainShift;
import dev.foothill.model.schedule.ScheduleMoves;
import dev.foothill.model.space.PendingMove;
import dev.foothill.model.space.Space;
import dev.foothill.model.space.State;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A model in the form in which it is searched. It is immutable, and all cursors of a problem share it. */
public final class CompiledModel {
    private static final int[] NO_ITEMS = {};

    public final Space space;
    /** The rules as they were declared, and their levels of cost, ascending. There is at least one level. */
    public final List<Constraint> declared;

    public final int[] levels;
    public final boolean hasHardRules;
    public final boolean hasCost;
    final ConstraintIndex index;
    final Moves moves;
    private final List<List<Constraint>> tiers;
    /** Whether the rules are nothing but hard not-equal rules on variables that change one by one. */
    final boolean isColoring;

    private @Nullable Inequalities program;
    private boolean programIsRead;

    public CompiledModel(Space space, List<Constraint> declared) {
        this.space = space;
        this.declared = declared;
        hasHardRules = declared.stream().anyMatch(Constraint::isHard);
        hasCost = !declared.stream().allMatch(Constraint::isHard);
        levels = hasCost
                ? declared.stream()
                        .filter(rule -> !rule.isHard())
                        .mapToInt(Constraint::level)
                        .distinct()
                        .sorted()
                        .toArray()
                : new int[1];
        tiers = IntStream.rangeClosed(0, levels.length)
                .mapToObj(tier -> declared.stream()
                        .filter(rule -> ScoreTotals.tierOf(rule, levels) == tier)
                        .toList())
                .toList();
        index = new ConstraintIndex(space, Restatement.of(space, declared), levels);
        Roads[] roads = IntStream.range(0, space.families.length)
                .mapToObj(family -> ListRules.roadsOf(index, family))
                .toArray(Roads[]::new);
        moves = new Moves(
                index,
                (family, item) -> roads[family] == null ? NO_ITEMS : roads[family].near(item),
                new ScheduleMoves(),
                new ChainShift());
        isColoring = !hasCost
                && !space.hasPermutations
                && space.families.length == 0
                && index.rules.size() == 1
                && index.rules.get(0).operator() instanceof PairTable graph
                && graph.isColoring();
    }

    /** Returns the model with one level: the sum of these levels, each times its weight. */
    public CompiledModel withLevelsAddedUp(double[] weights) {
        List<Constraint> rules = new ArrayList<>(tiers.get(0));
        for (int level = 0; level < levels.length; level++) {
            for (Constraint rule : weights[level] > 0 ? tiers.get(1 + level) : List.<Constraint>of()) {
                double factor = rule.factor() * weights[level];
                rules.add(new Constraint(
                        rule.name(), rule.role(), 0, factor, rule.node(), rule.output(), rule.subject()));
            }
        }
        return new CompiledModel(space, rules);
    }

    /** Returns the rules as a linear program if they are one. It is read when it is first asked for. */
    synchronized @Nullable Inequalities program() {
        if (!programIsRead) {
            program = levels.length == 1 && hasHardRules && !isColoring ? Inequalities.of(space, declared) : null;
            programIsRead = true;
        }
        return program;
    }

    /** Scores a state from scratch, by the rules as they were declared. */
    public Score score(State state) {
        var evaluation = new Evaluation(space, state);
        return Score.of(
                total(evaluation, 0),
                IntStream.rangeClosed(1, levels.length)
                        .mapToDouble(tier -> total(evaluation, tier))
                        .toArray());
    }

    /** Returns one part of the score: for tier 0 the violation, and for the others the cost of each level in turn. */
    public double total(State state, int tier) {
        return total(new Evaluation(space, state), tier);
    }

    private double total(Evaluation evaluation, int tier) {
        return ScoreTotals.ranked(evaluation.total(tiers.get(tier)), tier, levels);
    }

    /** Returns the states that the listed moves lead to. */
    public Stream<State> neighbors(State state) {
        var pending = new PendingMove(space, state);
        return LongStream.range(0, moves.listed.count())
                .mapToObj(index -> {
                    pending.discard();
                    long move = moves.listed.move(index, pending);
                    return move != Cursor.NONE && moves.draft(move, pending) ? pending.result() : null;
                })
                .filter(Objects::nonNull);
    }

    /** Returns the families of lists that are no part of a schedule and have something to insert. */
    IntStream plainFamilies() {
        return IntStream.range(0, space.families.length)
                .filter(family -> space.scheduleOf(family) == null
                        && space.families[family].items > 0
                        && space.families[family].owners > 0);
    }

    /** Returns the name of a rule that gives two different values for one state, if a few tries show one. */
    public Optional<String> varyingRule(State state) {
        List<Evaluation> tries = Stream.generate(() -> new Evaluation(space, state))
                .limit(declared.size() < 1000 ? 8 : 2)
                .toList();
        return declared.stream()
                .filter(rule -> tries.stream()
                                .mapToDouble(evaluation -> evaluation.amount(rule))
                                .distinct()
                                .count()
                        > 1)
                .map(Constraint::name)
                .findFirst();
    }
}
