package dev.foothill.run;

import dev.foothill.Actions;
import dev.foothill.Landscape;
import dev.foothill.Limit;
import dev.foothill.NeighborSampler;
import dev.foothill.Outcome;
import dev.foothill.Score;
import dev.foothill.Scored;
import dev.foothill.SearchResult;
import dev.foothill.SearchStrategy;
import dev.foothill.SelfCheckException;
import dev.foothill.archive.Archive;
import dev.foothill.budget.Budget;
import dev.foothill.budget.Meter;
import dev.foothill.check.Audit;
import dev.foothill.check.Candidate;
import dev.foothill.check.Candidate.Kind;
import dev.foothill.convention.Costs;
import dev.foothill.convention.Words;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A finished search, verified against its problem. */
final class Result<S> implements SearchResult<S> {
    /** More states than the text of a path has room for, so that a long one is seen to be cut. */
    private static final int LONGEST_PATH_SHOWN = 300;

    private final Outcome outcome;
    private final @Nullable Limit limit;
    private final boolean cancelled;
    private final S best;
    private final Kind kind;
    private final Score score;
    private final List<S> path;
    private final NeighborSampler<S> moves;
    private final List<Scored<S>> alternatives;
    private final boolean maximizes;
    private final boolean exhaustive;
    private final double lowerBound;
    private final Budget work;
    private final long runs;
    private final long seed;
    private final SearchStrategy<?, ?> strategy;
    private final Supplier<String> tuning;

    /** Takes the outermost run of a search, and the work that earlier attempts did. */
    Result(Run<S> run, Budget before, long seed, SearchStrategy<?, ?> strategy) {
        Meter meter = run.meter();
        Candidate<S> found = run.best().get();
        work = new Budget(
                before.evaluations() + meter.evaluations(),
                before.steps() + meter.steps(),
                before.nanos() + meter.elapsedNanos());
        Landscape<S> problem = run.problem();
        best = Audit.requireState(problem, found.state());
        try {
            score = found.kind() == Kind.PATH
                    ? found.score()
                    : Audit.verify(problem, best, found.score(), found.drift());
            if (found.kind().isSolved()) {
                Audit.requireGoal(problem, best);
            }
            kind = found.kind() == Kind.STATE && score.isFeasible() && problem.isGoal(best) ? Kind.GOAL : found.kind();
        } catch (SelfCheckException fault) {
            throw run.withBest(fault);
        }
        exhaustive = run.paths().isExhaustive();
        outcome = kind.isSolved() ? Outcome.SOLVED : meter.outcome();
        cancelled = meter.outcome() == Outcome.CANCELLED;
        limit = meter.limit();
        maximizes = problem.heuristic().isMaximizing();
        path = kind == Kind.PATH ? found.route() : List.copyOf(run.recorder().visited());
        Archive<S> archive = kind == Kind.PATH || kind == Kind.NEAREST
                ? null
                : run.recorder().archive();
        if (archive != null) {
            archive.add(() -> best, score);
        }
        alternatives = archive == null ? List.of(new Scored<>(best, score)) : archive.results();
        moves = problem.neighbors();
        lowerBound = run.paths().lowerBound();
        runs = Math.max(1, run.runs());
        tuning = run.tuning();
        this.seed = seed;
        this.strategy = strategy;
    }

    @Override
    public Outcome outcome() {
        return outcome;
    }

    @Override
    public Optional<Limit> limit() {
        return Optional.ofNullable(limit);
    }

    @Override
    public boolean wasCancelled() {
        return cancelled;
    }

    @Override
    public S best() {
        return best;
    }

    @Override
    public Score score() {
        return score;
    }

    @Override
    public List<S> path() {
        return path;
    }

    @Override
    public List<?> actions() {
        if (moves instanceof Actions<S, ?> actions) {
            return actions.along(path);
        }
        throw new IllegalStateException(
                "The steps of this problem carry no actions; give its neighbours as Actions.of.");
    }

    @Override
    public List<Scored<S>> alternatives() {
        return alternatives;
    }

    @Override
    public boolean isOptimal() {
        return kind == Kind.PATH ? lowerBound >= cost() : exhaustive && isFeasible();
    }

    @Override
    public OptionalDouble lowerBound() {
        return Costs.isValid(lowerBound) ? OptionalDouble.of(lowerBound) : OptionalDouble.empty();
    }

    @Override
    public long steps() {
        return work.steps();
    }

    @Override
    public long evaluations() {
        return work.evaluations();
    }

    @Override
    public long runs() {
        return runs;
    }

    @Override
    public Duration elapsed() {
        return Duration.ofNanos(work.nanos());
    }

    @Override
    public long seed() {
        return seed;
    }

    @Override
    public String strategy() {
        return strategy.getClass().isSynthetic() ? "a strategy from a lambda" : strategy.toString();
    }

    @Override
    public String tuning() {
        return tuning.get();
    }

    @Override
    public String toString() {
        String state = Words.state(best);
        String way = kind == Kind.PATH && !state.contains("\n")
                ? "\npath: " + Words.state(path.subList(0, Math.min(path.size(), LONGEST_PATH_SHOWN)))
                : "";
        return words(outcome) + (limit == null ? "" : " (" + words(limit) + ")") + ": " + scoreInWords() + " after "
                + steps() + " steps and " + evaluations() + " evaluations" + (runs > 1 ? " in " + runs + " runs" : "")
                + String.format(Locale.ROOT, ", %.3f s; ", (double) work.nanos() / 1e9) + strategy()
                + (tuning().isEmpty() ? "" : " (" + tuning() + ")") + ", seed " + seed + "\n"
                + (isSolved() ? "solution:" : "best state:") + (state.contains("\n") ? "\n" : " ") + state + way;
    }

    private String scoreInWords() {
        String text = (kind == Kind.PATH
                        ? "path " + score
                        : kind == Kind.NEAREST ? "no path, lowest estimate " + Words.number(cost()) : score)
                + (maximizes && kind != Kind.PATH ? " (value " + Words.number(-cost()) + ")" : "");
        if (!isFeasible() && kind != Kind.NEAREST) {
            return "NOT FEASIBLE, " + (score.isForbidden() ? "every state that was seen is forbidden, " : "") + text
                    + (exhaustive ? " (no state is feasible)" : "");
        }
        if (isOptimal()) {
            return text + " (optimal)";
        }
        return Costs.isValid(lowerBound) && outcome != Outcome.UNSOLVABLE
                ? text + " (no path is below " + Words.number(lowerBound) + ")"
                : text;
    }

    private static String words(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }
}
