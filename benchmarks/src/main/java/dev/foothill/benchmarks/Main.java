package dev.foothill.benchmarks;

import dev.foothill.benchmarks.kinds.Kinds;
import dev.foothill.benchmarks.peers.Baseline;
import dev.foothill.benchmarks.peers.NativeQueens;
import dev.foothill.benchmarks.quality.Quality;
import dev.foothill.benchmarks.rows.Entry;
import dev.foothill.benchmarks.rows.Inputs;
import dev.foothill.benchmarks.rows.Markdown;
import dev.foothill.benchmarks.rows.Row;
import dev.foothill.benchmarks.sweep.Sweep;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.openjdk.jmh.runner.RunnerException;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** The command behind {@code benchmarks/run}. */
@Command(
        name = "benchmarks/run",
        sortOptions = false,
        description = "Measures Foothill and prints Markdown tables. Run it on an idle machine.",
        footer = "%nThe status is 1 if a side gave a wrong answer or did other work, and 2 for a wrong option.")
public final class Main implements Callable<Integer> {
    private static final String ALLOCATION = "allocation";
    private static final String SWEEP = "sweep";

    @Parameters(
            paramLabel = "ROW",
            completionCandidates = Names.class,
            description = "Groups or rows; the default is peers. A name that ends in - stands for all rows that"
                    + " start with it. The names: ${COMPLETION-CANDIDATES}.")
    private List<String> names = List.of("peers");

    @Option(names = "--rounds", description = "JVMs for each side, which take turns (default: ${DEFAULT-VALUE}).")
    private int rounds = 1;

    @Option(names = "--millis", description = "The length of an iteration (default: ${DEFAULT-VALUE}).")
    private int millis = 400;

    @Option(names = "--inputs", paramLabel = "FOLDER", description = "The folder with data/ and baselines/.")
    private Path inputs = Inputs.folder();

    @Option(names = "--jvm", paramLabel = "OPTION", description = "A further option for each side's JVM.")
    private List<String> jvmOptions = new ArrayList<>();

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = CommandLine.ScopeType.INHERIT,
            description = "Shows this help.")
    boolean help;

    @Spec
    @SuppressWarnings("NullAway.Init") // picocli sets it.
    private CommandSpec spec;

    private boolean failed;

    private Main() {}

    /** Runs the rows that {@code args} name. */
    public static void main(String[] args) {
        System.exit(commandLine().execute(args));
    }

    static CommandLine commandLine() {
        return new CommandLine(new Main())
                .addSubcommand(new Quality(Libraries::solvers))
                .addSubcommand(new Kinds());
    }

    @Override
    public Integer call() throws RunnerException {
        requireValidOptions();
        PrintWriter out = spec.commandLine().getOut();
        System.setProperty(Inputs.FOLDER, inputs.toAbsolutePath().toString());
        out.println(conditions());
        String group = "";
        for (Row row : Row.values()) {
            if (names.stream().anyMatch(name -> selects(name, row))) {
                if (!row.group().equals(group)) {
                    group = row.group();
                    out.println(Markdown.header(Comparison.COLUMNS));
                }
                out.println(Markdown.line(cells(row)));
            }
        }
        if (names.contains(ALLOCATION)) {
            out.println(AllocationBenchmark.table(Duration.ofMillis(millis)));
        }
        if (names.contains(SWEEP)) {
            out.println(new Sweep(Duration.ofMillis(millis).dividedBy(5)).tables());
        }
        return failed ? 1 : 0;
    }

    private void requireValidOptions() {
        if (rounds < 1 || millis < 1) {
            throw new ParameterException(
                    spec.commandLine(),
                    "--rounds is " + rounds + " and --millis is " + millis + "; both must be 1 or more.");
        }
        for (String name : names) {
            if (!Names.TABLES.contains(name) && Stream.of(Row.values()).noneMatch(row -> selects(name, row))) {
                throw new ParameterException(spec.commandLine(), "There is no row or group '" + name + "'.");
            }
        }
    }

    private static boolean selects(String name, Row row) {
        return name.equals(row.group())
                || name.equals(row.toString())
                || (name.endsWith("-") && (row + "-").startsWith(name));
    }

    private String conditions() {
        return System.getProperty("java.vm.name") + " " + Runtime.version() + ", "
                + Runtime.getRuntime().availableProcessors() + " processors, " + System.getProperty("os.name") + " "
                + System.getProperty("os.arch") + "; `--rounds " + rounds + " --millis " + millis + "`."
                + (Libraries.hasNewerPeers()
                        ? ""
                        : " Chips-n-Salsa, Jenetics, jMetal and Timefold are left out: they are built on JDK 25.");
    }

    private List<String> cells(Row row) {
        List<Entry> entries = Libraries.entries(row);
        if (row.input().isPresent() && !Files.exists(Inputs.of(row))) {
            return Comparison.without(row, "skipped: needs " + row.input().get() + " under `--inputs`");
        }
        if (entries.size() < (row.target().needsRival() ? 2 : 1)) {
            return Comparison.without(
                    row,
                    "skipped: needs "
                            + switch (row) {
                                case QUEENS_3M, QUEENS_3M_COLD -> NativeQueens.NEEDS;
                                case ROUTING_BASELINE -> Baseline.ROUTING.source() + " under `--inputs`";
                                case SCHEDULE_BASELINE -> Baseline.JOB_SHOP.source() + " under `--inputs`";
                                default -> "JDK 25";
                            });
        }
        try {
            return new Comparison(row, measure(entries)).cells();
        } catch (RunnerException | IllegalStateException e) {
            // The other rows are still worth their minutes.
            e.printStackTrace(System.err);
            failed = true;
            return Comparison.without(row, "**failed**");
        }
    }

    private List<Measurement> measure(List<Entry> entries) throws RunnerException {
        var jmh = new Jmh(Duration.ofMillis(millis), jvmOptions);
        Map<String, Measurement> sides = new LinkedHashMap<>();
        for (int round = 0; round < rounds; round++) {
            for (Entry entry : entries) {
                sides.merge(entry.label(), jmh.measure(entry, round), Measurement::and);
            }
        }
        return List.copyOf(sides.values());
    }

    /** The groups and rows, for the help. */
    static final class Names implements Iterable<String> {
        static final List<String> TABLES = List.of(ALLOCATION, SWEEP);

        @Override
        public Iterator<String> iterator() {
            return Stream.of(
                            Stream.of(Row.values()).map(Row::group),
                            TABLES.stream(),
                            Stream.of(Row.values()).map(Row::toString))
                    .flatMap(names -> names)
                    .distinct()
                    .iterator();
        }
    }
}
