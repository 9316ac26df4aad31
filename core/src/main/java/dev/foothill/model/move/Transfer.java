package dev.foothill.model.move;

import dev.foothill.Cursor;
import dev.foothill.model.graph.Node;
import dev.foothill.model.graph.Scorer;
import dev.foothill.model.rule.Lookup;
import dev.foothill.model.rule.Sum;
import dev.foothill.model.rule.VariableLambda;
import dev.foothill.model.space.Group;
import dev.foothill.model.space.Move;
import dev.foothill.model.space.PendingMove;
import dev.foothill.model.space.Space;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.random.RandomGenerator;

/**
 * Moves for variables that stand for amounts, where a value near the present one is a far better guess than any other. In
 * a transfer, the first operand goes up and the second down by as many codes as the detail says.
 */
public final class Transfer implements MoveFamily {
    @Override
    public void draft(long move, PendingMove pending) {
        step(pending, Move.first(move), Move.detail(move));
        step(pending, Move.second(move), -Move.detail(move));
    }

    private static void step(PendingMove pending, int variable, int by) {
        int code = pending.codes[variable] + by;
        if (code >= 0 && code < pending.space.valueOf.length) {
            pending.set(variable, code);
        } else {
            pending.refuse();
        }
    }

    @Override
    public String describe(long move, Space space) {
        return "transferring " + Move.detail(move) + " from variable " + Move.second(move) + " to variable "
                + Move.first(move);
    }

    @Override
    public void addProposals(Scorer scorer, List<Proposal> proposals) {
        int[] values = scorer.index.space.valueOf;
        if (values.length < 4 || scorer.index.nodes().noneMatch(node -> mayReadAmounts(node, scorer.index.space))) {
            return;
        }
        new Blocks("step up or down", scorer, Blocks::isFree) {
            @Override
            long at(int variable, int wanted, RandomGenerator random) {
                int code = codes[variable] + (random.nextBoolean() ? 1 : -1) * stepOf(space, variable, random);
                return code >= 0 && code < values.length ? Move.change(variable, code) : Cursor.NONE;
            }
        }.addTo(proposals);
        new Blocks("transfer", scorer, Blocks::isFree) {
            @Override
            long at(int variable, int wanted, RandomGenerator random) {
                Group group = space.groupOf[variable];
                int other = group.rows() > 1 && random.nextBoolean()
                        ? inOtherRow(variable, random)
                        : space.rowStart(variable) + random.nextInt(group.columns());
                boolean up = random.nextBoolean();
                int giver = up ? other : variable;
                // Only giving up all that it has saves a variable's fixed charge.
                int step = random.nextBoolean() ? stepOf(space, giver, random) : codes[giver] - space.domains[giver][0];
                return other == variable || step >= Move.DETAILS
                        ? Cursor.NONE
                        : Move.of(Move.TRANSFER, up ? variable : other, giver, step);
            }
        }.addTo(proposals);
    }

    /** Draws steps of every order of magnitude alike, up to a quarter of the range. */
    private static int stepOf(Space space, int variable, RandomGenerator random) {
        int widest = Math.min(Move.DETAILS - 1, 1 + space.domains[variable].length / 4);
        return 1 + random.nextInt(1 << random.nextInt(Integer.SIZE - Integer.numberOfLeadingZeros(widest)));
    }

    /** A sum shows amounts by rising or falling with the values. A lambda shows nothing, but on a grid it mostly reads labels. */
    private static boolean mayReadAmounts(Node node, Space space) {
        if (node.variables.length < 2 || space.groupOf[node.variables[0]].permuted()) {
            return false;
        }
        int[] domain = space.domains[node.variables[0]];
        if (node.operator instanceof Sum sum) {
            return isMonotone(domain, code -> (double) sum.amount().applyAsLong(space.valueOf[code]));
        }
        if (node.operator instanceof Lookup table) {
            return isMonotone(domain, code -> table.cost().of(0, space.valueOf[code]));
        }
        return node.operator instanceof VariableLambda && space.groupOf[node.variables[0]].rows() == 1;
    }

    private static boolean isMonotone(int[] domain, IntToDoubleFunction amount) {
        int direction = 0;
        for (int i = 1; i < Math.min(domain.length, 8); i++) {
            direction += (int) Math.signum(amount.applyAsDouble(domain[i]) - amount.applyAsDouble(domain[i - 1]));
        }
        return domain.length >= 4 && Math.abs(direction) == Math.min(domain.length, 8) - 1;
    }
}
