package dev.foothill.testkit;

import static dev.foothill.path.PathCursor.NONE;

import dev.foothill.path.PathCursor;
import dev.foothill.path.PathProblem;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Walks a path cursor out and back, and holds every move on the way against the problem. */
final class PathCursorLaws<S> {
    private static final int LIMITS_TO_TRY = 3;

    private record Made<S>(int move, S from) {}

    private final Trial<S> trial;
    private final PathProblem<S> problem;
    private final Watch handedOut = new Watch();
    private final PathCursor<S> cursor;
    private final PathCursor.@Nullable Packed<S> packed;
    private final Map<Long, S> stateOfKey = new LinkedHashMap<>();
    private final Map<S, Long> keyOfState = new HashMap<>();

    PathCursorLaws(Trial<S> trial, PathProblem<S> problem) {
        this.trial = trial;
        this.problem = problem;
        S start = handedOut.add(trial.start());
        cursor = problem.pathCursor(start);
        packed = cursor instanceof PathCursor.Packed<S> keyed && keyed.hasKeys() ? keyed : null;
        requireAt(start, "Opening the path cursor");
    }

    void pathCursor() {
        Deque<Made<S>> made = new ArrayDeque<>();
        for (int pick : trial.picks) {
            List<Integer> moves = List.copyOf(requireRightMoves(made.peek()));
            if (!moves.isEmpty()) {
                int move = moves.get(pick % moves.size());
                made.push(new Made<>(move, handedOut.add(cursor.snapshot())));
                trial.note("move " + move);
                cursor.apply(move);
            }
        }
        requireRightMoves(made.peek());
        for (Made<S> last : made) {
            cursor.undo(last.move);
            requireAt(last.from, "Taking back move " + last.move);
        }
        requireRightMoves(null);
        requireKeysLoad();
        for (S goal : new Exploration<>(problem, cursor.snapshot()).goals()) {
            Fault.unless(problem.pathCursor(goal).atGoal(), "atGoal gives false for the goal {}.", goal);
        }
        handedOut.requireUnchanged("The path cursor", "snapshot must return a copy, and a cursor must work on its own");
    }

    private Set<Integer> list(int arrivedBy) {
        Set<Integer> moves = new LinkedHashSet<>();
        for (int move = cursor.nextMove(NONE, arrivedBy); move != NONE; move = cursor.nextMove(move, arrivedBy)) {
            Fault.unless(move >= 0 && moves.add(move), "nextMove gave the move {} twice, or below 0.", move);
        }
        return moves;
    }

    private Set<Integer> requireRightMoves(@Nullable Made<S> last) {
        S from = cursor.snapshot();
        List<Step<S>> steps = Step.from(from, problem);
        List<Step<S>> taken = new ArrayList<>();
        Set<Integer> moves = list(NONE);
        Set<Integer> onward = last == null ? moves : list(last.move);
        Fault.unless(moves.containsAll(onward), "nextMove lists more moves from {} when it is told the last.", from);
        for (int move : moves) {
            Step<S> step = tryMove(from, move);
            taken.add(step);
            Fault.unless(
                    step.cost() == Double.POSITIVE_INFINITY
                            || steps.stream()
                                    .anyMatch(own ->
                                            own.to().equals(step.to()) && Fault.isClose(step.cost(), own.cost(), 0)),
                    "Move {} leads from {} to {} with the stepCost {}, but the problem's successors are {}.",
                    move,
                    from,
                    step.to(),
                    step.cost(),
                    steps);
            Fault.unless(
                    onward.contains(move) || (last != null && step.to().equals(last.from)),
                    "nextMove leaves out move {} from {} to {}, which does not undo the last move.",
                    move,
                    from,
                    step.to());
        }
        for (Step<S> step : steps) {
            Fault.unless(
                    step.cost() == Double.POSITIVE_INFINITY || step.to().equals(from) || isMatched(step, taken),
                    "nextMove lists no move from {} to its successor {} at the cost {}.",
                    from,
                    step.to(),
                    step.cost());
        }
        requireSafePasses(from, List.copyOf(onward), last == null ? NONE : last.move);
        return moves;
    }

    /** Lists the moves under a limit at and just above each one's total. */
    private void requireSafePasses(S from, List<Integer> moves, int arrivedBy) {
        for (int limiting : moves.subList(0, Math.min(moves.size(), LIMITS_TO_TRY))) {
            requireSafePasses(from, moves, arrivedBy, total(limiting));
            requireSafePasses(from, moves, arrivedBy, total(limiting) + 0.5);
        }
    }

    private void requireSafePasses(S from, List<Integer> moves, int arrivedBy, double limit) {
        Iterator<Integer> listed = moves.iterator();
        int move = NONE;
        do {
            move = cursor.nextMoveBelow(move, arrivedBy, limit);
            for (int passed = cursor.passedOver(); passed > 0; passed--) {
                Fault.unless(
                        listed.hasNext() && total(listed.next()) >= limit,
                        "From {}, nextMoveBelow passes over a move below the limit {}, or passedOver counts too many.",
                        from,
                        limit);
            }
            Fault.unless(
                    move == NONE
                            ? !listed.hasNext()
                            : listed.hasNext() && after(move).equals(after(listed.next())),
                    "From {} under the limit {}, nextMoveBelow and passedOver do not follow the list of nextMove.",
                    from,
                    limit);
        } while (move != NONE);
    }

    private double total(int move) {
        return cursor.stepCost(move) + cursor.estimateAfter(move);
    }

    private S after(int move) {
        cursor.apply(move);
        S reached = cursor.snapshot();
        cursor.undo(move);
        return reached;
    }

    private static <S> boolean isMatched(Step<S> step, List<Step<S>> taken) {
        return taken.stream()
                .anyMatch(own -> own.to().equals(step.to())
                        && (own.cost() < step.cost() || Fault.isClose(own.cost(), step.cost(), 0)));
    }

    private Step<S> tryMove(S from, int move) {
        double cost = cursor.stepCost(move);
        double estimate = cursor.estimateAfter(move);
        long key = packed == null ? 0 : packed.keyAfter(move);
        var snapshot = new Watch();
        snapshot.add(from);
        cursor.apply(move);
        snapshot.requireUnchanged("Move " + move, "snapshot must return a copy");
        S to = cursor.snapshot();
        requireAt(to, "Move " + move);
        Fault.unlessClose(estimate, trial.cost(to), 0, "estimateAfter of move {} from {}", move, from);
        if (packed != null) {
            Fault.unless(
                    key == packed.key(),
                    "keyAfter of move {} from {} gives {}, but key then gives {}.",
                    move,
                    from,
                    key,
                    packed.key());
        }
        cursor.undo(move);
        requireAt(from, "Taking back move " + move);
        return new Step<>(to, cost);
    }

    private void requireAt(S expected, String action) {
        Fault.unless(
                cursor.snapshot().equals(expected), "{} led to {} instead of {}.", action, cursor.snapshot(), expected);
        Fault.unless(
                cursor.atGoal() == problem.isGoal(expected),
                "atGoal gives {} for {}, which isGoal contradicts.",
                cursor.atGoal(),
                expected);
        if (packed != null) {
            long key = packed.key();
            S owner = stateOfKey.computeIfAbsent(key, any -> expected);
            Fault.unless(owner.equals(expected), "{} and {} share the key {}.", owner, expected, key);
            long earlier = keyOfState.computeIfAbsent(expected, any -> key);
            Fault.unless(earlier == key, "{} has the key {} and also {}.", expected, earlier, key);
        }
    }

    private void requireKeysLoad() {
        if (packed != null) {
            List<Map.Entry<Long, S>> known = List.copyOf(stateOfKey.entrySet());
            for (int i = known.size() - 1; i >= 0; i -= 1 + known.size() / 4) {
                trial.note("load " + known.get(i).getKey());
                packed.load(known.get(i).getKey());
                requireAt(known.get(i).getValue(), "load");
                requireRightMoves(null);
            }
        }
    }
}
