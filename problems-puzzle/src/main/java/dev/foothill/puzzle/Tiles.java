package dev.foothill.puzzle;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/**
 * An immutable board of a sliding puzzle, from 2x2 to 32x32. Cells count from 0, row by row, and tile 0 is the blank.
 * {@link #parse(String)} reads what {@link #toString()} writes.
 */
public final class Tiles {
    final Frame frame;
    final short[] tiles;
    private final int blank;

    /** Takes over an array that is known to hold each tile once. */
    Tiles(Frame frame, short[] tiles, int blank) {
        this.frame = frame;
        this.tiles = tiles;
        this.blank = blank;
    }

    /** Returns the board of this width that holds {@code tiles}, row by row: each of 0, 1, 2 and so on once. */
    public static Tiles of(int width, int... tiles) {
        if (width < 1 || tiles.length % width != 0) {
            throw new IllegalArgumentException("The board has " + tiles.length + " tiles, which do not fill rows of "
                    + width + "; check the width, and count the blank as a tile.");
        }
        var frame = new Frame(width, tiles.length / width);
        int[] counts = new int[tiles.length];
        short[] copy = new short[tiles.length];
        int blank = 0;
        int faulty = -1;
        for (int cell = 0; cell < tiles.length; cell++) {
            int tile = tiles[cell];
            if (tile < 0 || tile >= tiles.length || ++counts[tile] > 1) {
                faulty = cell;
            }
            copy[cell] = (short) tile;
            blank = tile == 0 ? cell : blank;
        }
        if (faulty >= 0) {
            throw notEachOnce(tiles[faulty], counts, frame);
        }
        return new Tiles(frame, copy, blank);
    }

    private static IllegalArgumentException notEachOnce(int tile, int[] counts, Frame frame) {
        int missing = 0;
        while (counts[missing] > 0) {
            missing++;
        }
        return new IllegalArgumentException((tile == 0 ? "The blank" : "Tile " + tile)
                + (tile < 0 || tile >= counts.length ? " is out of range" : " is repeated") + " and "
                + (missing == 0 ? "the blank" : "tile " + missing) + " is missing; a " + frame
                + " board holds each of 1 to "
                + (counts.length - 1) + " once, and the blank as 0 or _.");
    }

    /**
     * Reads a board such as {@code 0 1 5 3 7 4 2 6 8} or {@code 1,2,3/4,5,_}. Spaces and commas separate tiles; slashes,
     * semicolons, brackets and line breaks separate rows; the blank is 0 or _. With no rows marked, the board is square.
     *
     * @throws IllegalArgumentException with the fault, if the text is not a board
     */
    public static Tiles parse(String text) {
        return TilesParser.parse(text, TilesParser.ANY_WIDTH);
    }

    /** As {@link #parse(String)}, for a board of a known width. */
    public static Tiles parse(String text, int width) {
        if (width < 2 || width > Frame.LONGEST_SIDE) {
            throw new IllegalArgumentException(
                    "The width is " + width + "; it must be from 2 to " + Frame.LONGEST_SIDE + ".");
        }
        return TilesParser.parse(text, width);
    }

    /** Returns the board 0, 1, 2 and so on, with the blank in the top left corner. */
    public static Tiles blankFirst(int width, int height) {
        return inOrder(new Frame(width, height), 0);
    }

    /** Returns the board 1, 2, 3 and so on, with the blank in the bottom right corner. */
    public static Tiles blankLast(int width, int height) {
        return inOrder(new Frame(width, height), 1);
    }

    static Tiles inOrder(Frame frame, int first) {
        short[] tiles = new short[frame.cells];
        for (int cell = 0; cell < tiles.length; cell++) {
            tiles[cell] = (short) ((first + cell) % tiles.length);
        }
        return new Tiles(frame, tiles, (tiles.length - first) % tiles.length);
    }

    /** Returns the number of columns. */
    public int width() {
        return frame.width;
    }

    /** Returns the number of rows. */
    public int height() {
        return frame.height;
    }

    /** Returns the number of cells. */
    public int size() {
        return tiles.length;
    }

    /** Returns the tile in {@code cell}, or 0 for the blank. */
    public int tile(int cell) {
        return tiles[cell];
    }

    /** Returns the cell of the blank. */
    public int blank() {
        return blank;
    }

    /** Returns a copy of the tiles, row by row, as {@link #of} takes them. */
    public int[] toArray() {
        int[] copy = new int[tiles.length];
        Arrays.setAll(copy, cell -> tiles[cell]);
        return copy;
    }

    /** Returns the boards after the blank has moved up, left, right and down, where it can. */
    public List<Tiles> neighbors() {
        List<Tiles> all = new ArrayList<>(Frame.DIRECTIONS);
        for (int direction = 0; direction < Frame.DIRECTIONS; direction++) {
            if (frame.allows(blank, direction)) {
                all.add(withBlankAt(blank + frame.offsets[direction]));
            }
        }
        return all;
    }

    /** Returns the board after {@code tile}, which must be beside the blank, has slid into it. */
    public Tiles slide(int tile) {
        for (Tiles next : neighbors()) {
            if (next.tiles[blank] == tile) {
                return next;
            }
        }
        throw new IllegalArgumentException(
                "Tile " + tile + " cannot slide on " + this + "; it is not beside the blank.");
    }

    /**
     * Tells whether moves lead from this board to {@code other}. Each move changes both the parity of the permutation
     * and that of the blank's distance, and nothing else stands in the way (Johnson and Story, 1879).
     */
    public boolean canReach(Tiles other) {
        if (!frame.matches(other.frame)) {
            return false;
        }
        int[] homes = other.cellsOfTiles();
        boolean[] seen = new boolean[tiles.length];
        int swaps = tiles.length;
        for (int first = 0; first < tiles.length; first++) {
            swaps -= seen[first] ? 0 : 1;
            for (int cell = first; !seen[cell]; cell = homes[tiles[cell]]) {
                seen[cell] = true;
            }
        }
        return (swaps + frame.distance(blank, other.blank)) % 2 == 0;
    }

    /** Draws uniformly from the boards that can reach this one. */
    public Tiles shuffled(RandomGenerator random) {
        short[] drawn = new short[tiles.length];
        int drawnBlank = 0;
        for (int tile = 1; tile < drawn.length; tile++) {
            int cell = random.nextInt(tile + 1);
            drawn[tile] = drawn[cell];
            drawn[cell] = (short) tile;
            drawnBlank = cell == drawnBlank ? tile : drawnBlank;
        }
        var board = new Tiles(frame, drawn, drawnBlank);
        return board.canReach(this) ? board : shuffled(random);
    }

    /** Returns the board after so many random moves from this one, none of which undoes the move before it. */
    public Tiles randomWalk(int moves, RandomGenerator random) {
        if (moves < 0) {
            throw new IllegalArgumentException("The number of moves is " + moves + "; it must be 0 or more.");
        }
        Tiles board = this;
        int back = -1;
        for (int made = 0; made < moves; ) {
            int direction = random.nextInt(Frame.DIRECTIONS);
            if (direction != back && frame.allows(board.blank, direction)) {
                board = board.withBlankAt(board.blank + frame.offsets[direction]);
                back = Frame.opposite(direction);
                made++;
            }
        }
        return board;
    }

    /** Returns the board as aligned rows, one a line, with _ for the blank. {@link #parse(String)} reads that too. */
    public String diagram() {
        int digits = Integer.toString(tiles.length - 1).length();
        var text = new StringBuilder();
        for (int cell = 0; cell < tiles.length; cell++) {
            String tile = cell == blank ? "_" : Integer.toString(tiles[cell]);
            text.append(cell == 0 ? "" : frame.column(cell) == 0 ? "\n" : " ");
            text.append(" ".repeat(digits - tile.length())).append(tile);
        }
        return text.toString();
    }

    /** Returns the cell of each tile. */
    int[] cellsOfTiles() {
        int[] cells = new int[tiles.length];
        for (int cell = 0; cell < tiles.length; cell++) {
            cells[tiles[cell]] = cell;
        }
        return cells;
    }

    private Tiles withBlankAt(int cell) {
        short[] next = tiles.clone();
        next[blank] = next[cell];
        next[cell] = 0;
        return new Tiles(frame, next, cell);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Tiles that
                && blank == that.blank
                && frame.width == that.frame.width
                && Arrays.equals(tiles, that.tiles);
    }

    @Override
    public int hashCode() {
        int hash = 0;
        for (short tile : tiles) {
            hash = hash * 0x01000193 + tile; // With 31 as the factor, boards of over 31 tiles would collide.
        }
        return hash;
    }

    /** Returns the board on one line, with slashes between the rows: {@code 0 1 2/3 4 5/6 7 8}. */
    @Override
    public String toString() {
        var text = new StringBuilder();
        for (int cell = 0; cell < tiles.length; cell++) {
            text.append(cell == 0 ? "" : frame.column(cell) == 0 ? "/" : " ").append(tiles[cell]);
        }
        return text.toString();
    }
}
