package dev.foothill.local;

import dev.foothill.Cursor;
import dev.foothill.Problem;
import dev.foothill.SearchContext;
import dev.foothill.SearchStrategy;
import dev.foothill.Walk;
import dev.foothill.run.DefaultLimits;

/** Takes the first better neighbour until there is none. */
final class FirstImprovement implements SearchStrategy<Object, Problem<?>> {
    @Override
    public void search(Problem<?> problem, SearchContext<Object> context) {
        Walk<Object> walk = DefaultLimits.forDescent(context, context.walk());
        descend(walk);
        if (walk.cursor() instanceof Cursor.Focused) {
            goRound(walk); // An agenda is a guess at where to look; only the whole list proves a local optimum.
        }
    }

    static void descend(Walk<?> walk) {
        if (walk.cursor() instanceof Cursor.Focused<?> focused) {
            for (long move = focused.nextOnAgenda();
                    move != Cursor.NONE && walk.spend(1);
                    move = focused.nextOnAgenda()) {
                applyIfBetter(walk, move);
            }
        } else {
            goRound(walk);
        }
    }

    static void goRound(Walk<?> walk) {
        Cursor<?> cursor = walk.cursor();
        long count = cursor.moveCount();
        long index = count == 0 ? 0 : walk.random().nextLong(count);
        for (long untried = count; untried > 0; untried--) {
            index = index + 1 < count ? index + 1 : 0;
            long move = cursor.move(index);
            if (!walk.spend(
                    move == Cursor.NONE ? 0 : 1)) { // Paying nothing for a gap lets a deadline end a run of them.
                return;
            }
            if (move != Cursor.NONE && applyIfBetter(walk, move)) {
                count = cursor.moveCount();
                untried = count + 1;
            }
        }
    }

    /** Scores a move that has been paid for, and makes it if it improves. */
    static boolean applyIfBetter(Walk<?> walk, long move) {
        double improving = walk.below(walk.value());
        double value = walk.valueAfter(move, improving);
        if (value <= improving) {
            walk.apply(move, value);
        }
        return value <= improving;
    }

    @Override
    public String toString() {
        return "first improvement";
    }
}
