package dev.foothill.examples.puzzle;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.foothill.Landscape;
import dev.foothill.examples.cli.Reports;
import dev.foothill.examples.watch.Scene;
import dev.foothill.puzzle.Tiles;
import java.io.IOException;
import java.util.stream.Collectors;

/** The tiles, along the path that was found. */
record PuzzleScene(Tiles goal) implements Scene<Tiles> {
    private static final int LARGEST_TABLE = 36;

    @Override
    public String script() {
        return "puzzle";
    }

    @Override
    public Frames frames() {
        return Frames.PATH;
    }

    @Override
    public String costName() {
        return "h";
    }

    @Override
    public int size() {
        return goal.size();
    }

    @Override
    public void writeSetting(Tiles best, JsonGenerator json) throws IOException {
        json.writeNumberField("width", goal.width());
        json.writeFieldName("goal");
        writeState(goal, json);
    }

    @Override
    public void writeState(Tiles board, JsonGenerator json) throws IOException {
        json.writeArray(board.toArray(), 0, board.size());
    }

    @Override
    public void writeMove(Tiles from, Tiles to, JsonGenerator json) throws IOException {
        json.writeNumberField("slid", from.tile(to.blank()));
    }

    @Override
    public String move(Tiles from, Tiles to) {
        return "tile " + from.tile(to.blank());
    }

    @Override
    public String table(Landscape<Tiles> problem, Tiles board) {
        if (board.size() > LARGEST_TABLE) {
            return "";
        }
        String newLine = System.lineSeparator();
        return board.diagram()
                + board.neighbors().stream()
                        .map(next -> move(board, next) + " gives h "
                                + Reports.number(problem.heuristic().estimate(next)))
                        .collect(Collectors.joining(", ", newLine, newLine));
    }
}
