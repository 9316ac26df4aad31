package dev.foothill.examples.study;

import dev.foothill.examples.cli.ProgressDisplay;
import dev.foothill.examples.cli.Terminal;
import dev.foothill.experiments.Report;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Computes published figures afresh. */
@Command(
        name = "study",
        description = "Compute the published figures on a topic afresh, and print each beside the published one.",
        sortOptions = false,
        footer = "%nExample:%n  examples/run study queens --html queens.html")
public final class StudyCommand implements Callable<Integer> {
    private static final int FEWEST_RUNS = 10;

    enum Topic {
        QUEENS,
        PUZZLE,
        GENETIC;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    private final Terminal terminal;

    @Parameters(paramLabel = "TOPIC", description = "One of ${COMPLETION-CANDIDATES}.")
    Topic topic = Topic.QUEENS;

    @Option(names = "--seed", paramLabel = "N", description = "The seed (default: a random one, which is reported).")
    long seed = ThreadLocalRandom.current().nextLong(1L << 40);

    @Option(names = "--runs", paramLabel = "N", description = "Make no sample larger than N, which is 10 or more.")
    int mostRuns = Integer.MAX_VALUE;

    @Option(names = "--threads", paramLabel = "N", description = "Threads (default: 1). They change only the time.")
    int threads = 1;

    @Option(names = "--html", paramLabel = "FILE", description = "Also write a page with the tables and charts.")
    @Nullable
    Path html;

    @Option(names = "--json", description = "Print one JSON object, and nothing else.")
    boolean json;

    /** Makes the command. */
    public StudyCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        if (mostRuns < FEWEST_RUNS) {
            throw new IllegalArgumentException("--runs is " + mostRuns + "; it must be " + FEWEST_RUNS + " or more.");
        }
        var page = ReportFile.of("--html", html, List.of());
        var lab = new Lab(seed, threads, mostRuns, terminal.cancellation());
        Study study = switch (topic) {
            case QUEENS -> new QueensStudy(lab).study();
            case PUZZLE -> new PuzzleStudy(lab).study();
            case GENETIC -> new GeneticStudy(lab).study();
        };
        List<Report.Part> parts = new ArrayList<>();
        boolean finished = compute(study, lab, parts);
        parts.add(new Report.Note((finished ? "" : "The study was cancelled, and this is what it had done. ")
                + Figures.tally(parts) + " A sampled figure may be off by four standard errors of both samples"
                + " together, and by the rounding of the published one."));
        var report = new Report(study.title() + ", seed " + seed, parts);
        terminal.out().println(json ? report.toJson() : report.toString().stripTrailing());
        page.write(report::toHtml);
        return finished ? 0 : 1;
    }

    private boolean compute(Study study, Lab lab, List<Report.Part> parts) {
        try (var progress = new ProgressDisplay(terminal, "study " + topic)) {
            for (int done = 0; done < study.sections().size(); done++) {
                progress.show(done, study.sections().size(), "");
                List<Report.Part> section = study.sections().get(done).get();
                lab.stopIfCancelled();
                parts.addAll(section);
            }
            return true;
        } catch (CancellationException e) {
            return false;
        }
    }
}
