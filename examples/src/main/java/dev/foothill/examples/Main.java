package dev.foothill.examples;

import dev.foothill.Cancellation;
import dev.foothill.examples.cli.Terminal;
import dev.foothill.examples.color.ColorCommand;
import dev.foothill.examples.grid.GridCommand;
import dev.foothill.examples.puzzle.PuzzleCommand;
import dev.foothill.examples.queens.QueensCommand;
import dev.foothill.examples.roster.RosterCommand;
import dev.foothill.examples.route.RouteCommand;
import dev.foothill.examples.schedule.ScheduleCommand;
import dev.foothill.examples.study.CompareCommand;
import dev.foothill.examples.study.StudyCommand;
import dev.foothill.examples.timetable.TimetableCommand;
import dev.foothill.examples.tsp.TspCommand;
import java.io.BufferedWriter;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;

/** The entry point: picks the command, and turns bad input into one message and exit status 2. */
@Command(
        name = "examples/run",
        description = "Runs Foothill's bundled problems.",
        synopsisSubcommandLabel = "COMMAND",
        footer = "%nTry 'examples/run queens 8', or 'examples/run COMMAND --help'.%n"
                + "Exit status: 0 with an answer, 1 without one, 2 for bad input.")
public final class Main {
    private static final int BAD_INPUT = 2;
    private static final int SECONDS_TO_FINISH = 30;

    private static final List<Class<?>> COMMANDS = List.of(
            QueensCommand.class,
            PuzzleCommand.class,
            GridCommand.class,
            RosterCommand.class,
            ColorCommand.class,
            TspCommand.class,
            RouteCommand.class,
            TimetableCommand.class,
            ScheduleCommand.class,
            StudyCommand.class,
            CompareCommand.class);

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            description = "Show this help.")
    boolean help;

    private Main() {}

    /** Runs a command. Ctrl-C cancels it, and waits for it to print the best so far. */
    public static void main(String[] args) {
        var cancellation = new Cancellation();
        var status = new CompletableFuture<Integer>();
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            cancellation.cancel();
            if (!status.isDone()) {
                Runtime.getRuntime()
                        .halt(status.completeOnTimeout(1, SECONDS_TO_FINISH, TimeUnit.SECONDS)
                                .join());
            }
        }));
        var out = new PrintWriter(
                new BufferedWriter(new OutputStreamWriter(System.out, StandardCharsets.UTF_8), 1 << 16));
        var err = new PrintWriter(new OutputStreamWriter(System.err, StandardCharsets.UTF_8), true);
        try {
            status.complete(run(new Terminal(out, err, cancellation), args));
        } finally {
            status.complete(1);
        }
        System.exit(status.join());
    }

    /** Runs a command in this JVM, and returns its exit status. */
    public static int run(Terminal terminal, String... args) {
        var line = new CommandLine(new Main(), terminal);
        // Reading a command's options is a good part of the start-up time, so only the one that is named is read.
        Class<?> named = commandNamed(args.length == 0 ? "" : args[0]);
        for (Class<?> command : named == null ? COMMANDS : List.of(named)) {
            line.addSubcommand(command);
        }
        line.setOut(terminal.out()).setErr(terminal.err());
        line.setCaseInsensitiveEnumValuesAllowed(true).setExpandAtFiles(false).setUsageHelpWidth(100);
        try {
            var parsed = line.parseArgs(args);
            if (!parsed.hasSubcommand() && !parsed.isUsageHelpRequested()) {
                line.usage(terminal.err());
                return BAD_INPUT;
            }
            return new CommandLine.RunLast().execute(parsed);
        } catch (ParameterException e) {
            String command = e.getCommandLine().getCommandSpec().qualifiedName();
            return refuse(terminal, e.getMessage() + " (see '" + command + " --help')");
        } catch (CommandLine.ExecutionException e) {
            Throwable cause = e.getCause();
            if (cause instanceof IllegalArgumentException || cause instanceof UncheckedIOException) {
                return refuse(terminal, String.valueOf(cause.getMessage()));
            }
            throw e;
        } catch (OutOfMemoryError e) {
            return refuse(
                    terminal,
                    "This does not fit the heap of " + (Runtime.getRuntime().maxMemory() >> 20)
                            + " MB; give Java more, as with JAVA_OPTS=-Xmx8g, or take a smaller input.");
        } finally {
            terminal.out().flush();
            terminal.err().flush();
        }
    }

    /** Returns the class of the command that has this name, or null. */
    public static @Nullable Class<?> commandNamed(String name) {
        for (Class<?> command : COMMANDS) {
            if (command.getSimpleName().equalsIgnoreCase(name + "Command")) {
                return command;
            }
        }
        return null;
    }

    private static int refuse(Terminal terminal, String message) {
        terminal.err().println("Error: " + message);
        return BAD_INPUT;
    }
}
