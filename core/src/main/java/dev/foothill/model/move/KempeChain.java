package dev.foothill.model.move;

import dev.foothill.model.graph.Constraint;
import dev.foothill.model.graph.ConstraintIndex;
import dev.foothill.model.graph.Scorer;
import dev.foothill.model.rule.PairTable;
import dev.foothill.model.space.Move;
import dev.foothill.model.space.PendingMove;
import dev.foothill.model.space.Space;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;

/**
 * A variable takes the code in the second operand, and the two values are exchanged in all the variables that hard
 * not-equal rules then force to follow.
 */
public final class KempeChain implements MoveFamily {
    private static final double WORK_PER_NEIGHBOR = 0.05;

    private final int[][] neighbors;

    public KempeChain(ConstraintIndex index) {
        neighbors = index.rules.stream()
                .filter(Constraint::isHard)
                .map(Constraint::operator)
                .flatMap(operator ->
                        operator instanceof PairTable graph ? Stream.<int[][]>of(graph.neighbors) : Stream.empty())
                .findAny()
                .orElse(new int[0][]);
    }

    /** The list of changed variables doubles as the queue of a breadth-first search. */
    @Override
    public void draft(long move, PendingMove pending) {
        int[] codes = pending.codes;
        pending.set(Move.first(move), Move.second(move));
        for (int i = 0; i < pending.changes && pending.isLegal(); i++) {
            int v = pending.changed[i];
            pending.work += WORK_PER_NEIGHBOR * neighbors[v].length;
            for (int other : neighbors[v]) {
                if (codes[other] == pending.next[v] && pending.next[other] == codes[other]) {
                    pending.set(other, codes[v]);
                    if (pending.space.groupOf[other].permuted()) {
                        pending.refuse();
                    }
                }
            }
        }
    }

    @Override
    public String describe(long move, Space space) {
        return "the Kempe chain that sets variable " + Move.first(move) + " to " + space.valueOf[Move.second(move)];
    }

    @Override
    public void addProposals(Scorer scorer, List<Proposal> proposals) {
        new Blocks("Kempe chain", scorer, group -> neighbors.length > 0 && !group.permuted()) {
            @Override
            long at(int variable, int wanted, RandomGenerator random) {
                return Move.of(Move.CHAIN, variable, newCode(variable, wanted, random), 0);
            }
        }.addTo(proposals);
    }
}
