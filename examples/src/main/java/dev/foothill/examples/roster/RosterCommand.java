package dev.foothill.examples.roster;

import dev.foothill.examples.cli.InputFile;
import dev.foothill.examples.cli.Instance;
import dev.foothill.examples.cli.Terminal;
import dev.foothill.examples.watch.WatchedCommand;
import dev.foothill.model.Assignment;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** Builds a shift roster. */
@Command(
        name = "roster",
        description = "Build a shift roster from a file in the format of Curtois and Qu.",
        footer = "%nExamples:%n  examples/run roster examples/samples/ward.txt%n"
                + "  examples/run roster examples/samples/ward.txt --time 10s --json")
public final class RosterCommand extends WatchedCommand {
    @Parameters(paramLabel = "FILE", description = "The staff, shifts, requests and cover.")
    @SuppressWarnings("NullAway.Init") // Set by picocli.
    Path file;

    /** Makes the command. */
    public RosterCommand(Terminal terminal) {
        super(terminal);
    }

    @Override
    public List<Instance<Assignment>> instances() {
        return List.of(new RosterInstance(nameOf(file), new Rostering(WardReader.read(InputFile.read(file)))));
    }
}
