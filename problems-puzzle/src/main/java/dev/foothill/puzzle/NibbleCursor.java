package dev.foothill.puzzle;

import static dev.foothill.puzzle.NibbleTables.BOUNDS;
import static dev.foothill.puzzle.NibbleTables.CELLS;
import static dev.foothill.puzzle.NibbleTables.TIGHTEST_BOUND;
import static dev.foothill.puzzle.NibbleTables.cellAfter;
import static dev.foothill.puzzle.NibbleTables.cellBefore;
import static dev.foothill.puzzle.NibbleTables.direction;

import dev.foothill.path.PathCursor;

/**
 * The path cursor for a {@link TileSum} on up to 16 cells. Its board is its key, so it loads one without unpacking.
 *
 * <p>A move that was listed under a limit carries two sets of directions: those that come after it, and those of them
 * that are below the limit.
 */
final class NibbleCursor implements PathCursor.Packed<Tiles> {
    private static final int LATER_SHIFT = 16;
    private static final int FITTING_SHIFT = 20;

    private final Frame frame;
    private final int rowBits;
    private final byte[] exits;
    private final short[] moves;
    private final short[] firsts;
    private final short[] nexts;
    private final byte[] changes;
    private final long[] fitting;
    private final byte[] pairs;
    private long board;
    private int estimate;
    private int passedOver;

    NibbleCursor(NibbleTables tables, Tiles start) {
        frame = tables.sum.frame;
        rowBits = 4 * frame.width;
        exits = tables.exits;
        moves = tables.moves;
        firsts = tables.firsts;
        nexts = tables.nexts;
        changes = tables.changes;
        fitting = tables.fitting;
        pairs = tables.pairs;
        load(Nibbles.pack(tables.sum.requireFit(start).tiles));
    }

    @Override
    public boolean atGoal() {
        return estimate == 0;
    }

    @Override
    public boolean isQuick() {
        return true;
    }

    @Override
    public int nextMove(int previous, int arrivedBy) {
        if (previous != NONE) {
            return nexts[(previous | direction(arrivedBy)) & (nexts.length - 1)];
        }
        return firsts[(arrivedBy == NONE ? Nibbles.blank(board) * (CELLS + 1) : arrivedBy >>> 4) & (firsts.length - 1)];
    }

    @Override
    public int nextMoveBelow(int previous, int arrivedBy, double limit) {
        if (previous != NONE) {
            return firstOf(cellBefore(previous), previous >>> LATER_SHIFT & 15, previous >>> FITTING_SHIFT);
        }
        int blank = arrivedBy == NONE ? Nibbles.blank(board) : cellAfter(arrivedBy);
        int directions = onward(blank, arrivedBy);
        return firstOf(blank, directions, directions & directionsBelow(blank, limit));
    }

    private int firstOf(int blank, int directions, int fit) {
        if (fit == 0) {
            passedOver = Integer.bitCount(directions);
            return NONE;
        }
        int first = Integer.numberOfTrailingZeros(fit);
        passedOver = Integer.bitCount(directions & ~(-1 << first));
        return move(blank, first) | (directions & after(first)) << LATER_SHIFT | (fit & (fit - 1)) << FITTING_SHIFT;
    }

    @Override
    public int passedOver() {
        return passedOver;
    }

    /** Returns the directions but for the way back, whose bit is the mirror image of the arrival's. */
    private int onward(int blank, int arrivedBy) {
        return exits[blank & (exits.length - 1)] & ~(8 >>> direction(arrivedBy));
    }

    private static int after(int direction) {
        return -2 << direction;
    }

    private int move(int blank, int direction) {
        return moves[(blank * Frame.DIRECTIONS + direction) & (moves.length - 1)];
    }

    /** Returns the directions in which 1 plus the estimate would be below {@code limit}, without a branch. */
    private int directionsBelow(int blank, double limit) {
        int mostChange = (int) Math.ceil(limit) - 2 - estimate;
        int bound = Math.max(0, Math.min(BOUNDS - 1, mostChange - TIGHTEST_BOUND));
        long tiles = fitting[(bound * CELLS + blank) & (fitting.length - 1)];
        long around = Long.rotateRight(board, 4 * blank);
        return bitIfFits(tiles, 0, around >>> -rowBits)
                | bitIfFits(tiles, 1, around >>> -4)
                | bitIfFits(tiles, 2, around >>> 4)
                | bitIfFits(tiles, 3, around >>> rowBits);
    }

    private static int bitIfFits(long tiles, int direction, long tileInLowBits) {
        return (int) (tiles >>> ((CELLS - 1) * direction) >>> (tileInLowBits & 15)) & (1 << direction);
    }

    @Override
    public double estimateAfter(int move) {
        return estimate + change(move, cellAfter(move));
    }

    @Override
    public void apply(int move) {
        estimate += change(move, cellAfter(move));
        board = keyAfter(move);
    }

    @Override
    public void undo(int move) {
        estimate -= change(move, cellBefore(move));
        board = Nibbles.slide(board, cellBefore(move), cellAfter(move));
    }

    private int change(int move, int cellOfTile) {
        return changes[(move | Nibbles.tile(board, cellOfTile)) & (changes.length - 1)];
    }

    @Override
    public Tiles snapshot() {
        short[] tiles = new short[frame.cells];
        Nibbles.unpack(board, tiles);
        return new Tiles(frame, tiles, Nibbles.blank(board));
    }

    @Override
    public long key() {
        return board;
    }

    @Override
    public long keyAfter(int move) {
        return Nibbles.slide(board, cellAfter(move), cellBefore(move));
    }

    @Override
    public void load(long key) {
        board = key;
        estimate = fourCells(0) + fourCells(2) + fourCells(4) + fourCells(6);
    }

    private int fourCells(int firstPair) {
        return twoCells(firstPair) + twoCells(firstPair + 1);
    }

    private int twoCells(int pair) {
        return pairs[(pair << 8 | ((int) (board >>> (8 * pair)) & 255)) & (pairs.length - 1)];
    }
}
