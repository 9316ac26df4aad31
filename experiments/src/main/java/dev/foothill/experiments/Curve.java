package dev.foothill.experiments;

import dev.foothill.Progress;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.Arrays;

/** The best feasible cost of one run against its evaluations, read at eight marks for each doubling of them. */
final class Curve {
    private static final int MARKS_PER_DOUBLING = 8;

    private double[] costs = new double[0];
    private int marks;
    private double best = Double.POSITIVE_INFINITY;
    private double nextMark = evaluationsAt(0);

    static double evaluationsAt(int mark) {
        return Math.floor(StrictMath.pow(2, (double) mark / MARKS_PER_DOUBLING));
    }

    void improved(Progress<?> progress) {
        advanceTo(progress.evaluations());
        if (progress.violation() == 0) {
            best = progress.cost();
        }
    }

    /** Closes the curve with the first mark that is not before the end of the run. */
    void end(long evaluations, double cost) {
        advanceTo(evaluations);
        best = cost;
        mark();
    }

    private void advanceTo(long evaluations) {
        while (nextMark < (double) evaluations) {
            mark();
        }
    }

    private void mark() {
        if (marks == costs.length) {
            costs = Arrays.copyOf(costs, 2 * marks + 16);
        }
        costs[marks++] = best;
        nextMark = evaluationsAt(marks);
    }

    void write(DataOutput out) throws IOException {
        out.writeInt(marks);
        for (int mark = 0; mark < marks; mark++) {
            out.writeDouble(costs[mark]);
        }
    }

    static Curve read(DataInput in) throws IOException {
        var curve = new Curve();
        for (int left = in.readInt(); left > 0; left--) {
            curve.best = in.readDouble();
            curve.mark();
        }
        return curve;
    }

    int marks() {
        return marks;
    }

    /** Returns the cost at a mark. A run that has ended keeps its last cost. */
    double costAt(int mark) {
        return costs[Math.min(mark, marks - 1)];
    }
}
