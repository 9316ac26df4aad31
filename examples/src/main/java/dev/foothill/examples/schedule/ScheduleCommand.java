package dev.foothill.examples.schedule;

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

/** Schedules a job shop, a flexible job shop or a project. */
@Command(
        name = "schedule",
        description = "Schedule a job shop, a flexible job shop or a project, to end as early as possible.",
        footer = "%nExamples:%n  examples/run schedule examples/samples/workshop.txt%n"
                + "  examples/run schedule examples/samples/project.sm --time 5s --html plan.html --csv plan.csv")
public final class ScheduleCommand extends WatchedCommand {
    @Parameters(
            paramLabel = "FILE",
            description = "A shop in the OR-Library's or Brandimarte's layout, or a PSPLIB project.")
    @SuppressWarnings("NullAway.Init") // Set by picocli.
    Path file;

    @Option(
            names = "--format",
            paramLabel = "NAME",
            description = "One of ${COMPLETION-CANDIDATES}; needed only if the file fits two.")
    Workload.@Nullable Format format;

    @Option(names = "--csv", paramLabel = "FILE", description = "Write the best plan as a table, one row a task.")
    @Nullable
    Path csv;

    /** Makes the command. */
    public ScheduleCommand(Terminal terminal) {
        super(terminal);
    }

    @Override
    public List<Instance<Assignment>> instances() {
        requireOutput("--csv", csv);
        InputFile input = InputFile.read(file);
        Workload workload = format == null ? Workload.read(input) : Workload.read(input, format);
        return List.of(new ScheduleInstance(nameOf(file), new Scheduling(workload), csv));
    }
}
