package dev.foothill.model.move;

import dev.foothill.Cursor;
import dev.foothill.model.graph.Scorer;
import dev.foothill.model.space.Move;
import dev.foothill.model.space.PendingMove;
import dev.foothill.model.space.Space;
import java.util.List;
import java.util.random.RandomGenerator;

/**
 * The variables from the first to the second operand are reversed, or rotated so that a block moves from one end to the
 * other. The detail is 0 for a reversal, and otherwise twice the block's length, plus 1 if it moves to the front.
 */
public final class Rearrange implements MoveFamily {
    @Override
    public void draft(long move, PendingMove pending) {
        int first = Move.first(move);
        int last = Move.second(move);
        int block = Move.detail(move) / 2;
        if (block == 0) {
            for (int v = first; v <= last && pending.isLegal(); v++) {
                pending.set(v, pending.codes[first + last - v]);
            }
            return;
        }
        int by = Move.detail(move) % 2 == 0 ? block : last + 1 - first - block;
        Copy.copy(pending, first, first + by, last + 1 - first - by);
        Copy.copy(pending, last + 1 - by, first, by);
    }

    @Override
    public String describe(long move, Space space) {
        return (Move.detail(move) == 0 ? "reversing" : "rotating") + " variable " + Move.first(move) + " to variable "
                + Move.second(move);
    }

    private static final class Stretch extends Blocks {
        private final boolean reverses;

        Stretch(String name, Scorer scorer, boolean reverses) {
            super(name, scorer, group -> isWide(group) && (group.permuted() || !reverses));
            this.reverses = reverses;
        }

        /** A long stretch costs its length to score, so the longer a permutation is, the rarer they are. */
        @Override
        long at(int variable, int wanted, RandomGenerator random) {
            int columns = columns(variable);
            boolean far = space.groupOf[variable].permuted() && random.nextInt(Math.max(2, columns / 64)) == 0;
            int length = 2 + random.nextInt((far ? columns : Math.min(columns, 3 * SHORT_BLOCK)) - 1);
            int first = random.nextBoolean() ? variable : variable + 1 - length;
            int column = first - space.rowStart(variable);
            if (column < 0 || column + length > columns) {
                return Cursor.NONE;
            }
            return Move.of(
                    Move.REARRANGE,
                    first,
                    first + length - 1,
                    reverses ? 0 : 2 * Math.min(length - 1, blockLength(variable)) + random.nextInt(2));
        }
    }

    @Override
    public void addProposals(Scorer scorer, List<Proposal> proposals) {
        new Stretch("move a block along its row", scorer, false).addForSequences(proposals);
        new Stretch("reverse", scorer, true).addForSequences(proposals);
    }
}
