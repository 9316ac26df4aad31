package dev.foothill.run;

import static java.util.Objects.requireNonNull;

import dev.foothill.Cursor;
import dev.foothill.Landscape;
import dev.foothill.Limit;
import dev.foothill.Outcome;
import dev.foothill.Progress;
import dev.foothill.Restartable;
import dev.foothill.Score;
import dev.foothill.SearchContext;
import dev.foothill.SearchStrategy;
import dev.foothill.SelfCheckException;
import dev.foothill.archive.Archive;
import dev.foothill.budget.Budget;
import dev.foothill.budget.Meter;
import dev.foothill.check.Audit;
import dev.foothill.check.Candidate;
import dev.foothill.check.Candidate.Kind;
import dev.foothill.check.NeighborCheck;
import dev.foothill.checkpoint.SavedSearch;
import dev.foothill.convention.Costs;
import dev.foothill.parallel.Workers;
import dev.foothill.structs.SeededRandom;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/**
 * One run of a strategy. A search is a run, and its stages and restarts are runs inside it. Besides the public
 * {@link SearchContext}, it offers what only the built-in strategies need.
 */
public final class Run<S> implements SearchContext<S> {
    /** What all runs of one search have in common. */
    record Shared<S>(
            Landscape<S> problem,
            Settings<S> settings,
            @Nullable Observers<S> observers) {}

    /** Where a run stands in its search: its index, and the work that came before it. */
    record Origin(long run, long evaluations, long steps) {
        static final Origin FIRST = new Origin(0, 0, 0);
    }

    /** The first self-check comes after so many evaluations, and each later one after this many times more. */
    private static final long FIRST_CHECK = 64;

    private static final long CHECK_SPACING = 4;

    private final Shared<S> shared;
    private final Meter meter;
    private final Origin origin;
    private final SeededRandom random;
    private final @Nullable S givenStart;
    private final @Nullable Workers workers;
    private final Incumbent<S> best = new Incumbent<>();
    private final Recorder<S> recorder;
    private final Proofs<S> proofs = new Proofs<>(this);

    private @Nullable SavedSearch<S> saved;
    private @Nullable CursorWalk<S> walk;
    private @Nullable Island<S> island;
    private boolean checksEarly = true;
    private boolean goesOnFromState;
    private int guidingLevel = Integer.MAX_VALUE;
    private long runs;
    private Supplier<String> tuning = () -> "";

    Run(Shared<S> shared, Meter meter, long seed, @Nullable S givenStart, Origin origin, @Nullable Workers workers) {
        this.shared = shared;
        this.meter = meter;
        this.random = new SeededRandom(seed);
        this.givenStart = givenStart;
        this.origin = origin;
        this.workers = workers;
        recorder = new Recorder<>(this, givenStart == null ? List.of() : shared.settings.otherStarts);
    }

    /** Returns the run behind a context. */
    public static <S> Run<S> of(SearchContext<S> context) {
        return (Run<S>) context;
    }

    @Override
    public Landscape<S> problem() {
        return shared.problem;
    }

    @Override
    public RandomGenerator random() {
        return random;
    }

    @Override
    public Optional<S> givenStart() {
        goesOnFromState = true;
        S resumed = saved == null ? null : saved.resumePoint();
        return Optional.ofNullable(resumed != null ? resumed : givenStart);
    }

    @Override
    public S start() {
        if (givenStart == null) {
            return initialState();
        }
        S callers = shared.settings.start;
        return callers != null ? callers : problem() instanceof Restartable ? givenStart : initialState();
    }

    /** Lets a stage begin with the states that the run around it knows, and on its island. */
    void inheritStates(Run<S> parent) {
        recorder.inherit(parent.recorder);
        island = parent.island;
    }

    void settleOn(Island<S> own) {
        island = own;
    }

    /** Returns the evaluations of the whole search, as far as this run can tell. */
    long searchEvaluations() {
        return origin.evaluations + evaluations() + (island == null ? 0 : island.ofOthers(Meter::evaluations));
    }

    long searchSteps() {
        return origin.steps + steps() + (island == null ? 0 : island.ofOthers(Meter::steps));
    }

    @Nullable
    Island<S> island() {
        return island;
    }

    /**
     * On an island, shows the others the best state now and then, and returns theirs if it is better. That is then the
     * best state of this run too.
     */
    public Optional<S> migrate(int variables) {
        var better = island == null ? null : island.migrate(this, variables, this::bestState, this::bestScore);
        if (better == null) {
            return Optional.empty();
        }
        take(Candidate.of(problem(), better.state()));
        return Optional.of(better.state());
    }

    /** Returns a new initial state, which the problem may cut short when time is up. */
    public S initialState() {
        return requireNonNull(
                problem().initialState(random, () -> !meter.isCutOff()),
                "The problem's initial state is null; it must be a state.");
    }

    @Override
    public CursorWalk<S> walk() {
        Optional<S> given = givenStart();
        S start = given.isPresent() ? given.get() : initialState();
        Cursor<S> cursor = problem().cursor(start, () -> {
            if (meter.isCutOff() && !meter.canContinue()) {
                offerStart(start);
                throw new SetUpCutOff();
            }
        });
        // Every other run of several starts at random, as greedy starts are much alike. An island has no time for that.
        if (given.isEmpty() && (origin.run % 2 == 0 || island != null) && cursor instanceof WeightedCursor<S> own) {
            own.construct(random, count -> count < meter.affordable() - 1 && meter.spend(count));
        }
        if (cursor instanceof StateCursor) {
            NeighborCheck.check(problem().neighbors(), start, () -> checksEarly && !meter.isCutOff());
        }
        return walk(cursor);
    }

    @Override
    public CursorWalk<S> walk(Cursor<S> cursor) {
        meter.add(1, 0);
        // A check scores a few whole states, so it waits until the work so far dwarfs that.
        boolean early = checksEarly && !cursor.isQuick();
        meter.checkAt(
                meter.evaluations() + (early ? FIRST_CHECK + 16L * cursor.size() : 2048 + 64L * cursor.size()),
                this::check);
        walk = new CursorWalk<>(this, cursor);
        return walk;
    }

    private long check() {
        if (walk != null && walk.checks.hasDeltas()) {
            walk.checks.compareWithProblem();
        } else if (!best.isEmpty() && best.kind() == Kind.STATE) {
            Audit.verify(problem(), best.get().state(), best.score(), best.get().drift());
        }
        return CHECK_SPACING * (meter.evaluations() + 1);
    }

    @Override
    public boolean spend(long evaluations) {
        return meter.spend(evaluations);
    }

    @Override
    public boolean isRunning() {
        return meter.isRunning();
    }

    /** Tells whether time or a cancel has ended the run, so that even work that is not paid for should stop. */
    public boolean isOutOfTime() {
        return !meter.isRunning() && meter.isCutOff();
    }

    public boolean checksEveryMove() {
        return shared.settings.checkEveryMove;
    }

    @Override
    public double costOf(S state) {
        return Audit.costOf(problem(), state);
    }

    @Override
    public double violationOf(S state) {
        return Audit.violationOf(problem(), state);
    }

    @Override
    public void offer(S state, double cost, double violation) {
        Costs.requireViolation(violation, state);
        offer(state, Audit.scoreOf(problem(), state, Costs.requireValid(cost, state), violation));
    }

    /** Reports a scored state, as {@link #offer(Object, double, double)} does. */
    public void offer(S state, Score score) {
        boolean goal =
                !best.kind().isSolved() && score.isFeasible() && problem().isGoal(state);
        offer(Candidate.of(state, score, goal ? Kind.GOAL : Kind.STATE));
    }

    void offer(Candidate<S> candidate) {
        boolean first = best.isEmpty();
        recorder.keep(candidate::state, candidate.score());
        if (take(candidate) && recorder.isWatched()) {
            recorder.report(
                    first && candidate.kind() != Kind.PATH ? Progress.Event.START : Progress.Event.BEST,
                    candidate::state,
                    candidate.score(),
                    true);
        }
    }

    /** Keeps a candidate if it is the best so far, and tells whether it is. */
    boolean take(Candidate<S> candidate) {
        boolean better = best.isBeatenBy(candidate.kind(), candidate.score());
        if (better) {
            best.set(candidate);
            meter.improved();
            endIfSuccessful();
        }
        return better;
    }

    /** Ends the run if its best state is a goal or meets the target. A search with a path goes on to improve it. */
    void endIfSuccessful() {
        if (best.kind() == Kind.GOAL) {
            meter.succeed(Outcome.SOLVED, null);
        } else if (best.score().cost() <= shared.settings.targetCost
                && best.score().isFeasible()
                && best.kind() != Kind.NEAREST) {
            meter.succeed(Outcome.LIMIT_REACHED, Limit.TARGET_COST);
        }
    }

    /** Returns the best score so far, or one that any state beats. */
    public Score bestScore() {
        return best.score();
    }

    /** Returns the best state so far, of which there must be one. */
    public S bestState() {
        return best.get().state();
    }

    @Override
    public Proofs<S> paths() {
        return proofs;
    }

    /** Records what the strategy has chosen by itself, for the result. */
    public void describeTuning(Supplier<String> words) {
        tuning = words;
    }

    @Override
    public void step() {
        meter.add(0, 1);
        if (recorder.wantsSteps() && !best.isEmpty()) {
            recorder.showStep(this::bestState, best.score(), Double.NaN);
        }
    }

    @Override
    public void stop(Limit limit) {
        meter.stop(limit);
    }

    @Override
    public void runOpenEnded(long defaultEvaluations) {
        meter.adoptShare(defaultEvaluations);
    }

    /** Holds a strategy that might not end by itself to so much work, if the search has no limit. */
    public void limitByDefault(long evaluations, long steps) {
        if (!meter.isLimited()) {
            meter.tighten(evaluations, steps);
        }
    }

    @Override
    public double progress() {
        return meter.progress();
    }

    @Override
    public long evaluations() {
        return meter.evaluations();
    }

    @Override
    public long steps() {
        return meter.steps();
    }

    /** Returns the meter, for a tight loop that pays after a batch instead of before each evaluation. */
    public Meter meter() {
        return meter;
    }

    /** Lets one level of cost guide the walks of this run and of those inside it. By default it is the last. */
    public void guideBy(int level) {
        guidingLevel = level;
    }

    public int guidingLevel() {
        return Math.min(guidingLevel, problem().furtherCosts().size());
    }

    /** A strategy for a supertype of S takes its states from the problem, so all that it hands back are of type S. */
    @SuppressWarnings("unchecked")
    void execute(SearchStrategy<? super S, ?> strategy, Object forProblem) {
        meter.checkAt(checksEarly ? FIRST_CHECK : Budget.ANY, this::check);
        try {
            ((SearchStrategy<S, Object>) strategy).search(forProblem, this);
            if (walk != null && checksEarly) {
                walk.checks.tryRejectedMoves();
            }
        } catch (SetUpCutOff expected) {
            // The start is the result.
        } catch (RuntimeException | Error failure) {
            recorder.publishBest();
            recorder.publishArchive();
            throw failure instanceof SelfCheckException fault
                    ? withBest(fault)
                    : Workers.<RuntimeException>rethrow(failure);
        }
        walk = null;
        if (best.isEmpty() && meter.evaluations() > 1) {
            throw new IllegalStateException(
                    "The strategy made " + meter.evaluations() + " evaluations and reported no state."
                            + " Call context.offer for the states that it scores, or make its moves through context.walk().");
        }
        if (best.isEmpty()) {
            offerStart(givenStart != null ? givenStart : initialState());
        }
    }

    private static final class SetUpCutOff extends RuntimeException {}

    SelfCheckException withBest(SelfCheckException fault) {
        if (best.isEmpty()) {
            return fault;
        }
        var withBest = new SelfCheckException(String.valueOf(fault.getMessage()), bestState());
        withBest.setStackTrace(fault.getStackTrace());
        return withBest;
    }

    void offerStart(S start) {
        meter.add(meter.evaluations() == 0 ? 1 : 0, 0);
        offer(Candidate.of(problem(), start));
    }

    /** Returns a run inside this one, which has its own meter and best state until it is {@linkplain #absorb absorbed}. */
    Run<S> child(
            Shared<S> with, Meter childMeter, long seed, @Nullable S start, Origin place, @Nullable Workers threads) {
        var child = new Run<>(with, childMeter, seed, start, place, threads);
        child.guidingLevel = guidingLevel;
        child.checksEarly = checksEarly;
        return child;
    }

    /** Spares the early checks to all but a few of many short runs: the first, second, fourth and so on. */
    void checkEarlyOnlyIfSampled(long index) {
        checksEarly &= (index & (index + 1)) == 0;
    }

    /** Adds the work, the proofs and the best state of a finished child, and tells whether that state is the best now. */
    boolean absorb(Run<S> child) {
        if (child.meter.ranInto(meter.remaining(meter.now()).evaluations())) {
            meter.stop(Limit.EVALUATIONS);
        }
        meter.add(child.meter.evaluations(), child.meter.steps());
        recorder.absorb(child.recorder);
        proofs.absorb(child.proofs);
        boolean better = best.isBeatenBy(child.best.kind(), child.best.score()) && take(child.best.get());
        if (better) {
            tuning = child.tuning;
            recorder.publishBest();
        }
        return better;
    }

    /** Returns what follows the run's states: the archive, the kept path and the listeners. */
    public Recorder<S> recorder() {
        return recorder;
    }

    Shared<S> shared() {
        return shared;
    }

    Origin origin() {
        return origin;
    }

    Incumbent<S> best() {
        return best;
    }

    /** Returns how many threads this run may use. */
    public int threads() {
        return workers == null ? 1 : workers.threads();
    }

    @Nullable
    Workers workers() {
        return workers;
    }

    /** Returns the checkpoint, which only the outermost run of a search has. */
    @Nullable
    SavedSearch<S> saved() {
        return saved;
    }

    void resume(SavedSearch<S> checkpoint) {
        saved = checkpoint;
        Archive<S> archive = recorder.archive();
        if (archive != null) {
            archive.addAll(checkpoint.archived());
        }
    }

    /** Tells whether the strategy has asked for a state to go on from, which a path search never does. */
    boolean goesOnFromState() {
        return goesOnFromState;
    }

    long runs() {
        return runs;
    }

    void addRuns(long count) {
        runs += count;
    }

    Supplier<String> tuning() {
        return tuning;
    }
}
