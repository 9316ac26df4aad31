package dev.foothill.model.move;

import dev.foothill.Cursor;
import dev.foothill.model.space.Group;
import dev.foothill.model.space.ListSpace;
import dev.foothill.model.space.Move;
import dev.foothill.model.space.PendingMove;
import dev.foothill.model.space.Space;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * The listed neighbourhood: each change of one variable, each swap within a permutation, and each move of one item to
 * another place.
 */
public final class MoveList {
    private final Space space;

    /** The positions that can change. */
    public final int[] free;

    /** The index of the first move of each of those, and then the length of the list. */
    private final long[] starts;

    public MoveList(Space space) {
        this.space = space;
        free = IntStream.concat(Arrays.stream(space.free), IntStream.range(space.size, space.positions()))
                .toArray();
        starts = new long[free.length + 1];
        for (int i = 0; i < free.length; i++) {
            boolean permuted = free[i] < space.size && space.groupOf[free[i]].permuted();
            starts[i + 1] = starts[i] + (permuted ? space.columnOf[free[i]] : countAt(free[i]));
        }
    }

    public long count() {
        return starts[starts.length - 1];
    }

    public long move(long index, PendingMove state) {
        int i = Arrays.binarySearch(starts, index);
        i = i < 0 ? -i - 2 : i;
        // The first variable of a permutation has no earlier one to swap with, and shares its start with the next.
        while (starts[i + 1] <= index) {
            i++;
        }
        return moveAt(free[i], (int) (index - starts[i]), state);
    }

    public int countAt(int position) {
        if (position >= space.size) {
            ListSpace family = space.families[space.familyOfPosition(position)];
            return family.items + family.owners + 1;
        }
        Group group = space.groupOf[position];
        return group.permuted() ? group.columns() : space.domains[position].length;
    }

    /** Returns a move or a gap. A move on lists may still turn out illegal, or to change nothing. */
    public long moveAt(int position, int index, PendingMove state) {
        if (position >= space.size) {
            int family = space.familyOfPosition(position);
            ListSpace lists = space.families[family];
            int type = index < lists.items
                    ? ListMoves.AFTER
                    : index < lists.items + lists.owners ? ListMoves.TO_START : ListMoves.LEAVE_OUT;
            return ListMoves.of(
                    family,
                    type,
                    position - space.firstPosition[family],
                    type == ListMoves.AFTER ? index : index - lists.items,
                    1);
        }
        if (!space.groupOf[position].permuted()) {
            int code = space.domains[position][index];
            return code == state.codes[position] ? Cursor.NONE : Move.change(position, code);
        }
        int other = space.rowStart(position) + index;
        return other != position && space.allows(position, state.codes[other])
                ? Swap.of(position, other, 1)
                : Cursor.NONE;
    }
}
