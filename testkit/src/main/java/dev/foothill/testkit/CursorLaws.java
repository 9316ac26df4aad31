package dev.foothill.testkit;

import static dev.foothill.Cursor.NONE;

import dev.foothill.Cursor;
import dev.foothill.local.ConflictProblem;
import dev.foothill.local.ConflictProblem.ConflictCursor;
import java.util.random.RandomGenerator;

/** Walks a cursor, and holds all that it says against the problem and against a new cursor on the same state. */
final class CursorLaws<S> {
    private static final double WEIGHT = 3;
    private static final int GREEDY_DRAWS = 16;
    private static final int AGENDA_MOVES_TO_CHECK = 3;
    private static final long LONGEST_AGENDA = 50_000_000;
    private static final String OWN_COPY = "snapshot must return a copy, and a cursor must work on its own";

    private final Trial<S> trial;
    private final Watch handedOut = new Watch();
    private final Cursor<S> cursor;
    private double scale;

    CursorLaws(Trial<S> trial) {
        this.trial = trial;
        if (trial.problem instanceof ConflictProblem<S> conflicts && trial.seed % 4 == 3) {
            cursor = conflicts.greedyStart(trial.random(-1));
            trial.note("start at the greedy start " + Fault.name(cursor.snapshot()));
        } else {
            S start = handedOut.add(trial.start());
            cursor = trial.problem.cursor(start);
            Fault.unless(
                    Fault.same(cursor.snapshot(), start),
                    "A new cursor on {} has the snapshot {}.",
                    start,
                    cursor.snapshot());
        }
    }

    /** Makes the trial's moves unchecked, and returns the cursor. */
    Cursor<S> walked() {
        for (int pick : trial.picks) {
            long move = choose(pick);
            if (move != NONE) {
                trial.note(cursor.describe(move));
                cursor.apply(move);
            }
        }
        return cursor;
    }

    void cursor() {
        requireAgreement(cursor, "At the start");
        for (int pick : trial.picks) {
            checkedMove(choose(pick), pick);
        }
        handedOut.requireUnchanged("The cursor", OWN_COPY);
    }

    /** Takes moves from every source that a strategy may use, and greedy ones, which come nearer to a goal. */
    private long choose(int pick) {
        RandomGenerator random = trial.random(pick);
        long move = switch (pick % 5) {
            case 1 -> cursor.moveCount() > 0 ? cursor.move(random.nextLong(cursor.moveCount())) : NONE;
            case 2 -> greedyMove(random);
            case 3 -> cursor instanceof ConflictCursor<S> conflicts ? repair(conflicts, random) : NONE;
            case 4 -> cursor.kick(random);
            default -> NONE;
        };
        move = move == NONE ? cursor.randomMove(random) : move;
        Fault.unless(move >= NONE, "The cursor gave the move {}; a move must be 0 or more.", move);
        return move;
    }

    private long greedyMove(RandomGenerator random) {
        S before = cursor.snapshot();
        double costBefore = cursor.cost();
        long best = NONE;
        double lowest = Double.POSITIVE_INFINITY;
        for (int i = 0; i < GREEDY_DRAWS; i++) {
            long move = cursor.randomMove(random);
            double value = move == NONE ? lowest : cursor.valueAfter(move, WEIGHT, lowest);
            best = value < lowest ? move : best;
            lowest = Math.min(lowest, value);
        }
        requireUnmoved(before, costBefore);
        return best;
    }

    private void requireUnmoved(S before, double costBefore) {
        Fault.unless(
                Fault.same(cursor.snapshot(), before) && Fault.isClose(cursor.cost(), costBefore, scale),
                "Scoring moved the cursor from {} to {}, or changed its cost.",
                before,
                cursor.snapshot());
    }

    private static long repair(ConflictCursor<?> conflicts, RandomGenerator random) {
        int position = conflicts.conflictedPosition(random);
        int count = position < 0 ? 0 : conflicts.moveCountAt(position);
        return count == 0 ? NONE : conflicts.moveAt(position, random.nextInt(count));
    }

    private void checkedMove(long move, int pick) {
        if (move == NONE) {
            return;
        }
        S before = cursor.snapshot();
        var snapshot = new Watch();
        snapshot.add(handedOut.add(before));
        String name = cursor.describe(move);
        trial.note(name);
        double costBefore = cursor.cost();
        double forecast = cursor.costAfter(move);
        double value = cursor.valueAfter(move, WEIGHT, Double.POSITIVE_INFINITY);
        double atLimit = cursor.valueAfter(move, WEIGHT, value + 1e-6 * (1 + Math.abs(value)));
        double limit = Math.min(value, Double.MAX_VALUE) - 1 - Math.abs(Math.min(value, Double.MAX_VALUE)) / 8;
        double overLimit = cursor.valueAfter(move, WEIGHT, limit);
        cursor.loses(move);
        cursor.gains(move);
        long decoy = pick % 2 == 0 ? NONE : cursor.randomMove(trial.random(~pick));
        if (decoy != NONE) {
            cursor.costAfter(decoy);
        }
        requireUnmoved(before, costBefore);

        cursor.apply(move);
        snapshot.requireUnchanged("Making " + name, OWN_COPY);
        S after = cursor.snapshot();
        Cursor<S> fresh = replay(before, move, name, after);
        double cost = trial.cost(after);
        double trueValue = cost + WEIGHT * trial.violation(after);
        Fault.unlessClose(forecast, cost, scale, "costAfter of {} from {}", name, before);
        requireAgreement(cursor, "After " + name);
        requireAgreement(fresh, "After " + name + " was made without being scored");
        Fault.unlessClose(value, trueValue, scale, "valueAfter of {} with the weight {}", name, WEIGHT);
        Fault.unlessClose(atLimit, trueValue, scale, "valueAfter of {} with a limit that it meets", name);
        Fault.unless(
                overLimit > limit,
                "valueAfter of {} gives {} for the limit {}, which the value {} exceeds; it must then be "
                        + "above the limit too.",
                name,
                overLimit,
                limit,
                trueValue);
    }

    /** The new cursor makes the move without having drawn or scored it, as the search does to rebuild its best state. */
    private Cursor<S> replay(S before, long move, String name, S after) {
        Cursor<S> fresh = trial.problem.cursor(before);
        fresh.apply(move);
        Fault.unless(
                Fault.same(fresh.snapshot(), after),
                "{} led from {} to {}, but on a new cursor to {}. A move must mean the same to every "
                        + "cursor on that state, whichever move was scored last.",
                name,
                before,
                after,
                fresh.snapshot());
        return fresh;
    }

    private void requireAgreement(Cursor<S> checked, String when) {
        S state = checked.snapshot();
        double cost = trial.cost(state);
        scale = Double.isFinite(cost) ? Math.max(scale, Math.abs(cost)) : scale;
        Fault.unlessClose(checked.cost(), cost, scale, "{}, on {}, the cursor's cost", when, state);
        Fault.unlessClose(
                checked.violation(), trial.violation(state), 0, "{}, on {}, the cursor's violation", when, state);
        Fault.unless(
                checked.atGoal() == trial.problem.isGoal(state),
                "{}, atGoal gives {} for {}, which isGoal contradicts.",
                when,
                checked.atGoal(),
                state);
    }

    void rewind() {
        if (!(cursor instanceof Cursor.Focused<S> focused)) {
            return;
        }
        requireAgreement(cursor, "At the start");
        focused.mark();
        S marked = cursor.snapshot();
        for (int pick : trial.picks) {
            checkedMove(choose(pick), pick);
            switch (pick % 7) {
                case 1 -> {
                    trial.note("mark");
                    focused.mark();
                    marked = cursor.snapshot();
                }
                case 2, 3 -> rewindTo(marked, focused);
                case 4 -> workOnAgenda(focused, pick);
                default -> {}
            }
        }
        rewindTo(marked, focused);
        checkedMove(choose(0), 0);
        rewindTo(marked, focused);
        for (long taken = 0; focused.nextOnAgenda() != NONE; taken++) {
            if (taken > Math.max(LONGEST_AGENDA, cursor.moveCount())) {
                throw new Fault("The agenda does not run empty; nextOnAgenda must take its move off.");
            }
        }
    }

    private void rewindTo(S marked, Cursor.Focused<S> focused) {
        trial.note("rewind");
        focused.rewind();
        Fault.unless(
                Fault.same(cursor.snapshot(), marked),
                "rewind led to {}, but the mark is on {}.",
                cursor.snapshot(),
                marked);
        requireAgreement(cursor, "After rewind");
    }

    private void workOnAgenda(Cursor.Focused<S> focused, int pick) {
        for (int i = 0; i < AGENDA_MOVES_TO_CHECK; i++) {
            checkedMove(focused.nextOnAgenda(), pick);
        }
    }
}
