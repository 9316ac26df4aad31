package dev.foothill.examples.watch;

import dev.foothill.examples.cli.Instance;
import dev.foothill.examples.cli.OutputFile;
import dev.foothill.examples.cli.ProblemCommand;
import dev.foothill.examples.cli.StrategyChoice;
import dev.foothill.examples.cli.Terminal;
import dev.foothill.examples.cli.Watcher;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** A command with {@code --html} and {@code --trace}. Its instances are {@link Scene.Source}s. */
public abstract class WatchedCommand extends ProblemCommand {
    @Option(names = "--html", paramLabel = "FILE", description = "Also write a page that plays the search back.")
    @Nullable
    Path html;

    @Option(names = "--trace", description = "Print each step: its h, the best neighbour, the ties and the move.")
    boolean trace;

    protected WatchedCommand(Terminal terminal) {
        super(terminal);
    }

    @Override
    protected final void check(List<? extends Instance<?>> instances) {
        if ((html != null || trace) && options.runs().isPresent()) {
            throw new IllegalArgumentException(
                    (trace ? "--trace" : "--html") + " shows one search; leave out --runs, or use 'compare' for many.");
        }
        if (html == null) {
            return;
        }
        if (instances.size() > 1) {
            throw new IllegalArgumentException(
                    "--html shows one instance, and this input has " + instances.size() + "; give only one.");
        }
        OutputFile.require("--html", html, filesBesides("--html"));
    }

    @Override
    protected final <S> List<Watcher<S>> watchers(Instance<S> instance, StrategyChoice strategy) {
        if (html == null && !trace) {
            return List.of();
        }
        Scene<S> scene = ((Scene.Source<S>) instance).scene();
        List<Watcher<S>> watchers = new ArrayList<>();
        if (trace) {
            watchers.add(new Trace<>(scene, options.json() ? terminal.err() : terminal.out()));
        }
        if (html != null) {
            scene.requireDrawable();
            var heading = new Heading<>(instance, scene, strategy.name());
            watchers.add(new Page<>(heading, scene, new Recording<>(scene, frames(scene, strategy)), html));
        }
        return watchers;
    }

    /** A strategy that holds many states, or jumps back, has no one line of moves to show. */
    private static Scene.Frames frames(Scene<?> scene, StrategyChoice strategy) {
        return switch (strategy.name()) {
            case ITERATED, BEAM, STOCHASTIC_BEAM, GENETIC, CLASSROOM -> Scene.Frames.IMPROVEMENTS;
            default -> scene.frames();
        };
    }
}
