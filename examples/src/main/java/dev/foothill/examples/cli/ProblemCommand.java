package dev.foothill.examples.cli;

import dev.foothill.Search;
import dev.foothill.SearchResult;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Spec;

/** A command that reads instances of one problem, searches each, and reports. */
@Command(sortOptions = false, abbreviateSynopsis = true)
public abstract class ProblemCommand implements Callable<Integer> {
    protected final Terminal terminal;

    @Mixin
    private final StrategyOptions strategy = new StrategyOptions();

    @Mixin
    protected final SearchOptions options = new SearchOptions();

    @Spec
    @SuppressWarnings("NullAway.Init") // Set by picocli.
    private CommandSpec spec;

    protected ProblemCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    /** Returns the options that were given for the seed, the budget and the output. */
    public final SearchOptions options() {
        return options;
    }

    /** Returns the files that the arguments name, but for those of the given options. */
    public final List<Path> filesBesides(String... optionNames) {
        List<Path> files = new ArrayList<>();
        for (ArgSpec argument : spec.args()) {
            boolean leftOut = argument instanceof OptionSpec option
                    && List.of(optionNames).contains(option.longestName());
            Object value = argument.getValue();
            if (value instanceof Path file && !leftOut) {
                files.add(file);
            }
        }
        return files;
    }

    /** Returns the name for reports of the instance that a file holds. Reports are passed on, so it has no folders. */
    protected static String nameOf(Path file) {
        return String.valueOf(file.getFileName());
    }

    /** Refuses the file that an option names for the answer of one search, unless it can be written or is null. */
    protected final void requireOutput(String option, @Nullable Path output, String... mayReplace) {
        if (output == null) {
            return;
        }
        if (options.runs().isPresent()) {
            throw new IllegalArgumentException(option + " writes the answer of one search; leave out --runs.");
        }
        OutputFile.require(
                option,
                output,
                filesBesides(
                        Stream.concat(Stream.of(option), Stream.of(mayReplace)).toArray(String[]::new)));
    }

    /** Reads all input, and refuses any that is bad with an {@link IllegalArgumentException}, before a search starts. */
    public abstract List<? extends Instance<?>> instances();

    /** Refuses options that do not fit the instances, before any search starts. */
    protected void check(List<? extends Instance<?>> instances) {}

    /** Returns the watchers for a single search of {@code instance}. */
    protected <S> List<Watcher<S>> watchers(Instance<S> instance, StrategyChoice strategy) {
        return List.of();
    }

    @Override
    public final Integer call() throws IOException {
        StrategyChoice choice = strategy.choice();
        List<? extends Instance<?>> instances = instances();
        if (options.checkpoint().isPresent() && instances.size() > 1) {
            throw new IllegalArgumentException(
                    "--checkpoint holds one instance, and this input has " + instances.size() + "; give only one.");
        }
        check(instances);
        int answered = 0;
        for (Instance<?> instance : instances) {
            if (options.runs().isPresent() ? runMany(instance, choice) : runOnce(instance, choice)) {
                answered++;
            }
            terminal.out().flush();
            if (terminal.cancellation().isCancelled()) {
                break;
            }
        }
        return answered == instances.size() ? 0 : 1;
    }

    private <S> Search<S, ?> search(Instance<S> instance, StrategyChoice choice) {
        return options.applyTo(instance.search(choice)).cancelWith(terminal.cancellation());
    }

    private <S> boolean runOnce(Instance<S> instance, StrategyChoice choice) throws IOException {
        List<Watcher<S>> watchers = watchers(instance, choice);
        Search<S, ?> search = search(instance, choice);
        for (Watcher<S> watcher : watchers) {
            search = watcher.follow(search);
        }
        SearchResult<S> result;
        try (var progress = new ProgressDisplay(terminal, instance.name())) {
            result = progress.follow(search, options.time()).run();
        }
        for (Watcher<S> watcher : watchers) {
            watcher.print(result);
        }
        if (options.json()) {
            Reports.writeJson(instance, result, terminal.out());
        } else {
            instance.print(result, terminal.out());
            terminal.out().println(Reports.summary(instance, result));
        }
        instance.save(result);
        for (Watcher<S> watcher : watchers) {
            watcher.save(result);
        }
        return instance.isAnswer(result);
    }

    private <S> boolean runMany(Instance<S> instance, StrategyChoice choice) throws IOException {
        long runs = options.runs().orElseThrow();
        Search<S, ?> search = search(instance, choice);
        RunTotals<S> totals;
        long seed;
        try (var progress = new ProgressDisplay(terminal, instance.name())) {
            totals = new RunTotals<>(instance, done -> progress.show(done, runs, ""));
            seed = search.runMany(0, runs, totals);
        }
        totals.report(seed, options.json(), terminal.out());
        return !terminal.cancellation().isCancelled();
    }
}
