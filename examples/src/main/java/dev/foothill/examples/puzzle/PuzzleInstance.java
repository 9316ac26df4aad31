package dev.foothill.examples.puzzle;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.foothill.Outcome;
import dev.foothill.Search;
import dev.foothill.SearchResult;
import dev.foothill.examples.cli.PathInstance;
import dev.foothill.examples.cli.Reports;
import dev.foothill.examples.cli.StrategyChoice;
import dev.foothill.examples.watch.Scene;
import dev.foothill.puzzle.SlidingPuzzle;
import dev.foothill.puzzle.Tiles;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.List;
import java.util.stream.Collectors;

/** One board to solve. */
record PuzzleInstance(String name, Tiles start, Tiles goal, Puzzles puzzles)
        implements PathInstance<Tiles>, Scene.Source<Tiles> {
    private static final int MOST_MOVES_SHOWN = 1000;

    @Override
    public Search<Tiles, ?> search(StrategyChoice strategy) {
        return puzzles.search(start, goal, strategy);
    }

    @Override
    public double stepCost(Tiles from, Tiles to) {
        return 1;
    }

    @Override
    public Scene<Tiles> scene() {
        return new PuzzleScene(goal);
    }

    @Override
    public void print(SearchResult<Tiles> result, PrintWriter out) {
        out.println(start.diagram());
        if (result.isSolved()) {
            printMoves(result, out);
        } else if (result.outcome() == Outcome.UNSOLVABLE) {
            Tiles usual = Tiles.blankLast(goal.width(), goal.height());
            out.println("No moves lead to " + goal + ": the board has the wrong parity."
                    + (start.canReach(usual) ? " It can be solved with --goal last." : ""));
        } else {
            out.println("No solution was found. The nearest board has an estimate of " + Reports.number(result.cost())
                    + " moves to go:");
            out.println(result.best().diagram());
        }
    }

    private static void printMoves(SearchResult<Tiles> result, PrintWriter out) {
        List<Integer> moves = SlidingPuzzle.tilesSlid(result.path());
        if (moves.isEmpty()) {
            out.println("The board is already solved.");
            return;
        }
        out.println("slide: "
                + moves.stream().limit(MOST_MOVES_SHOWN).map(String::valueOf).collect(Collectors.joining(" "))
                + (moves.size() > MOST_MOVES_SHOWN ? " ... (--json prints them all)" : ""));
        out.print(moves.size() + (moves.size() == 1 ? " move" : " moves"));
        if (result.isOptimal()) {
            out.println(", the fewest possible.");
        } else {
            out.print("; this may not be the shortest solution.");
            result.lowerBound().ifPresent(least -> out.print(" None has under " + (long) Math.ceil(least) + "."));
            out.println();
        }
    }

    @Override
    public void writePath(SearchResult<Tiles> result, JsonGenerator json) throws IOException {
        json.writeStartArray();
        for (int tile : SlidingPuzzle.tilesSlid(result.path())) {
            json.writeNumber(tile);
        }
        json.writeEndArray();
    }

    @Override
    public void writeFields(SearchResult<Tiles> result, JsonGenerator json) throws IOException {
        PathInstance.super.writeFields(result, json);
        if (!result.isSolved()) {
            json.writeFieldName("nearest");
            json.writeArray(result.best().toArray(), 0, start.size());
            Reports.writeNumber(json, "estimate", result.cost());
        }
    }
}
