package dev.foothill.model.move;

import dev.foothill.Cursor;
import dev.foothill.model.graph.Constraint;
import dev.foothill.model.graph.Scorer;
import dev.foothill.model.space.Move;
import dev.foothill.model.space.Space;
import java.util.List;
import java.util.random.RandomGenerator;

/**
 * Draws moves at the variables that have changed lately. In a cool walk most variables have settled on a clearly best
 * value, as most items of a knapsack are clearly in or out, and the choice lies among the few others.
 */
final class RecentChanges {
    private static final int REMEMBERED = 1024;

    private final Space space;
    private final int[] variables = new int[REMEMBERED];
    private int oldest;

    RecentChanges(Scorer scorer, List<Proposal> proposals) {
        space = scorer.index.space;
        for (int i = 0; i < REMEMBERED && space.free.length > 0; i++) {
            variables[i] = space.free[(int) ((long) i * space.free.length / REMEMBERED)];
        }
        // Without hard rules single changes do the work, and drawing the same ones again only undoes them.
        if (space.families.length > 0
                || scorer.index.readsSequences
                || scorer.index.rules.stream().noneMatch(Constraint::isHard)) {
            return;
        }
        new Blocks("swap with a variable that changed lately", scorer, Blocks::isFree) {
            @Override
            protected int anyPosition(RandomGenerator random) {
                return any(random);
            }

            @Override
            long at(int variable, int wanted, RandomGenerator random) {
                int other = any(random);
                return isFree(space.groupOf[other]) ? Swap.of(variable, other, 1) : Cursor.NONE;
            }
        }.addTo(proposals);
        new Blocks("change a variable that changed lately", scorer, Blocks::isFree) {
            @Override
            protected int anyPosition(RandomGenerator random) {
                return any(random);
            }

            @Override
            long at(int variable, int wanted, RandomGenerator random) {
                return Move.change(variable, newCode(variable, wanted, random));
            }
        }.addTo(proposals);
    }

    private int any(RandomGenerator random) {
        return variables[random.nextInt(REMEMBERED)];
    }

    void note(int variable) {
        variables[oldest] = variable;
        oldest = (oldest + 1) % REMEMBERED;
    }
}
