package dev.foothill.model.move;

import dev.foothill.model.graph.Scorer;
import dev.foothill.model.space.Move;
import dev.foothill.model.space.PendingMove;
import dev.foothill.model.space.Space;
import java.util.List;
import java.util.random.RandomGenerator;

/** A block, often of one variable, takes one value. The detail is its length. */
public final class Fill implements MoveFamily {
    @Override
    public void draft(long move, PendingMove pending) {
        fill(pending, Move.first(move), Move.detail(move), Move.second(move));
    }

    static void fill(PendingMove pending, int first, int length, int code) {
        for (int v = first; v != first + length && pending.isLegal(); v++) {
            pending.set(v, code);
        }
    }

    @Override
    public String describe(long move, Space space) {
        return "setting " + Move.detail(move) + " from variable " + Move.first(move) + " to "
                + space.valueOf[Move.second(move)];
    }

    @Override
    public void addProposals(Scorer scorer, List<Proposal> proposals) {
        new Blocks("change", scorer, Blocks::isFree) {
            @Override
            long at(int variable, int wanted, RandomGenerator random) {
                return Move.change(variable, newCode(variable, wanted, random));
            }
        }.addTo(proposals);
        new Blocks("fill a block", scorer, Blocks::isFreeAndWide) {
            @Override
            long at(int variable, int wanted, RandomGenerator random) {
                int length = Math.min(size + 1, columns(variable));
                return Move.of(
                        Move.FILL, blockAround(variable, length, random), newCode(variable, wanted, random), length);
            }
        }.addForSequences(proposals);
        new Blocks("change a run", scorer, Blocks::isFreeAndWide) {
            @Override
            long at(int variable, int wanted, RandomGenerator random) {
                int rowStart = space.rowStart(variable);
                int first = variable;
                while (first > Math.max(rowStart, variable - LONG_BLOCK) && codes[first - 1] == codes[variable]) {
                    first--;
                }
                int end = variable + 1;
                while (end < Math.min(rowStart + columns(variable), variable + LONG_BLOCK)
                        && codes[end] == codes[variable]) {
                    end++;
                }
                return Move.of(Move.FILL, first, newCode(variable, wanted, random), end - first);
            }
        }.addForSequences(proposals);
    }
}
