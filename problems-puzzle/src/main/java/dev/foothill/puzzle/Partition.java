package dev.foothill.puzzle;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Splits the tiles of a goal into groups, each of which has a table of the moves that its own tiles need. A tile is
 * known here by its cell in the goal, so the tables depend only on the shape and on the goal's blank.
 *
 * <p>Groups are filled from strips two columns wide, and then from the bottom row. On 4x4 that gives groups of 6, 6
 * and 3 that close around the blank, which takes a third of the nodes of leaving the top row for last.
 *
 * <p>A group's entry is at its offset plus the cells of its tiles, read as digits of one number.
 */
final class Partition {
    static final int MOST_CELLS = 36;

    private static final int LARGEST_GROUP = 6;
    private static final int LARGEST_TABLE = 1 << 24;

    final Frame frame;
    final int blank;
    final int[][] groups;

    /** Where each group's table begins, and lastly where they end. */
    final int[] offsets;

    Partition(Frame frame, int blank) {
        this.frame = frame;
        this.blank = blank;
        int size = LARGEST_GROUP;
        while (Math.pow(frame.cells, size) > LARGEST_TABLE) {
            size--;
        }
        int[] order = order(frame, blank);
        groups = new int[(order.length + size - 1) / size][];
        offsets = new int[groups.length + 1];
        for (int group = 0; group < groups.length; group++) {
            groups[group] = Arrays.copyOfRange(order, group * size, Math.min(order.length, (group + 1) * size));
            offsets[group + 1] = offsets[group] + weight(groups[group].length);
        }
    }

    private static int[] order(Frame frame, int blank) {
        List<Integer> cells = new ArrayList<>();
        int lastRow = frame.height - 1;
        for (int left = 0; left < frame.width; left += 2) {
            for (int step = 0; step < lastRow; step++) {
                int row = left % 4 == 0 ? step : lastRow - 1 - step; // Down one strip and up the next.
                for (int column = left; column < Math.min(frame.width, left + 2); column++) {
                    cells.add(row * frame.width + column);
                }
            }
            if (left == 0) {
                cells.add(lastRow * frame.width);
            }
        }
        for (int column = frame.width - 1; column > 0; column--) {
            cells.add(lastRow * frame.width + column);
        }
        return cells.stream().skip(1).mapToInt(cell -> cell == blank ? 0 : cell).toArray();
    }

    /** Returns the value of a digit in a group's index. */
    int weight(int digit) {
        return (int) Math.pow(frame.cells, digit);
    }

    int entries() {
        return offsets[groups.length];
    }

    /** Returns a name that differs wherever the tables do, for one way of forming groups. */
    String name() {
        return frame + "-blank" + blank;
    }
}
