package dev.foothill.examples.color;

import dev.foothill.examples.cli.InputFile;
import dev.foothill.examples.cli.Instance;
import dev.foothill.examples.cli.ProblemCommand;
import dev.foothill.examples.cli.Terminal;
import dev.foothill.model.Assignment;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Colours a graph. */
@Command(
        name = "color",
        description = "Colour a DIMACS graph so that the ends of each edge differ.",
        footer = "%nExample:%n  examples/run color examples/samples/planted.col --colors 6")
public final class ColorCommand extends ProblemCommand {
    @Parameters(paramLabel = "FILE", description = "The graph.")
    @SuppressWarnings("NullAway.Init") // Set by picocli.
    Path file;

    @Option(names = "--colors", required = true, paramLabel = "K", description = "The number of colours.")
    int colors;

    /** Makes the command. */
    public ColorCommand(Terminal terminal) {
        super(terminal);
    }

    @Override
    public List<Instance<Assignment>> instances() {
        if (colors < 1) {
            throw new IllegalArgumentException("--colors is " + colors + "; it must be 1 or more.");
        }
        Graph graph = GraphReader.read(
                InputFile.read(file), warning -> terminal.err().println("Warning: " + file + ": " + warning));
        return List.of(new ColorInstance(nameOf(file), graph, colors));
    }
}
