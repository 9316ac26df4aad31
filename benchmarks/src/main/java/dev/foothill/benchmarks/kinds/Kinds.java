package dev.foothill.benchmarks.kinds;

import dev.foothill.Search;
import dev.foothill.benchmarks.rows.Inputs;
import dev.foothill.benchmarks.rows.Markdown;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** The command {@code benchmarks/run kinds}. */
@Command(
        name = "kinds",
        sortOptions = false,
        description =
                "Prints the gap to the optimum, a bound or the best known cost on many kinds of problem, in percent.")
public final class Kinds implements Runnable {
    /** A search that ends infeasible, or further off, counts as this gap in a mean. */
    private static final double WORST_GAP = 100;

    @Parameters(paramLabel = "KIND", description = "Parts of the names of kinds, or tuned, or held-out (default: all).")
    private List<String> names = List.of("");

    @Option(names = "--strategies", split = ",", description = "Some of ${COMPLETION-CANDIDATES} (default: all).")
    private List<Contestant> contestants = List.of(Contestant.values());

    @Option(names = "--seconds", description = "The time for each search (default: ${DEFAULT-VALUE}).")
    private double seconds = 1;

    @Option(names = "--seeds", description = "The searches behind each mean (default: ${DEFAULT-VALUE}).")
    private int seeds = 1;

    @Option(names = "--threads", description = "The threads of each search (default: ${DEFAULT-VALUE}).")
    private int threads = 1;

    @Option(names = "--inputs", paramLabel = "FOLDER", description = "The folder with data/textbook.")
    private Path inputs = Inputs.folder();

    @Spec
    @SuppressWarnings("NullAway.Init") // picocli sets it.
    private CommandSpec spec;

    /** Makes the command with its default options. */
    public Kinds() {}

    @Override
    public void run() {
        if (!(seconds > 0) || seeds < 1 || threads < 1) {
            throw new ParameterException(spec.commandLine(), "--seconds, --seeds and --threads must be above 0.");
        }
        List<Kind> kinds = Stream.concat(
                        Kind.generated().stream(), TextbookFiles.in(inputs.resolve("data/textbook")).stream())
                .toList();
        for (String name : names) {
            if (kinds.stream().noneMatch(kind -> selects(name, kind))) {
                throw new ParameterException(
                        spec.commandLine(),
                        "There is no kind '" + name + "' among "
                                + kinds.stream().map(Kind::name).toList() + ".");
            }
        }
        List<Kind> chosen = kinds.stream()
                .filter(kind -> names.stream().anyMatch(name -> selects(name, kind)))
                .toList();
        print("Tuned on", chosen.stream().filter(Kind::tunedOn).toList());
        print("Held out", chosen.stream().filter(kind -> !kind.tunedOn()).toList());
    }

    private static boolean selects(String name, Kind kind) {
        return kind.name().contains(name) || name.equals(kind.tunedOn() ? "tuned" : "held-out");
    }

    private void print(String title, List<Kind> kinds) {
        if (kinds.isEmpty()) {
            return;
        }
        PrintWriter out = spec.commandLine().getOut();
        out.println(Markdown.header(
                Stream.concat(Stream.of(title, "greedy"), contestants.stream().map(Contestant::toString))
                        .toList()));
        List<double[]> rows = new ArrayList<>();
        for (Kind kind : kinds) {
            Instance instance = kind.instance().get();
            // Without this, the first column would pay for compiling the kind's code.
            Search.of(instance.problem())
                    .limit(Duration.ofNanos((long) (Math.min(1, seconds) * 0.5e9)))
                    .run();
            double[] gaps = DoubleStream.concat(
                            DoubleStream.of(instance.gap(instance.greedy())),
                            contestants.stream().mapToDouble(one -> gap(one, instance)))
                    .toArray();
            rows.add(gaps);
            out.println(line(kind.name(), DoubleStream.of(gaps)));
        }
        out.println(line(
                "Mean",
                IntStream.rangeClosed(0, contestants.size())
                        .mapToDouble(column -> rows.stream()
                                .mapToDouble(row -> Math.min(WORST_GAP, row[column]))
                                .filter(gap -> !Double.isNaN(gap))
                                .average()
                                .orElse(Double.NaN))));
    }

    /** Returns the mean gap over the seeds: infinite if a search ends infeasible, and NaN if there is no search. */
    private double gap(Contestant contestant, Instance instance) {
        return contestant.on(instance.problem()).stream()
                .map(search ->
                        search.limit(Duration.ofNanos((long) (seconds * 1e9))).threads(threads))
                .flatMap(search -> IntStream.rangeClosed(1, seeds)
                        .mapToObj(seed -> search.seed(seed).run()))
                .mapToDouble(result -> result.isFeasible() ? instance.gap(result.cost()) : Double.POSITIVE_INFINITY)
                .average()
                .orElse(Double.NaN);
    }

    private static String line(String name, DoubleStream gaps) {
        return Markdown.line(
                Stream.concat(Stream.of(name), gaps.mapToObj(Kinds::cell)).toList());
    }

    private static String cell(double gap) {
        return Double.isNaN(gap)
                ? "-"
                : Double.isInfinite(gap) ? "infeasible" : String.format(Locale.ROOT, "%.2f", gap);
    }
}
