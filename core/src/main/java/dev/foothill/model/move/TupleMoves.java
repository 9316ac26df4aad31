package dev.foothill.model.move;

import dev.foothill.Cursor;
import dev.foothill.model.graph.Constraint;
import dev.foothill.model.graph.ConstraintIndex;
import dev.foothill.model.graph.Scorer;
import dev.foothill.model.graph.Term;
import dev.foothill.model.rule.KeyCounts;
import dev.foothill.model.space.Keys;
import dev.foothill.model.space.Move;
import dev.foothill.model.space.PendingMove;
import dev.foothill.model.space.Space;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.random.RandomGenerator;

/**
 * Moves on objects that must differ in a tuple of choices, such as lessons in their slot and room. An object takes a new
 * tuple, or exchanges tuples with another. The first operand is the object, and the second the tuple or the other object.
 * The detail is twice the number of the rule, plus 1 for an exchange.
 */
public final class TupleMoves implements MoveFamily {
    private final List<Keys> rules;

    /** For each variable, the number of a rule that it is in, and its object there; or -1. */
    private final int[] ruleOf;

    private final int[] memberOf;

    public TupleMoves(ConstraintIndex index) {
        rules = index.rules.stream()
                .filter(TupleMoves::fits)
                .map(rule -> ((KeyCounts) rule.operator()).keys())
                .limit(Move.DETAILS / 2)
                .toList();
        ruleOf = new int[rules.isEmpty() ? 0 : index.space.size];
        memberOf = new int[ruleOf.length];
        Arrays.fill(ruleOf, -1);
        for (int rule = 0; rule < rules.size(); rule++) {
            for (int[] part : rules.get(rule).variables()) {
                for (int member = 0; member < part.length; member++) {
                    if (ruleOf[part[member]] < 0
                            || rules.get(ruleOf[part[member]]).members() < part.length) {
                        ruleOf[part[member]] = rule;
                        memberOf[part[member]] = member;
                    }
                }
            }
        }
    }

    private static boolean fits(Constraint rule) {
        return rule.operator() instanceof KeyCounts counts
                && counts.countsPairs()
                && counts.keys().parts() > 1
                && counts.keys().tuples() <= Space.LIMIT
                && Arrays.stream(counts.keys().flat()).distinct().count() == rule.node().variables.length;
    }

    @Override
    public void draft(long move, PendingMove pending) {
        Keys keys = rules.get(Move.detail(move) / 2);
        int member = Move.first(move);
        int second = Move.second(move);
        for (int part = keys.parts() - 1; part >= 0; part--) {
            int[] variables = keys.variables()[part];
            if (Move.detail(move) % 2 == 1) {
                Swap.exchange(pending, variables[member], variables[second], 1);
            } else {
                int code = pending.space.codeOf(second % keys.radices()[part]);
                pending.set(variables[member], code < 0 ? pending.codes[variables[member]] : code);
                second /= keys.radices()[part];
            }
        }
    }

    @Override
    public String describe(long move, Space space) {
        return (Move.detail(move) % 2 == 1 ? "exchanging the choices of objects " : "giving new choices to object ")
                + Move.first(move) + " and " + Move.second(move);
    }

    @Override
    public void addProposals(Scorer scorer, List<Proposal> proposals) {
        var terms = new IdentityHashMap<Keys, KeyCounts.Running>();
        for (Term term : rules.isEmpty() ? new Term[0] : scorer.totals.rules) {
            if (term instanceof KeyCounts.Running counts) {
                terms.put(counts.keys, counts);
            }
        }
        KeyCounts.Running[] counts = rules.stream().map(terms::get).toArray(KeyCounts.Running[]::new);
        for (boolean all : new boolean[] {false, true}) {
            new Blocks(
                    all ? "change all choices, or swap with their holder" : "change a choice, or swap with its holder",
                    scorer,
                    group -> !rules.isEmpty()) {
                @Override
                long at(int variable, int wanted, RandomGenerator random) {
                    int rule = ruleOf[variable];
                    if (rule < 0) {
                        return Cursor.NONE;
                    }
                    Keys keys = rules.get(rule);
                    int tuple = 0;
                    for (int part = 0; part < keys.parts(); part++) {
                        int own = keys.variables()[part][memberOf[variable]];
                        int code = own == variable
                                ? newCode(own, wanted, random)
                                : all ? space.randomCode(own, random) : codes[own];
                        tuple = tuple * keys.radices()[part] + space.valueOf[code];
                    }
                    int holder = counts[rule].holderOf(keys.keyOf(tuple));
                    return Move.of(
                            Move.TUPLE,
                            memberOf[variable],
                            holder < 0 ? tuple : holder,
                            2 * rule + (holder < 0 ? 0 : 1));
                }
            }.addTo(proposals);
        }
    }
}
