package dev.foothill.examples.timetable;

import dev.foothill.examples.cli.InputFile;
import dev.foothill.examples.cli.Instance;
import dev.foothill.examples.cli.Terminal;
import dev.foothill.examples.watch.WatchedCommand;
import dev.foothill.model.Assignment;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Builds a university timetable. */
@Command(
        name = "timetable",
        description = "Give each lecture a room and a period, from a file in the curriculum format of ITC-2007.",
        footer = "%nExamples:%n  examples/run timetable examples/samples/term.ctt%n"
                + "  examples/run timetable examples/samples/term.ctt --time 2s --csv week.csv --html week.html")
public final class TimetableCommand extends WatchedCommand {
    @Parameters(paramLabel = "FILE", description = "The courses, rooms, curricula and closed periods.")
    Path file = Path.of("");

    @Option(names = "--csv", paramLabel = "FILE", description = "Write the timetable as a table, one row a lecture.")
    @Nullable
    Path csvFile;

    /** Makes the command. */
    public TimetableCommand(Terminal terminal) {
        super(terminal);
    }

    @Override
    public List<Instance<Assignment>> instances() {
        requireOutput("--csv", csvFile);
        return List.of(new TimetableInstance(nameOf(file), new Timetabling(Term.read(InputFile.read(file))), csvFile));
    }
}
