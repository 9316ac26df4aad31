package dev.foothill;

import static java.util.Objects.requireNonNull;

import dev.foothill.convention.Costs;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/**
 * One run, as a strategy sees it: the start, the randomness and the budget, and the books of the best state so far.
 *
 * <p>A neighbourhood strategy takes a {@link #walk()}. One that builds states itself pays with {@link #spend}, and
 * reports with {@link #offer} and {@link #step}, or to {@link #paths()}. Only the thread that was handed the context
 * may use it.
 *
 * @param <S> the type of a state
 */
public final class SearchContext<S> {
    /** Where a run stands in its search: its index, and the work that came before it. */
    record Origin(long run, long evaluations, long steps) {
        static final Origin FIRST = new Origin(0, 0, 0);
    }

    final Settings<S> settings;
    final Meter meter;
    final Origin origin;
    final Incumbent<S> best = new Incumbent<>();
    final @Nullable Observers<S> observers;
    final @Nullable Workers workers;
    final @Nullable List<S> visited;
    long runs;

    /** The class of the last walk's cursor, if that computes deltas. */
    @Nullable
    Class<?> tunedCursor;

    /** The checkpoint, which only the outermost run of a search has. */
    @Nullable
    SavedSearch<S> saved;

    /** Whether the strategy has asked for a state to go on from, which a path search never does. */
    boolean goesOnFromState;

    double lowerBound = Double.NEGATIVE_INFINITY;

    private final Landscape<S> problem;
    private final SeededRandom random;
    final @Nullable S givenStart;
    private final boolean watched;

    SearchContext(
            Landscape<S> problem,
            Settings<S> settings,
            Meter meter,
            long seed,
            @Nullable S givenStart,
            Origin origin,
            @Nullable Observers<S> observers,
            @Nullable Workers workers) {
        this.problem = problem;
        this.settings = settings;
        this.meter = meter;
        this.random = new SeededRandom(seed);
        this.givenStart = givenStart;
        this.origin = origin;
        this.observers = observers;
        this.workers = workers;
        this.visited = settings.keepPath ? new ArrayList<>() : null;
        this.watched = visited != null || (observers != null && observers.followsMoves());
        if (observers != null) {
            meter.onSignal(() -> observers.tick(this));
        }
    }

    /** Returns the problem. */
    public Landscape<S> problem() {
        return problem;
    }

    /** Returns the run's only source of randomness. */
    public RandomGenerator random() {
        return random;
    }

    /** Returns the state to go on from, if a checkpoint, an earlier stage or the caller has given one. */
    public Optional<S> givenStart() {
        goesOnFromState = true;
        S resumed = saved == null ? null : saved.resumePoint();
        return Optional.ofNullable(resumed != null ? resumed : givenStart);
    }

    /**
     * Returns the start of a path: the caller's state, or else the problem's initial state. Only where that is random
     * does a path begin at the best state of an earlier stage.
     */
    public S start() {
        if (givenStart == null) {
            return initialState();
        }
        return settings.start != null ? settings.start : problem instanceof Restartable ? givenStart : initialState();
    }

    private S initialState() {
        return requireNonNull(
                problem.initialState(random, () -> !meter.isCutOff()),
                "The problem's initial state is null; it must be a state.");
    }

    /** Starts a walk at the {@linkplain #givenStart() given start}, or else at the problem's initial state. */
    public Walk<S> walk() {
        Optional<S> given = givenStart();
        S start = given.isPresent() ? given.get() : initialState();
        Cursor<S> cursor = problem.cursor(start);
        if (cursor instanceof StateCursor) {
            NeighborCheck.once(problem.neighbors(), start);
        }
        return walk(cursor);
    }

    /** Starts a walk on a new cursor of the problem. It counts as one evaluation, and is never refused. */
    public Walk<S> walk(Cursor<S> cursor) {
        meter.add(1, 0);
        return new Walk<>(this, cursor);
    }

    /**
     * Pays for scoring so many states or moves. False means that they must not be scored and that the strategy must
     * return: the run is solved, out of budget or cancelled. It takes about a nanosecond.
     */
    public boolean spend(long evaluations) {
        return meter.spend(evaluations);
    }

    /**
     * Pays for and calls {@code evaluation} with 0 to {@code count - 1}, on all the search's threads.
     *
     * @return how many indices, from 0, are done; fewer than {@code count} if the run ended first
     */
    public int evaluateAll(int count, IntConsumer evaluation) {
        int done = workers == null ? 0 : workers.evaluate(meter, count, evaluation);
        while (done < count && meter.spend(1)) {
            evaluation.accept(done++);
        }
        return done;
    }

    /** Tells whether the run may go on. */
    public boolean isRunning() {
        return meter.isRunning();
    }

    /** Tells whether time or a cancel has ended the run, so that even work that is not paid for should stop. */
    public boolean isOutOfTime() {
        return !meter.isRunning() && meter.isCutOff();
    }

    /** Tells whether the caller asked for {@link Search#checkEveryMove()}. */
    public boolean checksEveryMove() {
        return settings.checkEveryMove;
    }

    /** Returns the heuristic's value for {@code state}, and refuses one that is not a valid cost. It spends nothing. */
    public double costOf(S state) {
        return Audit.costOf(problem, state);
    }

    /** Returns the violation of {@code state}, which is 0 if the problem has no hard rules. It spends nothing. */
    public double violationOf(S state) {
        return Audit.violationOf(problem, state);
    }

    /** Reports a scored state. It is kept if it is the best so far, and ends the run if it is a goal. */
    public void offer(S state, double cost, double violation) {
        Costs.requireValid(cost, state);
        boolean goal = !best.solved && problem.isGoal(state);
        if (goal || best.isBeatenBy(violation, cost)) {
            boolean first = best.isEmpty();
            best.set(state, cost, violation);
            improved(goal);
            if (watched) {
                report(first ? Progress.Event.START : Progress.Event.BEST, () -> state, cost, violation, true);
            }
        }
    }

    /** Returns where a path search reports its paths and what it has proved. */
    public PathLog<S> paths() {
        return new PathLog<>(this);
    }

    /** Counts a step that no walk made, such as a generation. Listeners see the best state with it. */
    public void step() {
        book(0, 1);
    }

    /**
     * Returns how many evaluations the limits still allow, for a tight loop that does its {@link #book}ing afterwards.
     */
    public long affordable() {
        return meter.affordable();
    }

    /** Returns how many steps such a loop may make before it books them: 1 if each is watched or checked. */
    public long stepsPerBatch() {
        return watched || settings.checkEveryMove ? 1 : meter.stepsLeft();
    }

    /**
     * Counts work that is done. More evaluations than were {@link #affordable} end the run, and must have had no
     * effect.
     */
    public void book(long evaluations, long steps) {
        long paid = Math.min(evaluations, meter.affordable());
        meter.add(paid, steps);
        if (paid < evaluations) {
            meter.spend(1);
        }
        if (steps > 0 && observers != null && !best.isEmpty() && observers.wants(Progress.Event.STEP)) {
            observers.report(this, Progress.Event.STEP, best::state, best.cost, best.violation);
        }
    }

    /** Ends the run at a limit of the strategy's own. */
    public void stop(Limit limit) {
        meter.stop(limit);
    }

    /**
     * Declares that the strategy does not end by itself. As one of several runs or stages, it is then held to its share
     * of the budget. With no budget or no share, it is held to {@code defaultEvaluations}.
     */
    public void runOpenEnded(long defaultEvaluations) {
        meter.adoptShare(defaultEvaluations);
    }

    /**
     * As {@link #runOpenEnded(long)}, for a strategy that may refuse every move, and so never reach a limit on steps. If
     * that is its only limit, it is also held to so many evaluations for each step, or to the default if that is more.
     */
    public void runOpenEnded(long defaultEvaluations, long evaluationsPerStep) {
        meter.coverSteps(defaultEvaluations, evaluationsPerStep);
        meter.adoptShare(defaultEvaluations);
    }

    /** Ends the run after so many steps if the search has no limit, for a strategy that might not end by itself. */
    public void limitStepsByDefault(long steps) {
        if (!meter.isLimited()) {
            meter.limitSteps(steps);
        }
    }

    /**
     * Returns the used part of the budget, from 0 to 1, after {@link #runOpenEnded}. It may read the clock. If the only
     * limit is on stalling, it starts from 0 again after each lot of the default evaluations.
     */
    public double progress() {
        return meter.progress();
    }

    /** Returns the evaluations of this run so far. */
    public long evaluations() {
        return meter.evaluations();
    }

    /** Returns the steps of this run so far. */
    public long steps() {
        return meter.steps();
    }

    /**
     * Runs {@code strategy} from {@code start} for at most so many evaluations, as a part of this run, and returns the
     * best state that it found. Its evaluations count; its steps do not.
     */
    public <P> S improve(SearchStrategy<? super S, ? super P> strategy, P problem, S start, long evaluations) {
        return new Subruns<>(this, problem).improve(strategy, start, evaluations);
    }

    /**
     * Runs the strategies in turn, again and again, on all the search's threads, until one run succeeds or the budget
     * ends. The first run of each has the given start. The result is that of running them one after another.
     *
     * <p>If the search has no limit and {@code runs} is {@code Long.MAX_VALUE}, no run starts after 100,000 runs or 10
     * million evaluations.
     *
     * @param runs the most runs, among which the budget is shared
     * @param stepsPerRun the most steps of one run
     */
    public <P> void runIndependently(
            List<? extends SearchStrategy<? super S, ? super P>> strategies, P problem, long runs, long stepsPerRun) {
        new Subruns<>(this, problem).runIndependently(strategies, runs, stepsPerRun);
    }

    /** A strategy for a supertype of S takes its states from the problem, so all that it hands back are of type S. */
    @SuppressWarnings("unchecked")
    void run(SearchStrategy<? super S, ?> strategy, Object forProblem) {
        try (meter) {
            ((SearchStrategy<S, Object>) strategy).search(forProblem, this);
        }
        if (best.isEmpty()) {
            offerStart(givenStart != null ? givenStart : initialState());
        }
    }

    void offerStart(S start) {
        meter.add(meter.evaluations() == 0 ? 1 : 0, 0);
        offer(start, costOf(start), violationOf(start));
    }

    /** Notes a new best state, and ends the run if it is a goal or meets the target. */
    void improved(boolean goal) {
        meter.improved();
        checkForSuccess(goal);
    }

    void checkForSuccess(boolean goal) {
        if (goal) {
            best.solved = true;
            meter.succeed(Outcome.SOLVED, null);
        } else if (best.cost <= settings.targetCost && best.violation == 0 && !best.isEstimate) {
            meter.succeed(Outcome.LIMIT_REACHED, Limit.TARGET_COST);
        }
    }

    boolean isWatched() {
        return watched;
    }

    void report(Progress.Event event, Supplier<S> state, double cost, double violation, boolean improved) {
        if (visited != null) {
            visited.add(state.get());
        }
        if (observers != null) {
            boolean record = improved && observers.isRecord(best);
            if (event != Progress.Event.BEST && observers.wants(event)) {
                observers.report(this, event, state, cost, violation);
            }
            if (record) {
                observers.report(this, Progress.Event.BEST, state, cost, violation);
            }
        }
    }
}
