package dev.foothill.examples.study;

import static java.util.Objects.requireNonNull;

import dev.foothill.Landscape;
import dev.foothill.examples.Main;
import dev.foothill.examples.cli.Instance;
import dev.foothill.examples.cli.ProblemCommand;
import dev.foothill.examples.cli.ProgressDisplay;
import dev.foothill.examples.cli.SearchOptions;
import dev.foothill.examples.cli.StrategyChoice;
import dev.foothill.examples.cli.StrategyName;
import dev.foothill.examples.cli.Terminal;
import dev.foothill.experiments.Experiment;
import dev.foothill.experiments.Report;
import dev.foothill.experiments.Results;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Unmatched;

/** Compares strategies on the instances that another command reads. */
@Command(
        name = "compare",
        description = "Run several strategies many times on a problem, and test whether they differ.",
        customSynopsis = "examples/run compare PROBLEM ... --strategies A,B,... [OPTIONS]",
        sortOptions = false,
        footer = "%nPROBLEM is another command with its input. Its options --runs (default here: 30), --seed,%n"
                + "--evaluations, --time, --threads, --checkpoint and --json apply to the comparison.%n%nExample:%n"
                + "  examples/run compare queens 8 --strategies steepest,sideways,annealing --evaluations 2000")
public final class CompareCommand implements Callable<Integer> {
    private static final long USUAL_RUNS = 30;
    private static final Set<String> OF_ONE_SEARCH =
            Set.of("--strategy", "--sideways", "--ties", "--climb-steps", "--trace", "--tour");

    private final Terminal terminal;

    @Option(
            names = "--strategies",
            paramLabel = "NAME",
            split = "\\s*,\\s*",
            splitSynopsisLabel = ",",
            required = true,
            description = "Some of ${COMPLETION-CANDIDATES}.")
    List<StrategyName> strategies = new ArrayList<>();

    @Option(names = "--html", paramLabel = "FILE", description = "Also write a page with the tables and charts.")
    @Nullable
    Path html;

    @Option(names = "--csv", paramLabel = "FILE", description = "Also write every statistic as CSV.")
    @Nullable
    Path csv;

    @Unmatched
    List<String> problem = new ArrayList<>();

    /** Makes the command. */
    public CompareCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        if (strategies.isEmpty()) {
            throw new IllegalArgumentException("--strategies is empty; name some, as in steepest,sideways.");
        }
        ProblemCommand command = problemCommand();
        List<Path> inUse = new ArrayList<>(command.filesBesides());
        var page = ReportFile.of("--html", html, inUse);
        if (html != null) {
            inUse.add(html);
        }
        var sheet = ReportFile.of("--csv", csv, inUse);
        List<? extends Instance<?>> instances = command.instances();
        Experiment<?, ?> experiment = experiment(instances, command.options());
        Results results;
        try (var progress = new ProgressDisplay(terminal, "compare")) {
            long size = experiment.size();
            results =
                    experiment.onProgress(done -> progress.show(done, size, "")).run();
        }
        Report report = withForms(results.report(), instances.get(0));
        terminal.out()
                .println(
                        command.options().json()
                                ? results.toJson()
                                : report.toString().stripTrailing());
        sheet.write(results::toCsv);
        page.write(report::toHtml);
        return results.isComplete() ? 0 : 1;
    }

    /** Says so if the command gives the strategies different forms of the problem, since that is part of the outcome. */
    private Report withForms(Report report, Instance<?> instance) {
        Map<String, List<StrategyName>> forms = new LinkedHashMap<>();
        for (StrategyName strategy : strategies) {
            String form = instance.search(StrategyChoice.of(strategy))
                    .problem()
                    .toString()
                    .replaceAll("@\\p{XDigit}+", "");
            forms.computeIfAbsent(form, name -> new ArrayList<>()).add(strategy);
        }
        List<Report.Part> parts = new ArrayList<>(report.parts());
        if (forms.size() > 1) {
            var note = new StringJoiner("; ", "The problem's form differs: ", ".");
            forms.forEach((form, users) -> note.add(form + " for " + users));
            parts.add(0, new Report.Note(note.toString()));
        }
        return new Report(report.title(), parts);
    }

    private ProblemCommand problemCommand() {
        Class<?> type = Main.commandNamed(problem.isEmpty() ? "" : problem.get(0));
        if (type == null || !ProblemCommand.class.isAssignableFrom(type)) {
            throw new IllegalArgumentException(
                    (problem.isEmpty() ? "The problem is missing" : "'" + problem.get(0) + "' is not a problem")
                            + "; name it first, as in 'compare queens 8 --strategies steepest,sideways'.");
        }
        var line = new CommandLine(type, terminal)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setExpandAtFiles(false);
        line.getCommandSpec().name("examples/run " + line.getCommandName());
        for (var option : line.parseArgs(problem.subList(1, problem.size()).toArray(String[]::new))
                .matchedOptions()) {
            if (OF_ONE_SEARCH.contains(option.longestName())) {
                throw new IllegalArgumentException(option.longestName()
                        + " is for a single search; compare runs each of --strategies with its usual settings.");
            }
        }
        return line.getCommand();
    }

    @SuppressWarnings("unchecked") // The instances of one command have one type of state, and nothing here reads one.
    private <S> Experiment<S, Landscape<S>> experiment(List<? extends Instance<?>> instances, SearchOptions options) {
        Map<String, Instance<S>> named = new LinkedHashMap<>();
        Experiment<S, Landscape<S>> experiment = null;
        for (Instance<?> any : instances) {
            Instance<S> instance = (Instance<S>) any;
            String name =
                    named.containsKey(instance.name()) ? instance.name() + " #" + (named.size() + 1) : instance.name();
            named.put(name, instance);
            Landscape<S> landscape =
                    instance.search(StrategyChoice.of(strategies.get(0))).problem();
            experiment = experiment == null ? Experiment.on(name, landscape) : experiment.instance(name, landscape);
        }
        if (experiment == null) {
            throw new IllegalArgumentException("The input holds no instance, so there is nothing to compare.");
        }
        for (StrategyName strategy : strategies) {
            experiment = experiment.search(
                    strategy.toString(),
                    (name, landscape) -> requireNonNull(named.get(name)).search(StrategyChoice.of(strategy)));
        }
        experiment = options.givenSeed().map(experiment::seed).orElse(experiment);
        return options.checkpoint()
                .map(experiment::checkpoint)
                .orElse(experiment)
                .budget(search -> options.applyTo(search))
                .runs(options.runs().orElse(USUAL_RUNS))
                .threads(options.threads())
                .cancelWith(terminal.cancellation());
    }
}
