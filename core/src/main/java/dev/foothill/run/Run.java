package dev.foothill.run;

import static java.util.Objects.requireNonNull;

import dev.foothill.Cursor;
import dev.foothill.Landscape;
import dev.foothill.Limit;
import dev.foothill.Outcome;
import dev.foothill.PathLog;
import dev.foothill.Progress;
import dev.foothill.Restartable;
import dev.foothill.Score;
import dev.foothill.Scored;
import dev.foothill.SearchContext;
import dev.foothill.SearchStrategy;
import dev.foothill.SelfCheckException;
import dev.foothill.archive.Archive;
import dev.foothill.archive.ParetoArchive;
import dev.foothill.budget.Budget;
import dev.foothill.budget.Meter;
import dev.foothill.check.Audit;
import dev.foothill.check.Candidate;
import dev.foothill.check.Candidate.Kind;
import dev.foothill.check.NeighborCheck;
import dev.foothill.checkpoint.SavedSearch;
import dev.foothill.convention.Costs;
import dev.foothill.convention.GoalTest;
import dev.foothill.parallel.Workers;
import dev.foothill.structs.SeededRandom;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One run of a strategy. A search is a run, and its stages and restarts are runs inside it. Besides the public
 * {@link SearchContext}, it offers what only the built-in strategies need.
 */
public final class Run<S> implements SearchContext<S>, PathLog<S> {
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
    private final @Nullable List<S> visited;
    private final @Nullable Archive<S> archive;
    private final boolean watched;
    private List<S> known;

    private @Nullable SavedSearch<S> saved;
    private @Nullable CursorWalk<S> walk;
    private @Nullable Island<S> island;
    private boolean checksEarly = true;
    private boolean goesOnFromState;
    private int guidingLevel = Integer.MAX_VALUE;
    private long runs;
    private long lastTick;
    private double lowerBound = Double.NEGATIVE_INFINITY;
    private boolean exhaustive;
    private Supplier<String> tuning = () -> "";

    Run(Shared<S> shared, Meter meter, long seed, @Nullable S givenStart, Origin origin, @Nullable Workers workers) {
        this.shared = shared;
        this.meter = meter;
        this.random = new SeededRandom(seed);
        this.givenStart = givenStart;
        this.origin = origin;
        this.workers = workers;
        Observers<S> observers = shared.observers;
        visited = shared.settings.keepPath ? new ArrayList<>() : null;
        archive = Archive.of(shared.problem, shared.settings.keepBest);
        known = givenStart == null ? List.of() : shared.settings.otherStarts;
        watched = visited != null || archive != null || (observers != null && observers.followsMoves());
        if (observers != null && observers.needsTicks()) {
            meter.onTick(() -> lastTick = observers.tick(this, lastTick));
        }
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

    /** Returns the states besides the given start that a population begins with: the caller's, or the front so far. */
    public List<S> knownStates() {
        return archive instanceof ParetoArchive<S> front && front.size() > 0
                ? Stream.concat(known.stream(), front.members().stream().map(Scored::state))
                        .toList()
                : known;
    }

    /** Lets a stage begin with the states that the run around it knows, and on its island. */
    void inheritStates(Run<S> parent) {
        known = parent.knownStates();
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

    /** Returns the states that are kept besides the best, if the search keeps any. */
    public @Nullable Archive<S> archive() {
        return archive;
    }

    /** Offers a state to the archive alone, if there is one. */
    public void keep(Supplier<S> state, Score score) {
        if (archive != null && archive.add(state, score)) {
            meter.improved();
        }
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
        if (walk != null && walk.hasDeltas()) {
            walk.check();
        } else if (!best.isEmpty() && best.kind() == Kind.STATE) {
            Audit.verify(problem(), best.get().state(), best.score(), best.get().drift());
        }
        return CHECK_SPACING * (meter.evaluations() + 1);
    }

    @Override
    public boolean spend(long evaluations) {
        return meter.spend(evaluations);
    }

    /**
     * Calls {@code evaluation} with 0 to {@code count - 1} on all the search's threads, and {@code report} with each that
     * is paid for, one at a time and in order. Tells whether all were reported.
     */
    public boolean evaluateAll(int count, IntConsumer evaluation, IntConsumer report) {
        int done = 0;
        if (workers != null && meter.isRunning()) {
            int[] reported = {0};
            workers.inOrder(
                    0,
                    Math.min(count, meter.affordable()),
                    meter.signal(),
                    meter::isCutOff,
                    (index, signal) -> {
                        evaluation.accept((int) index);
                        return true;
                    },
                    (evaluated, index) -> {
                        // What was evaluated before time ran out is not thrown away.
                        boolean counts = index == reported[0] && (meter.spend(1) || meter.isCutOff());
                        if (counts) {
                            report.accept(reported[0]++);
                        }
                        return counts;
                    });
            done = reported[0];
        }
        for (; done < count && (workers == null || meter.canContinue()) && meter.spend(1); done++) {
            evaluation.accept(done);
            report.accept(done);
        }
        return done == count;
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

    private void offer(Candidate<S> candidate) {
        boolean first = best.isEmpty();
        if (archive != null) {
            keep(candidate::state, candidate.score());
        }
        if (take(candidate) && watched) {
            report(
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
    public PathLog<S> paths() {
        return this;
    }

    @Override
    public void offerNearest(S state, double estimate) {
        if (best.isEmpty() && !GoalTest.isStated(() -> problem().isGoal(state))) {
            throw new IllegalArgumentException(
                    "Path search needs a goal, and this problem has none; state it with withGoal or isGoal.");
        }
        offer(Candidate.of(state, Score.of(0, estimate), Kind.NEAREST));
    }

    @Override
    public void offerPath(List<S> path, double cost) {
        offer(new Candidate<>(path.get(path.size() - 1), Score.of(0, cost), Kind.PATH, 0, List.copyOf(path)));
    }

    @Override
    public void proveLowerBound(double cost) {
        lowerBound = Math.max(lowerBound, cost);
    }

    @Override
    public void proveUnsolvable() {
        meter.end(Outcome.UNSOLVABLE);
    }

    /** Records that no state is better than the best, as every one has been offered or a lower bound is met. */
    public void proveExhausted() {
        exhaustive = true;
    }

    /** Records what the strategy has chosen by itself, for the result. */
    public void describeTuning(Supplier<String> words) {
        tuning = words;
    }

    @Override
    public void step() {
        meter.add(0, 1);
        if (wantsSteps() && !best.isEmpty()) {
            showStep(this::bestState, best.score(), Double.NaN);
        }
    }

    /** Tells whether a listener is to see each step. */
    public boolean wantsSteps() {
        return watched && shared.observers != null && shared.observers.wants(Progress.Event.STEP);
    }

    /** Shows listeners a step that has been counted. The path's cost is NaN unless a node was expanded. */
    public void showStep(Supplier<S> state, Score score, double pathCost) {
        requireNonNull(shared.observers).report(this, Progress.Event.STEP, state, score, pathCost);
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
                walk.checkRejectedMoves();
            }
        } catch (SetUpCutOff expected) {
            // The start is the result.
        } catch (RuntimeException | Error failure) {
            if (shared.observers != null) {
                shared.observers.publish(best);
                publishArchive();
            }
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
        exhaustive |= child.exhaustive;
        if (archive != null && archive.addAll(requireNonNull(child.archive).members())) {
            meter.improved();
        }
        child.publishArchive();
        if (!(problem() instanceof Restartable)) { // What a path search proves holds only for its own start.
            proveLowerBound(child.lowerBound);
            if (child.meter.outcome() == Outcome.UNSOLVABLE) {
                proveUnsolvable();
            }
        }
        boolean better = best.isBeatenBy(child.best.kind(), child.best.score()) && take(child.best.get());
        if (better) {
            tuning = child.tuning;
            if (shared.observers != null) {
                shared.observers.publish(best);
            }
        }
        return better;
    }

    /** Hands the archive to the checkpoint, if the search has both. */
    void publishArchive() {
        if (archive != null && shared.observers != null) {
            shared.observers.publish(archive);
        }
    }

    /** Tells listeners, the archive and the kept path of a state. */
    void report(Progress.Event event, Supplier<S> state, Score score, boolean improved) {
        keep(state, score);
        if (visited != null) {
            visited.add(state.get());
        }
        Observers<S> observers = shared.observers;
        if (observers != null) {
            boolean record = improved && observers.isRecord(best);
            if (event != Progress.Event.BEST && observers.wants(event)) {
                observers.report(this, event, state, score, Double.NaN);
            }
            if (record) {
                observers.report(this, Progress.Event.BEST, state, score, Double.NaN);
            }
        }
    }

    /** Appends the kept path of a child to this run's, or puts it in its place. */
    void takePathOf(Run<S> child, boolean replace) {
        if (visited != null) {
            if (replace) {
                visited.clear();
            }
            visited.addAll(child.visited());
        }
    }

    List<S> visited() {
        return visited == null ? List.of() : visited;
    }

    boolean isWatched() {
        return watched;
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

    double lowerBound() {
        return lowerBound;
    }

    boolean isExhaustive() {
        return exhaustive;
    }

    Supplier<String> tuning() {
        return tuning;
    }
}
