package dev.foothill.model.space;

/** Variables that were made together. They are numbered row by row from {@code first}. */
public record Group(int first, int rows, int columns, boolean permuted) {
    public int size() {
        return rows * columns;
    }

    public int cell(int row, int column) {
        return first + row * columns + column;
    }
}
