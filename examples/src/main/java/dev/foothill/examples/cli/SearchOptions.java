package dev.foothill.examples.cli;

import dev.foothill.Landscape;
import dev.foothill.Search;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** The options for a search's seed, budget and threads, and for the form of its output. */
public final class SearchOptions {
    @Option(names = "--seed", paramLabel = "N", description = "The seed (default: a random one, which is reported).")
    private @Nullable Long seed;

    private final long drawnSeed = ThreadLocalRandom.current().nextLong(1L << 40);

    @Option(
            names = "--time",
            paramLabel = "TIME",
            converter = TimeConverter.class,
            description = "A time limit for each search, such as 500ms, 10s or 2m.")
    private @Nullable Duration time;

    @Option(
            names = "--evaluations",
            paramLabel = "N",
            description = "A limit on the states and moves that each search scores.")
    private @Nullable Long evaluations;

    @Option(
            names = "--runs",
            paramLabel = "N",
            description = "Run N independent searches, and report their statistics.")
    private @Nullable Long runs;

    @Option(
            names = "--threads",
            paramLabel = "N",
            description =
                    "Threads for runs, restarts and populations (default: 1). With only --time, the default search uses all.")
    private int threads = 1;

    @Option(
            names = "--checkpoint",
            paramLabel = "FILE",
            description = "Save progress in FILE every 2 s, and resume from it.")
    private @Nullable Path checkpoint;

    @Option(names = "--json", description = "Print one JSON object a line, and nothing else.")
    private boolean json;

    /** Returns the seed, given or drawn. */
    public long seed() {
        return seed != null ? seed : drawnSeed;
    }

    /** Returns the seed, if one was given. */
    public Optional<Long> givenSeed() {
        return Optional.ofNullable(seed);
    }

    /** Returns the time limit, if one was given. */
    public Optional<Duration> time() {
        return Optional.ofNullable(time);
    }

    /** Tells whether a limit was given; a command that has a default limit applies it only if not. */
    public boolean hasLimit() {
        return time != null || evaluations != null;
    }

    /** Returns the number of independent searches, if it was given. */
    public Optional<Long> runs() {
        if (runs != null && runs < 1) {
            throw new IllegalArgumentException("--runs is " + runs + "; it must be 1 or more.");
        }
        return Optional.ofNullable(runs);
    }

    /** Returns the number of threads. */
    public int threads() {
        return threads;
    }

    /** Returns the checkpoint file, if one was given. */
    public Optional<Path> checkpoint() {
        return Optional.ofNullable(checkpoint);
    }

    /** Tells whether the output is JSON. */
    public boolean json() {
        return json;
    }

    /** Returns {@code search} with the seed, limits, threads and checkpoint. A checkpoint keeps a seed that was drawn. */
    public <S, P extends Landscape<S>> Search<S, P> applyTo(Search<S, P> search) {
        Search<S, P> set = checkpoint != null && seed == null ? search : search.seed(seed());
        set = checkpoint == null ? set.threads(threads) : set.threads(threads).checkpoint(checkpoint);
        set = time == null ? set : set.limit(time);
        return evaluations == null ? set : set.limitEvaluations(evaluations);
    }

    static final class TimeConverter implements ITypeConverter<Duration> {
        @Override
        public Duration convert(String text) {
            Matcher parts = Pattern.compile("(\\d+\\.?\\d*|\\.\\d+) *(ms|s|m|min|h)")
                    .matcher(text.strip().toLowerCase(Locale.ROOT));
            if (!parts.matches()) {
                throw new TypeConversionException("'" + text + "' is not a time; give one like 500ms, 10s, 2m or 1h");
            }
            double unit = switch (parts.group(2)) {
                case "ms" -> 1e6;
                case "s" -> 1e9;
                case "h" -> 3600e9;
                default -> 60e9;
            };
            return Duration.ofNanos(Math.round(Double.parseDouble(parts.group(1)) * unit));
        }
    }
}
