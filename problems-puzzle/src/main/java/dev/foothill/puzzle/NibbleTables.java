package dev.foothill.puzzle;

import dev.foothill.path.PathCursor;
import java.util.Arrays;

/**
 * What the {@link NibbleCursor}s of one heuristic share. Each table's length is a power of 2, and masking an index by it
 * lets the JIT drop its check.
 *
 * <p>From bit 15 down, a move has four bits each for its direction, the cell that the blank comes from, the one that it
 * goes to, and nothing.
 */
final class NibbleTables {
    static final int CELLS = Nibbles.MOST_CELLS;

    /** A move changes the estimate by 1 at most, so these bounds on the change range from no move to all. */
    static final int BOUNDS = 4;

    static final int TIGHTEST_BOUND = -2;

    final TileSum sum;

    /** By cell: a bit for each direction that stays on the board. */
    final byte[] exits;

    /** By the blank's cell and by direction: the move. */
    final short[] moves = new short[CELLS * Frame.DIRECTIONS];

    /** By the cells of the move that came before, or by the blank's cell twice: the first move. */
    final short[] firsts = new short[CELLS * CELLS];

    /** By a move without its direction, and with that of the move before in its low bits: the next move. */
    final short[] nexts = new short[CELLS * CELLS * CELLS];

    /** By a move without its direction, and with a tile in its low bits: the change in the estimate. */
    final byte[] changes = new byte[CELLS * CELLS * CELLS];

    /** By a bound on the change and by the blank's cell: for each direction, a bit for each tile that keeps to it. */
    final long[] fitting = new long[BOUNDS * CELLS];

    /** By pair of cells and by the byte that holds their tiles: what the two add to the estimate. */
    final byte[] pairs = new byte[CELLS / 2 * CELLS * CELLS];

    NibbleTables(TileSum sum) {
        this.sum = sum;
        exits = Arrays.copyOf(sum.frame.exits, CELLS);
        for (int from = 0; from < sum.frame.cells; from++) {
            for (int direction = 0; direction < Frame.DIRECTIONS; direction++) {
                if (sum.frame.allows(from, direction)) {
                    enterMove(from, direction);
                }
            }
        }
        for (int from = 0; from < sum.frame.cells; from++) {
            firsts[from * CELLS + from] = chain(from, direction(PathCursor.NONE));
            for (int direction = 0; direction < Frame.DIRECTIONS; direction++) {
                if (sum.frame.allows(from, direction)) {
                    int to = from + sum.frame.offsets[direction];
                    firsts[from * CELLS + to] = chain(to, direction);
                }
            }
        }
        for (int i = 0; i < CELLS * CELLS * ((sum.frame.cells + 1) / 2); i++) {
            int cell = 2 * (i >>> 8);
            pairs[i] = (byte) (sum.costs[cell * CELLS + (i & 15)] + sum.costs[(cell + 1) * CELLS + (i >>> 4 & 15)]);
        }
    }

    private void enterMove(int from, int direction) {
        int to = from + sum.frame.offsets[direction];
        int edge = from << 8 | to << 4;
        moves[from * Frame.DIRECTIONS + direction] = (short) (direction << 12 | edge);
        for (int tile = 1; tile < sum.frame.cells; tile++) {
            changes[edge | tile] = (byte) sum.slide(tile, to, from);
            for (int bound = changes[edge | tile] - TIGHTEST_BOUND; bound < BOUNDS; bound++) {
                fitting[bound * CELLS + from] |= 1L << (CELLS * direction + tile);
            }
        }
    }

    /** Links the moves from a cell that do not undo the arrival, and returns the first. */
    private short chain(int from, int arrival) {
        short next = PathCursor.NONE;
        for (int direction = Frame.DIRECTIONS - 1; direction >= 0; direction--) {
            if (sum.frame.allows(from, direction) && direction != Frame.opposite(arrival)) {
                short move = moves[from * Frame.DIRECTIONS + direction];
                nexts[(move | arrival) & (nexts.length - 1)] = next;
                next = move;
            }
        }
        return next;
    }

    static int direction(int move) {
        return (move >>> 12) & 15;
    }

    static int cellBefore(int move) {
        return (move >>> 8) & 15;
    }

    static int cellAfter(int move) {
        return (move >>> 4) & 15;
    }
}
