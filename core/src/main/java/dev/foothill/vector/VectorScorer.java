package dev.foothill.vector;

import dev.foothill.evolution.Encoding.Scorer;
import java.util.Arrays;

/** Scores genomes in place, and a child that is a few moves from its parent by the deltas of those moves. */
final class VectorScorer implements Scorer<int[]> {
    /** Beyond one changed gene in so many, scoring in full is as a rule faster. */
    private static final int GENES_PER_CHANGE = 16;

    private final Space space;
    private final Scoring scoring;
    private final Window view = new Window(new int[0]);

    /** The parent on its way to becoming the child, and the positions at which the two differed. */
    private final int[] between;

    private final int[] changed;

    VectorScorer(Space space, Scoring scoring) {
        this.space = space;
        this.scoring = scoring;
        between = new int[scoring.deltas().isEmpty() ? 0 : space.size];
        changed = new int[2 + between.length / GENES_PER_CHANGE];
    }

    @Override
    public double cost(int[] genes) {
        return scoring.cost(on(genes));
    }

    @Override
    public double violation(int[] genes) {
        return scoring.violation(on(genes));
    }

    @Override
    public boolean isGoal(int[] genes, double cost, double violation) {
        return scoring.isGoal(on(genes), cost, violation);
    }

    @Override
    public double costChange(int[] parent, int[] child) {
        if (between.length == 0) {
            return Double.NaN;
        }
        int count = 0;
        for (int at = nextChange(parent, child, 0); at >= 0; at = nextChange(parent, child, at + 1)) {
            if (count == changed.length) {
                return byOneLongMove(parent, child);
            }
            changed[count++] = at;
        }
        double change = byChangesOrSwaps(parent, child, count);
        return Double.isNaN(change) && count > 0 ? byOneLongMove(parent, child) : change;
    }

    private static int nextChange(int[] parent, int[] child, int from) {
        int offset = Arrays.mismatch(parent, from, parent.length, child, from, child.length);
        return offset < 0 ? offset : from + offset;
    }

    private double byChangesOrSwaps(int[] parent, int[] child, int count) {
        System.arraycopy(parent, 0, between, 0, parent.length);
        boolean byChanges = scoring.deltas().containsKey(Move.CHANGE);
        double sum = 0;
        for (int i = 0; i < count && Double.isFinite(sum); i++) {
            int at = changed[i];
            if (between[at] != child[at]) {
                int other = byChanges ? child[at] : partner(child, i, count);
                if (!byChanges && other < 0) {
                    return Double.NaN;
                }
                Move kind = byChanges ? Move.CHANGE : Move.SWAP;
                sum += delta(kind, between, at, other);
                Moves.make(Moves.of(kind, at, other), between);
            }
        }
        return sum;
    }

    /** Returns a later position with which a swap gives change number {@code i} the child's value, or -1. */
    private int partner(int[] child, int i, int count) {
        int at = changed[i];
        for (int j = i + 1; j < count; j++) {
            int other = changed[j];
            if (between[other] == child[at] && between[other] != child[other] && space.allows(other, between[at])) {
                return other;
            }
        }
        return -1;
    }

    /** A reversal or an insertion changes all genes from one of its ends to the other. */
    private double byOneLongMove(int[] parent, int[] child) {
        if (!scoring.deltas().containsKey(Move.REVERSE) && !scoring.deltas().containsKey(Move.INSERT)) {
            return Double.NaN;
        }
        int first = changed[0];
        int last = child.length - 1;
        while (parent[last] == child[last]) {
            last--;
        }
        double change = byMove(Move.REVERSE, first, last, parent, child);
        change = Double.isNaN(change) ? byMove(Move.INSERT, first, last, parent, child) : change;
        return Double.isNaN(change) ? byMove(Move.INSERT, last, first, parent, child) : change;
    }

    private double byMove(Move kind, int a, int b, int[] parent, int[] child) {
        if (child[b] != parent[a]) {
            return Double.NaN;
        }
        System.arraycopy(parent, 0, between, 0, parent.length);
        Moves.make(Moves.of(kind, a, b), between);
        return Arrays.equals(between, child) ? delta(kind, parent, a, b) : Double.NaN;
    }

    private double delta(Move kind, int[] before, int a, int b) {
        VectorProblem.Delta delta = scoring.deltas().get(kind);
        return delta == null ? Double.NaN : scoring.sign() * delta.of(on(before), a, b);
    }

    private Ints on(int[] genes) {
        view.values = genes;
        return view;
    }
}
