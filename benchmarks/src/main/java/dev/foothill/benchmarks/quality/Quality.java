package dev.foothill.benchmarks.quality;

import dev.foothill.benchmarks.rows.Inputs;
import dev.foothill.benchmarks.rows.Markdown;
import dev.foothill.benchmarks.rows.Solver;
import dev.foothill.benchmarks.rows.Solver.Outcome;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.regex.Pattern;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Prints how far the solvers end above the best known values. They take turns in one JVM, on one thread. */
@Command(
        name = "quality",
        sortOptions = false,
        description = "Solves folders of instances, and prints the mean gap to the best known values.",
        footer = "%nExample:%n  benchmarks/run quality data/routing/cvrp --only X- --seconds 10 --seeds 1,2,3")
public final class Quality implements Callable<Integer> {
    private static final List<String> COLUMNS =
            List.of("Instance", "Solver", "Best known", "Mean cost", "Mean gap", "Feasible", "Seconds with set-up");

    private record Run(Outcome best, Outcome found, double seconds) {}

    private final Supplier<List<Solver>> solvers;

    @Parameters(
            paramLabel = "PATH",
            arity = "1..*",
            description =
                    "Folders or files that a best.tsv lists, as they are or under --inputs. A folder's name tells the kind of problem.")
    private List<Path> paths = List.of();

    @Option(names = "--seconds", description = "The limit of each search (default: ${DEFAULT-VALUE}).")
    private double seconds = 10;

    @Option(names = "--seeds", paramLabel = "N", split = ",", description = "The seeds (default: 1).")
    private List<Long> seeds = List.of(1L);

    @Option(
            names = "--solvers",
            paramLabel = "NAME",
            split = ",",
            description = "Solvers by name, or all (default: Foothill).")
    private List<String> names = List.of("Foothill");

    @Option(names = "--only", paramLabel = "REGEX", description = "Takes only the files whose names hold a match.")
    private Pattern only = Pattern.compile("");

    @Option(names = "--inputs", paramLabel = "FOLDER", description = "The folder with data/ and baselines/.")
    private Path inputs = Inputs.folder();

    @Spec
    @SuppressWarnings("NullAway.Init") // picocli sets it.
    private CommandSpec spec;

    /** Makes the command. It asks for the solvers once it knows the folder of inputs, where some of them are. */
    public Quality(Supplier<List<Solver>> solvers) {
        this.solvers = solvers;
    }

    @Override
    public Integer call() {
        System.setProperty(Inputs.FOLDER, inputs.toAbsolutePath().toString());
        try {
            Map<String, Map<Path, Outcome>> kinds = instancesByKind();
            kinds.keySet().forEach(this::solversOf);
            print(seconds + " s a search, seeds " + seeds + "." + Markdown.header(COLUMNS));
            kinds.forEach((kind, files) -> solversOf(kind).forEach(solver -> measure(kind, files, solver)));
        } catch (IllegalArgumentException e) {
            throw new ParameterException(spec.commandLine(), e.getMessage(), e);
        }
        return 0;
    }

    private Map<String, Map<Path, Outcome>> instancesByKind() {
        Map<String, Map<Path, Outcome>> kinds = new LinkedHashMap<>();
        for (Path path : paths) {
            BestKnown.under(Files.exists(path) ? path : inputs.resolve(path)).forEach((file, best) -> {
                if (only.matcher(String.valueOf(file.getFileName())).find()) {
                    kinds.computeIfAbsent(BestKnown.kindOf(file), kind -> new LinkedHashMap<>())
                            .put(file, best);
                }
            });
        }
        if (kinds.isEmpty()) {
            throw new IllegalArgumentException("--only is " + only + ", which fits no file.");
        }
        return kinds;
    }

    private List<Solver> solversOf(String kind) {
        List<Solver> able = solvers.get().stream()
                .filter(solver -> solver.kinds().contains(kind))
                .toList();
        List<Solver> named = able.stream()
                .filter(solver -> names.stream().anyMatch(solver.name()::equalsIgnoreCase))
                .toList();
        if (able.isEmpty() || (named.size() < names.size() && !names.contains("all"))) {
            throw new IllegalArgumentException("--solvers is " + names + ", but the solvers for a folder named " + kind
                    + " are " + able.stream().map(Solver::name).toList() + ".");
        }
        return names.contains("all") ? able : named;
    }

    private void measure(String kind, Map<Path, Outcome> files, Solver solver) {
        List<Run> all = new ArrayList<>();
        files.forEach((file, best) -> {
            List<Run> runs = new ArrayList<>();
            for (long seed : seeds) {
                long start = System.nanoTime();
                Outcome found = solver.method().solve(file, Duration.ofNanos((long) (seconds * 1e9)), seed);
                runs.add(new Run(best, found, (double) (System.nanoTime() - start) / 1e9));
            }
            print(line(String.valueOf(file.getFileName()), solver, runs, 1));
            all.addAll(runs);
        });
        print(line("**" + kind + "**, in all", solver, all, files.size()));
    }

    /** Costs are summed over the files, and gaps are averaged. One run that is not feasible makes both infinite. */
    private static String line(String title, Solver solver, List<Run> runs, int files) {
        boolean byVehicles = runs.get(0).best.vehicles() > 0;
        Function<Function<Run, Outcome>, String> total = side -> (byVehicles
                        ? text(
                                "%.1f vehicles, ",
                                files * mean(runs, run -> side.apply(run).vehicles()))
                        : "")
                + text("%,.1f", files * mean(runs, run -> side.apply(run).cost()));
        double moreVehicles = mean(runs, run -> run.found.vehicles()) / mean(runs, run -> run.best.vehicles()) - 1;
        String gap = (byVehicles ? text("%.1f%% vehicles, ", 100 * moreVehicles) : "")
                + text("%.2f%%", 100 * mean(runs, run -> run.found.cost() / run.best.cost() - 1));
        long feasible =
                runs.stream().filter(run -> Double.isFinite(run.found.cost())).count();
        return Markdown.line(List.of(
                title,
                solver.name(),
                total.apply(Run::best),
                total.apply(Run::found),
                gap,
                feasible + " of " + runs.size(),
                text("%.1f", mean(runs, Run::seconds))));
    }

    private static double mean(List<Run> runs, ToDoubleFunction<Run> figure) {
        return runs.stream().mapToDouble(figure).average().orElseThrow();
    }

    private static String text(String format, double value) {
        return Double.isFinite(value) ? String.format(Locale.ROOT, format, value) : "-";
    }

    private void print(String line) {
        spec.commandLine().getOut().println(line);
        spec.commandLine().getOut().flush();
    }
}
