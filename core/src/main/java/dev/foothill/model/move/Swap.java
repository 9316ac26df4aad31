package dev.foothill.model.move;

import dev.foothill.Cursor;
import dev.foothill.model.graph.Scorer;
import dev.foothill.model.space.Group;
import dev.foothill.model.space.Move;
import dev.foothill.model.space.PendingMove;
import dev.foothill.model.space.Space;
import java.util.List;
import java.util.function.Predicate;
import java.util.random.RandomGenerator;

/** Two blocks exchange their values, perhaps except for a hole. The operands are the starts of the blocks. */
public final class Swap implements MoveFamily {
    private static final int LONGEST = 127;

    static long of(int first, int second, int length) {
        return Move.of(Move.SWAP, first, second, length);
    }

    @Override
    public void draft(long move, PendingMove pending) {
        int first = Move.first(move);
        int second = Move.second(move);
        int head = Move.detail(move) >>> 14;
        int resume = head + (Move.detail(move) >>> 7 & LONGEST);
        exchange(pending, first, second, head);
        exchange(pending, first + resume, second + resume, (Move.detail(move) & LONGEST) - resume);
        Space space = pending.space;
        pending.keepsColumns = space.columnOf[first] == space.columnOf[second]
                && space.groupOf[first].first() == space.groupOf[second].first();
    }

    static void exchange(PendingMove pending, int first, int second, int length) {
        for (int i = 0; i != length && pending.isLegal(); i++) {
            int one = pending.codes[first + i];
            int other = pending.codes[second + i];
            if (one != other) {
                pending.set(first + i, other);
                pending.set(second + i, one);
            }
        }
    }

    @Override
    public String describe(long move, Space space) {
        return "swapping within " + (Move.detail(move) & LONGEST) + " from variable " + Move.first(move)
                + " and variable " + Move.second(move);
    }

    /** Two rows exchange a block, which keeps the counts of the columns. */
    private static class BetweenRows extends Blocks {
        BetweenRows(String name, Scorer scorer, Predicate<Group> fits) {
            super(name, scorer, fits);
        }

        @Override
        int lengthFor(int usual, RandomGenerator random) {
            return usual + random.nextInt(SHORT_BLOCK);
        }

        @Override
        long at(int variable, int wanted, RandomGenerator random) {
            int length = blockLength(variable);
            int start = blockAround(variable, length, random);
            return of(start, start + toHolder(variable, wanted, random), length);
        }
    }

    @Override
    public void addProposals(Scorer scorer, List<Proposal> proposals) {
        new BetweenRows("swap between rows", scorer, Blocks::isGrid).addTo(proposals);
        new BetweenRows("swap a long block between rows", scorer, Blocks::isWideGrid) {
            @Override
            int lengthFor(int usual, RandomGenerator random) {
                return LONG_BLOCK + random.nextInt(3 * LONG_BLOCK);
            }
        }.addForSequences(proposals);
        new Blocks("swap between columns in which two rows agree", scorer, Blocks::isWideGrid) {
            @Override
            long at(int variable, int wanted, RandomGenerator random) {
                int offset = toHolder(variable, wanted, random);
                int rowStart = space.rowStart(variable);
                int first = variable;
                while (first > Math.max(rowStart, variable - LONGEST / 2)
                        && codes[first - 1] != codes[first - 1 + offset]) {
                    first--;
                }
                int last = Math.min(rowStart + columns(variable), first + LONGEST);
                int end = Math.min(last, variable + 1 + (random.nextBoolean() ? 0 : random.nextInt(2 * LONG_BLOCK)));
                while (end < last && codes[end] != codes[end + offset]) {
                    end++;
                }
                return of(first, first + offset, end - first);
            }
        }.addForSequences(proposals);
        // The second block may make up for the first.
        new Blocks("swap two blocks between rows", scorer, Blocks::isWideGrid) {
            @Override
            long at(int variable, int wanted, RandomGenerator random) {
                int length = blockLength(variable);
                int start = blockAround(variable, length, random);
                int other = otherBlock(start, length, random);
                int apart = Math.abs(other - start);
                if (other < 0 || apart + length > LONGEST) {
                    return Cursor.NONE;
                }
                int first = Math.min(start, other);
                return Move.of(
                        Move.SWAP,
                        first,
                        first + toHolder(variable, wanted, random),
                        length << 14 | (apart - length) << 7 | (apart + length));
            }
        }.addTo(proposals);
        new Blocks("swap", scorer, Blocks::isWide) {
            @Override
            long at(int variable, int wanted, RandomGenerator random) {
                int length = blockLength(variable);
                int start = blockAround(variable, length, random);
                int other = otherBlock(start, length, random);
                return other < 0 ? Cursor.NONE : of(start, other, length);
            }
        }.addTo(proposals);
        new Blocks("swap any two cells", scorer, Blocks::isWideGrid) {
            @Override
            long at(int variable, int wanted, RandomGenerator random) {
                Group group = space.groupOf[variable];
                int other = group.first() + random.nextInt(group.size());
                return other == variable ? Cursor.NONE : of(variable, other, 1);
            }
        }.addTo(proposals);
    }
}
