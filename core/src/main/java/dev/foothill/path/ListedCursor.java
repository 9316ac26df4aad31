package dev.foothill.path;

import dev.foothill.NeighborGenerator;
import dev.foothill.convention.Neighborhoods;
import java.util.Arrays;
import java.util.function.ObjDoubleConsumer;

/**
 * The path cursor of a problem that has none of its own. It keeps the successors of each state on the current path on
 * one stack, and a move is a place on that stack.
 */
final class ListedCursor<S> implements PathCursor<S>, ObjDoubleConsumer<S> {
    private static final int MOST_STATES = 1 << 30;

    private final PathRun<S> run;
    private final NeighborGenerator<S> neighbors;
    private final Memory memory;
    private Object[] states = new Object[64];
    private double[] steps = new double[64];

    /** For each state, the place of the state that listed it. */
    private int[] parents = new int[64];

    private int size = 1;
    private int mostHeld;
    private int current;

    ListedCursor(PathRun<S> run, Memory memory) {
        this.run = run;
        this.memory = memory;
        neighbors = run.problem.neighbors();
        states[0] = run.start;
    }

    @Override
    public boolean atGoal() {
        return run.problem.isGoal(snapshot());
    }

    @Override
    public int nextMove(int previous, int arrivedBy) {
        int next = previous + 1;
        if (previous == NONE) {
            next = size;
            neighbors.successors(snapshot(), this);
        }
        if (next < size) {
            return next;
        }
        while (size > 1 && parents[size - 1] == current) {
            size--;
        }
        return NONE;
    }

    /** Receives a successor of the current state. */
    @Override
    public void accept(S successor, double step) {
        if (!(step >= 0)) {
            throw ProblemChecks.invalidStep(step, snapshot(), successor);
        }
        run.stepCosts.note(step);
        if (!run.context.spend(0)) {
            throw new Halt(Ending.STOPPED);
        }
        if (!Neighborhoods.requireState(successor, snapshot()).equals(states[parents[current]])) {
            if (size > mostHeld) {
                makeRoom();
            }
            states[size] = successor;
            steps[size] = step;
            parents[size++] = current;
        }
    }

    private void makeRoom() {
        mostHeld = size;
        memory.keepState();
        if (size == MOST_STATES) {
            throw new Halt(Ending.FULL);
        }
        if (size == states.length) {
            states = memory.allocate(4L * size, () -> Arrays.copyOf(states, 2 * size));
            steps = memory.allocate(8L * size, () -> Arrays.copyOf(steps, 2 * size));
            parents = memory.allocate(4L * size, () -> Arrays.copyOf(parents, 2 * size));
        }
    }

    @Override
    public double stepCost(int move) {
        return steps[move];
    }

    @Override
    public double estimateAfter(int move) {
        return run.estimate(state(move));
    }

    @Override
    public void apply(int move) {
        current = move;
    }

    @Override
    public void undo(int move) {
        current = parents[move];
    }

    @Override
    public S snapshot() {
        return state(current);
    }

    @SuppressWarnings("unchecked")
    S state(int place) {
        return (S) states[place];
    }
}
