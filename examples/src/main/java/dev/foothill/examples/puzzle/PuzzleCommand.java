package dev.foothill.examples.puzzle;

import dev.foothill.examples.cli.InputFile;
import dev.foothill.examples.cli.Instance;
import dev.foothill.examples.cli.Terminal;
import dev.foothill.examples.watch.WatchedCommand;
import dev.foothill.puzzle.Tiles;
import dev.foothill.text.Line;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Solves sliding-tile puzzles. */
@Command(
        name = "puzzle",
        description = {
            "Solve sliding-tile puzzles.",
            "Up to 4x4 the solution is a shortest one. A larger board gets the best found in 10 s, or in --time."
        },
        footer = "%nExamples:%n  examples/run puzzle \"0 1 5 3 7 4 2 6 8\"%n"
                + "  examples/run puzzle 4,1,3/_,2,5 --goal last%n"
                + "  examples/run puzzle --file examples/samples/boards.txt --json")
public final class PuzzleCommand extends WatchedCommand {
    private static final int MOST_BOARDS = 1_000_000;
    private static final int MOST_ROWS = 32;

    @Parameters(
            paramLabel = "BOARD",
            arity = "0..*",
            description = "The tiles row by row, with 0 or _ for the blank, and slashes between the rows if you like.")
    List<String> words = new ArrayList<>();

    @Option(names = "--file", paramLabel = "FILE", description = "Solve each board in FILE, one a line.")
    @Nullable
    Path file;

    @Option(
            names = "--heuristic",
            paramLabel = "NAME",
            description = "One of ${COMPLETION-CANDIDATES}. The default is pattern-db for 13 to 16 cells, and else"
                    + " linear-conflict; for local search it is manhattan.")
    Puzzles.@Nullable HeuristicName heuristic;

    @Option(
            names = "--goal",
            paramLabel = "first|last|TILES",
            description = "The tiles in order with the blank first (the default) or last, or any board.")
    String goal = "first";

    @Option(names = "--width", paramLabel = "W", description = "The width of a board that is typed without rows.")
    @Nullable
    Integer width;

    @Option(
            names = "--cache",
            paramLabel = "FOLDER",
            description = "Where pattern databases are kept (default: foothill in XDG_CACHE_HOME or ~/.cache).")
    @Nullable
    Path cache;

    /** Makes the command. */
    public PuzzleCommand(Terminal terminal) {
        super(terminal);
    }

    @Override
    public List<Instance<Tiles>> instances() {
        if (words.isEmpty() == (file == null)) {
            throw new IllegalArgumentException("Give either a board, as in \"0 1 5 3 7 4 2 6 8\", or --file FILE.");
        }
        var puzzles = new Puzzles(terminal, heuristic, cache, options);
        return file == null
                ? List.of(instance("puzzle", String.join(" ", words), puzzles))
                : read(InputFile.read(file), puzzles);
    }

    private List<Instance<Tiles>> read(InputFile input, Puzzles puzzles) {
        List<Line> lines = input.lines().stream()
                .filter(line -> !line.isComment() && !line.text().matches("[\\s,;\"]*"))
                .toList();
        if (lines.isEmpty() || lines.size() > MOST_BOARDS) {
            throw input.error("there are " + lines.size() + " boards; a file holds from 1 to " + MOST_BOARDS + ".");
        }
        List<Instance<Tiles>> instances = new ArrayList<>();
        for (Line line : lines) {
            String text = line.text();
            try {
                instances.add(instance("line " + line.number(), text, puzzles));
            } catch (IllegalArgumentException fault) {
                if (!isOneBoard(lines)) {
                    throw line.error(fault.getMessage() + " (A line that is no board must start with # and a space.)");
                }
                return List.of(instance(nameOf(Path.of(input.name())), joined(lines), puzzles));
            }
        }
        return instances;
    }

    /** Tells whether the lines are the rows of a single board. */
    private boolean isOneBoard(List<Line> lines) {
        try {
            return lines.size() <= MOST_ROWS && parse(joined(lines)).height() == lines.size();
        } catch (IllegalArgumentException notOne) {
            return false;
        }
    }

    private static String joined(List<Line> lines) {
        return lines.stream().map(Line::text).collect(Collectors.joining("\n"));
    }

    private Instance<Tiles> instance(String name, String text, Puzzles puzzles) {
        Tiles start = parse(text);
        return new PuzzleInstance(name, start, goalFor(start), puzzles);
    }

    private Tiles parse(String text) {
        return width == null ? Tiles.parse(text) : Tiles.parse(text, width);
    }

    private Tiles goalFor(Tiles start) {
        return switch (goal.strip().toLowerCase(Locale.ROOT)) {
            case "first" -> Tiles.blankFirst(start.width(), start.height());
            case "last" -> Tiles.blankLast(start.width(), start.height());
            default -> typedGoal(start);
        };
    }

    private Tiles typedGoal(Tiles start) {
        Tiles typed;
        try {
            typed = Tiles.parse(goal, start.width());
        } catch (IllegalArgumentException fault) {
            throw new IllegalArgumentException("--goal must be first, last or a board. " + fault.getMessage(), fault);
        }
        if (typed.size() != start.size()) {
            throw new IllegalArgumentException("--goal has " + typed.size() + " tiles, but the board has "
                    + start.size() + "; they must have the same shape.");
        }
        return typed;
    }
}
