package dev.foothill.local;

import dev.foothill.Cursor;
import dev.foothill.Restartable;
import dev.foothill.run.AdaptiveCursor;
import dev.foothill.run.CursorWalk;
import dev.foothill.run.Run;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * Annealing's own schedule. It descends from one start or several, and measures the moves around the local optima, which
 * gives a highest and a lowest temperature. A budget that buys few moves for each variable lowers the highest, since it
 * could not repair much disorder.
 *
 * <p>Between the two it steers by the <em>climb</em>: the sum of the uphill moves that are made, for each evaluation. The
 * climb is to fall geometrically over the budget, so little time goes on temperatures at which the walk is aimless or
 * frozen. Counting the moves by their size lets a few large costs settle before many small ones. But where costs come in
 * all sizes, or most moves change nothing, the climb says little about how far there is still to go. So a walk that moves
 * freely is never hotter than geometric cooling would have it.
 */
final class Cooling {
    private static final double DESCENT_PART = 0.02;
    private static final double RESTART_PART = 0.04;
    private static final int MOST_DESCENTS = 64;

    /** The part of the cooling in which the first climb is measured. */
    private static final double OPENING_PART = 0.02;

    /** The most that the first climb may be, as a part of the temperature. */
    private static final double STEEPEST_CLIMB = 0.08;

    /** A budget with fewer evaluations than this for each move is short. */
    private static final double DRAWS_PER_MOVE = 20;

    /** With no climb at all, the logarithm of the temperature would rise by this much over the cooling. */
    private static final double GAIN = 60;

    private static final double LARGEST_CORRECTION = 0.2;

    /** A walk that makes more than this part of its moves is moving freely. */
    private static final double FREE_ACCEPTANCE = 0.015;

    /** The evaluations for each variable from which on the highest temperature is not lowered. */
    private static final double AMPLE = 100;

    /**
     * A local optimum may not show how high the barriers around it are. So where moves are this few, and a cooling is
     * cheap, there are several from new starts, each twice as hot as the last until the heats come round again.
     */
    private static final int FEW_MOVES = 100;

    private static final int MOST_ROUNDS = 8;
    private static final int HEATS = 4;
    private static final double ROUND_PER_SQUARED_MOVES = 30;

    /**
     * The course of a cooling.
     *
     * @param fall the last climb as a part of the first
     * @param closing the last part of the cooling, which goes down to the lowest temperature whatever the climb
     */
    private record Course(double fall, double closing) {
        static final Course USUAL = new Course(3e-3, 0.12);

        /** Where each move is drawn only a few times, or the moves cannot be counted, the last gains take long to find. */
        static final Course SHORT = new Course(1e-4, 0.4);
    }

    /** Where weights look after the large costs, it cools evenly from a usual small cost to this part of one. */
    private static final double LAST_OF_SMALL_COST = 0.11;

    /** The cursor whose large costs have such weights, if there is one. */
    private @Nullable Cursor<?> softened;

    private final CursorWalk<Object> walk;
    private final Run<Object> run;

    private final Calibration calibration;
    private final double highest;
    private final double lowest;
    private final int rounds;
    private final double began;
    private final Course course;

    private int round = -1;
    private double lastPart;
    private long lastEvaluations;
    private long lastSteps;
    private double steered;

    /** Like all climbs here, it is divided by the round's highest temperature, so that no unit of cost overflows. */
    private double firstClimb;

    Cooling(CursorWalk<Object> walk, Run<Object> run) {
        this.walk = walk;
        this.run = run;

        calibration = new Calibration(walk, run);
        calibration.descendAndSample(run.progress() + DESCENT_PART); // The start may have used a part of a short time.
        // A descent that is over in a moment shows a small problem, on which new starts are cheap and may be needed.
        int descents = 1;
        for (;
                descents < MOST_DESCENTS && run.progress() * (descents + 16) / descents < RESTART_PART && restart();
                descents++) {
            Metropolis.of(walk).run(walk, calibration.firstTemperature(), 4 * calibration.patience());
            calibration.descendAndSample(RESTART_PART);
        }
        if (descents > 1 && run.isRunning()) {
            walk.jumpTo(run.bestState());
        }
        double small = walk.softenLargeCosts();
        softened = small > 0 ? walk.cursor() : null;
        highest = small > 0 ? small : calibration.firstTemperature();
        lowest = small > 0 ? LAST_OF_SMALL_COST * small : calibration.lastTemperature();
        began = Math.min(run.progress(), 0.5);
        long moves = walk.cursor().moveCount();
        double drawsPerMove = moves == 0 ? 0 : expectedEvaluations(run.progress()) / (double) moves;
        course = drawsPerMove < DRAWS_PER_MOVE ? Course.SHORT : Course.USUAL;
        double affordable = drawsPerMove / (ROUND_PER_SQUARED_MOVES * (double) moves);
        rounds = moves > 0 && moves < FEW_MOVES ? (int) Math.max(1, Math.min(affordable, MOST_ROUNDS)) : 1;
        report(highest);
    }

    private void report(double first) {
        double last = lowest;
        run.describeTuning(() -> String.format(Locale.ROOT, "temperatures %.3g to %.3g", first, last));
    }

    double violationStep() {
        return calibration.violationStep();
    }

    private boolean restart() {
        return run.problem() instanceof Restartable && walk.randomMove() != Cursor.NONE && walk.restart();
    }

    /** Returns the temperature for the next batch of moves, given the sum of the uphill moves in the last. */
    double temperature(double progress, double uphill) {
        double all = rounds * Math.max(0, progress - began) / (1 - began);
        int now = Math.min(rounds - 1, (int) all);
        double part = all - now;
        if (now != round || part < lastPart) { // Under a limit on stalling alone, progress starts from 0 again.
            beginRound(now, part);
        }
        if (softened != null) {
            if (!softened.equals(walk.cursor())) {
                softened = walk.cursor();
                walk.softenLargeCosts();
            }
            steered = highest * Calibration.power(lowest / highest, part);
        } else if (part < 1 - course.closing) {
            steer(part, progress, uphill);
        }
        lastPart = part;
        if (walk.cursor() instanceof AdaptiveCursor<?> cursor) {
            cursor.adaptDraws();
        }
        double closed = Math.max(0, 1 - (1 - part) / course.closing);
        return steered * Calibration.power(lowest / steered, closed);
    }

    private void beginRound(int next, double part) {
        if (round >= 0 && rounds > 1) {
            restart();
        }
        round = next;
        lastPart = part;
        firstClimb = 0;
        steered = hottest();
    }

    private double hottest() {
        return Math.min(Double.MAX_VALUE, Math.scalb(highest, round % HEATS));
    }

    /** Warms the walk if it has climbed less than it should, and cools it if it has climbed more. */
    private void steer(double part, double progress, double uphill) {
        double drawn = (double) Math.max(1, run.evaluations() - lastEvaluations);
        double climb = uphill / hottest() / drawn;
        boolean movesFreely = (double) (run.steps() - lastSteps) > FREE_ACCEPTANCE * drawn;
        lastEvaluations = run.evaluations();
        lastSteps = run.steps();
        double warmth = Math.sqrt(ampleness(progress));
        double wanted = Math.scalb(STEEPEST_CLIMB * warmth, round % HEATS);
        if (part < OPENING_PART) {
            firstClimb += climb * (part - lastPart) / OPENING_PART;
        } else {
            wanted = (firstClimb > 0 ? Math.min(wanted, firstClimb) : wanted)
                    * Calibration.power(course.fall, part - OPENING_PART);
        }
        double first = Math.max(lowest, hottest() * warmth);
        boolean lags = movesFreely && steered > first * Calibration.power(lowest / first, part);
        double correction =
                part == lastPart ? 0 : GAIN * (part - lastPart) * Math.min(1 - climb / wanted, lags ? -1 : 1);
        steered *= StrictMath.exp(Math.max(-LARGEST_CORRECTION, Math.min(correction, LARGEST_CORRECTION)));
        steered = Math.max(lowest, Math.min(steered, first));
        if (round == 0 && lastPart < OPENING_PART && part >= OPENING_PART) {
            report(steered);
        }
    }

    /** Returns up to 1, as the evaluations that the budget buys for each variable come near to being ample. */
    private double ampleness(double progress) {
        int variables = walk.cursor().size();
        return Math.min(
                1,
                expectedEvaluations(progress)
                        / (variables > 0 ? variables : walk.cursor().effort())
                        / AMPLE);
    }

    private double expectedEvaluations(double progress) {
        return (double) run.evaluations() / progress;
    }
}
