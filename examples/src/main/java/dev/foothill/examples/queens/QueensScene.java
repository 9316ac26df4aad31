package dev.foothill.examples.queens;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.foothill.Landscape;
import dev.foothill.Problem;
import dev.foothill.examples.watch.Changes;
import dev.foothill.examples.watch.Scene;
import dev.foothill.queens.Board;
import java.io.IOException;
import java.util.Locale;

/** A board, step by step. */
record QueensScene(int size) implements Scene<Board> {
    private static final int LARGEST_PAGE = 10_000;
    private static final int LARGEST_TABLE = 16;

    @Override
    public String script() {
        return "queens";
    }

    @Override
    public Frames frames() {
        return Frames.STEPS;
    }

    @Override
    public String costName() {
        return "h";
    }

    @Override
    public void requireDrawable() {
        if (size > LARGEST_PAGE) {
            throw new IllegalArgumentException("--html draws up to " + LARGEST_PAGE + " queens, and there are " + size
                    + "; take a smaller board.");
        }
    }

    @Override
    public void writeSetting(Board best, JsonGenerator json) throws IOException {
        json.writeNumberField("size", size);
    }

    @Override
    public void writeState(Board board, JsonGenerator json) throws IOException {
        json.writeArray(board.toArray(), 0, size);
    }

    /** Writes each column whose queen moved, with the row that it left. */
    @Override
    public void writeMove(Board from, Board to, JsonGenerator json) throws IOException {
        json.writeArrayFieldStart("moved");
        for (int column = 0; column < size; column++) {
            if (from.row(column) != to.row(column)) {
                json.writeArray(new int[] {column, from.row(column)}, 0, 2);
            }
        }
        json.writeEndArray();
    }

    @Override
    public String move(Board from, Board to) {
        return Changes.of(
                size,
                column -> from.row(column) != to.row(column),
                column -> "column " + column + " from row " + from.row(column) + " to " + to.row(column));
    }

    /** Shows on each square the h of the move or swap that takes its column's queen there, with a star at the lowest. */
    @Override
    public String table(Landscape<Board> problem, Board board) {
        if (size > LARGEST_TABLE) {
            return "";
        }
        long[][] after = new long[size][size];
        long lowest = Long.MAX_VALUE;
        for (Board neighbor : ((Problem<Board>) problem).neighbors().neighbors(board)) {
            long h = neighbor.attackingPairs();
            lowest = Math.min(lowest, h);
            for (int column = 0; column < size; column++) {
                after[neighbor.row(column)][column] = h;
            }
        }
        var table = new StringBuilder();
        for (int row = 0; row < size; row++) {
            var line = new StringBuilder();
            for (int column = 0; column < size; column++) {
                long h = after[row][column];
                String cell = board.row(column) == row ? "Q " : h + (h == lowest ? "*" : " ");
                line.append(String.format(Locale.ROOT, "%5s", cell));
            }
            table.append(line.toString().stripTrailing()).append(System.lineSeparator());
        }
        return table.toString();
    }
}
