package dev.foothill.model;

import dev.foothill.convention.Words;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Some of a model's variables, in order: a grid, a part of one, or any selection. Rows, columns and positions count
 * from 0, and positions run row by row. What is not a grid has one row.
 *
 * <p>It is an immutable value, equal to any other with the same variables in the same order.
 */
public final class Variables {
    final Declarations owner;
    final int[] ids;
    private final int rows;
    private final int columns;

    Variables(Declarations owner, int[] ids, int rows, int columns) {
        this.owner = owner;
        this.ids = ids;
        this.rows = rows;
        this.columns = columns;
    }

    /** Returns the number of variables. */
    public int size() {
        return ids.length;
    }

    /** Returns the number of rows. */
    public int rows() {
        return rows;
    }

    /** Returns the number of columns. */
    public int columns() {
        return columns;
    }

    /** Returns one row. */
    public Variables row(int row) {
        return block(index("row", row, rows), 0, 1, columns);
    }

    /** Returns one column, as a sequence from top to bottom. */
    public Variables column(int column) {
        return sequence(block(0, index("column", column, columns), rows, 1).ids);
    }

    /** Returns one variable of a grid. */
    public Variables cell(int row, int column) {
        return select(index("row", row, rows) * columns + index("column", column, columns));
    }

    /** Returns the grid of so many rows and columns whose top left cell is at {@code top} and {@code left}. */
    public Variables block(int top, int left, int height, int width) {
        if ((top | left | height | width) < 0 || height > rows - top || width > columns - left) {
            throw new IndexOutOfBoundsException("A block of " + height + " by " + width + " at row " + top + ", column "
                    + left + " does not fit in a grid of " + rows + " by " + columns + ".");
        }
        int[] part = new int[height * width];
        for (int row = 0; row < height; row++) {
            System.arraycopy(ids, (top + row) * columns + left, part, row * width, width);
        }
        return new Variables(owner, part, height, width);
    }

    /** Returns the variables at {@code positions}, in that order. */
    public Variables select(int... positions) {
        int[] part = new int[positions.length];
        Arrays.setAll(part, i -> ids[index("position", positions[i], ids.length)]);
        return sequence(part);
    }

    /** Returns these variables followed by {@code others}. */
    public Variables and(Variables others) {
        return sequence(IntStream.concat(Arrays.stream(ids), Arrays.stream(others.idsIn(owner)))
                .toArray());
    }

    int[] idsIn(Declarations model) {
        model.requireOwn(owner, this);
        return ids;
    }

    private Variables sequence(int[] part) {
        return new Variables(owner, part, 1, part.length);
    }

    private static int index(String what, int index, int count) {
        if (index < 0 || index >= count) {
            throw new IndexOutOfBoundsException(
                    "There is no " + what + " " + index + "; there are " + count + ", counted from 0.");
        }
        return index;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Variables variables && owner == variables.owner && Arrays.equals(ids, variables.ids);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(ids);
    }

    /** Returns the variables' numbers, which count from 0 in the order in which the model made them. */
    @Override
    public String toString() {
        return "variables " + Words.list(ids.length, i -> ids[i]);
    }
}
