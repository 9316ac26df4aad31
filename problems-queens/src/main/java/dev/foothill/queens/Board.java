package dev.foothill.queens;

import java.util.Arrays;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** An immutable board with one queen in each column. Rows and columns count from 0. */
public final class Board {
    private static final int LONGEST_TEXT = 10_000;
    private static final int LARGEST_DIAGRAM = 1000;

    /** Never changed. A cursor shares it until its next move. */
    final int[] rows;

    private volatile long pairsPlusOne;

    Board(int[] rows) {
        this.rows = rows;
    }

    /** Returns the board whose column {@code c} has its queen in {@code rows[c]}. The array is copied. */
    public static Board of(int... rows) {
        int[] copy = rows.clone();
        if (copy.length == 0) {
            throw new IllegalArgumentException("The board is empty; give the row of each column, such as 1,3,0,2.");
        }
        for (int column = 0; column < copy.length; column++) {
            requireRow(column, copy[column], copy.length);
        }
        return new Board(copy);
    }

    /**
     * Reads the row of each column, as in {@code 1,3,0,2}, or a {@link #diagram()}. Spaces, commas, semicolons, slashes,
     * brackets and line breaks all separate.
     */
    public static Board parse(String text) {
        return of(BoardText.rows(text));
    }

    /** As {@link #parse(String)}, for a board that must have {@code size} columns. */
    public static Board parse(String text, int size) {
        int[] rows = BoardText.rows(text);
        requireSize(rows.length, size);
        return of(rows);
    }

    static void requireSize(int columns, int queens) {
        if (columns != queens) {
            throw new IllegalArgumentException("The board has " + columns + " columns, but the problem has " + queens
                    + " queens; give one row for each.");
        }
    }

    private static void requireRow(int column, int row, int size) {
        if (row < 0 || row >= size) {
            throw new IllegalArgumentException("Row " + row + " of column " + column + " is out of range; a board of "
                    + size + (size == 1 ? " column" : " columns") + " has the rows 0 to " + (size - 1) + ".");
        }
    }

    /** Returns the number of columns, rows and queens. */
    public int size() {
        return rows.length;
    }

    /** Returns the row of the queen in {@code column}. */
    public int row(int column) {
        return rows[column];
    }

    /** Returns a copy of the row of each column. */
    public int[] toArray() {
        return rows.clone();
    }

    /** Returns this board with the queen of {@code column} moved to {@code row}. */
    public Board withRow(int column, int row) {
        requireRow(column, row, rows.length);
        int[] moved = rows.clone();
        moved[column] = row;
        return new Board(moved);
    }

    /** Returns the pairs of queens that share a row or a diagonal, also through other queens. It takes linear time. */
    public long attackingPairs() {
        if (pairsPlusOne == 0) {
            pairsPlusOne = 1 + Lines.attackingPairs(rows);
        }
        return pairsPlusOne - 1;
    }

    /** Returns the pairs of queens that do not attack each other: the textbook's fitness, 28 at best for 8 queens. */
    public long nonAttackingPairs() {
        return (long) rows.length * (rows.length - 1) / 2 - attackingPairs();
    }

    /** Returns a line of {@code Q} and {@code .} for each row, row 0 first, for a board of up to 1,000 columns. */
    public String diagram() {
        if (rows.length > LARGEST_DIAGRAM) {
            throw new IllegalStateException("A diagram has at most " + LARGEST_DIAGRAM + " columns, and this board has "
                    + rows.length + "; use toArray().");
        }
        var lines = new StringJoiner("\n");
        for (int row = 0; row < rows.length; row++) {
            var line = new StringJoiner(" ");
            for (int queen : rows) {
                line.add(queen == row ? "Q" : ".");
            }
            lines.add(line.toString());
        }
        return lines.toString();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Board board && Arrays.equals(rows, board.rows);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(rows);
    }

    /** Returns the rows as {@link #parse} reads them, cut short after 10,000 columns. */
    @Override
    public String toString() {
        var text = new StringJoiner(",", "", rows.length > LONGEST_TEXT ? ",... (" + rows.length + " queens)" : "");
        for (int column = 0; column < Math.min(rows.length, LONGEST_TEXT); column++) {
            text.add(Integer.toString(rows[column]));
        }
        return text.toString();
    }
}
