package dev.foothill.model.move;

import dev.foothill.Cursor;
import dev.foothill.model.graph.Scorer;
import dev.foothill.model.space.Move;
import dev.foothill.model.space.PendingMove;
import dev.foothill.model.space.Space;
import java.util.List;
import java.util.random.RandomGenerator;

/**
 * A block takes the values of another, which in a relay is then filled with a new value. The operands are the starts of
 * the taker and the giver; the detail holds the length, and 1 plus the new code.
 */
public final class Copy implements MoveFamily {
    private static final int LONGEST = 15;

    @Override
    public void draft(long move, PendingMove pending) {
        int length = Move.detail(move) & LONGEST;
        copy(pending, Move.first(move), Move.second(move), length);
        if (Move.detail(move) > LONGEST) {
            Fill.fill(pending, Move.second(move), length, (Move.detail(move) >>> 4) - 1);
        }
    }

    static void copy(PendingMove pending, int to, int from, int length) {
        for (int i = 0; i != length && pending.isLegal(); i++) {
            pending.set(to + i, pending.codes[from + i]);
        }
    }

    @Override
    public String describe(long move, Space space) {
        return "copying " + (Move.detail(move) & LONGEST) + " from variable " + Move.second(move) + " to variable "
                + Move.first(move)
                + (Move.detail(move) > LONGEST
                        ? " and filling in " + space.valueOf[(Move.detail(move) >>> 4) - 1]
                        : "");
    }

    private static final class Relay extends Blocks {
        private final boolean betweenRows;

        Relay(String name, Scorer scorer, boolean betweenRows) {
            super(name, scorer, betweenRows ? Blocks::isGrid : Blocks::isFreeAndWide);
            this.betweenRows = betweenRows;
        }

        @Override
        long at(int variable, int wanted, RandomGenerator random) {
            int length = blockLength(variable);
            int giver = blockAround(variable, length, random);
            int taker = betweenRows ? inOtherRow(giver, random) : otherBlock(giver, length, random);
            int detail = (newCode(variable, wanted, random) + 1) << 4 | length;
            return taker < 0 || detail >= Move.DETAILS ? Cursor.NONE : Move.of(Move.COPY, taker, giver, detail);
        }
    }

    @Override
    public void addProposals(Scorer scorer, List<Proposal> proposals) {
        new Blocks("copy a block from another row", scorer, Blocks::isWideGrid) {
            @Override
            int lengthFor(int usual, RandomGenerator random) {
                return usual + 1 + random.nextInt(SHORT_BLOCK);
            }

            @Override
            long at(int variable, int wanted, RandomGenerator random) {
                int length = blockLength(variable);
                int start = blockAround(variable, length, random);
                return Move.of(Move.COPY, start, inOtherRow(start, random), length);
            }
        }.addForSequences(proposals);
        new Relay("hand over to another row", scorer, true).addTo(proposals);
        new Relay("hand over within a row", scorer, false).addTo(proposals);
    }
}
