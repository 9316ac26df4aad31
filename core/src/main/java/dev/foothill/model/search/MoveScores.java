package dev.foothill.model.search;

import dev.foothill.model.rule.Inequalities;
import dev.foothill.model.rule.Inequalities.Row;
import dev.foothill.structs.IndexSet;
import java.util.Arrays;

/**
 * A state of a linear program with a weight for each row, and a table of what each change of one variable would add to
 * the weighted violation. A change updates the table only along the rows that are near their bounds.
 */
final class MoveScores {
    /** An excess that is only rounding breaks no row. */
    private static final double TOLERANCE = 1e-9;

    /** For each variable, the literal that holds. */
    final int[] held;

    final Row[] rows;
    final IndexSet broken;
    double cost;

    /** The entries of rows that have been read. */
    long work;

    private final Inequalities program;
    private final int[][] rowsOf;
    private final double[][] coefficientsOf;
    private final double[] excess;
    private final double[] weights;

    /** For each literal, 1 if it can be taken and -1 if it can be given up; and what doing that adds. */
    private final double[] direction;

    private final double[] scores;

    /** Takes the literals that hold, and tells of each literal whether it may ever come or go. */
    MoveScores(Inequalities program, int[] held, boolean[] isOpen) {
        this.program = program;
        this.held = held;
        rows = program.rows.stream().map(row -> restrict(row, isOpen)).toArray(Row[]::new);
        broken = new IndexSet(rows.length);
        excess = new double[rows.length];
        weights = new double[rows.length];
        scores = new double[program.costs.length];
        direction = new double[scores.length];
        Arrays.fill(direction, 1);
        for (int literal : held) {
            direction[literal] = -1;
            cost += program.costs[literal];
        }
        int[] degree = new int[scores.length];
        for (Row row : rows) {
            for (int literal : row.literals()) {
                degree[literal]++;
            }
        }
        rowsOf = new int[scores.length][];
        coefficientsOf = new double[scores.length][];
        for (int literal = 0; literal < scores.length; literal++) {
            rowsOf[literal] = new int[degree[literal]];
            coefficientsOf[literal] = new double[degree[literal]];
        }
        for (int r = 0; r < rows.length; r++) {
            excess[r] = -rows[r].bound();
            for (int i = 0; i < rows[r].literals().length; i++) {
                int literal = rows[r].literals()[i];
                rowsOf[literal][--degree[literal]] = r;
                coefficientsOf[literal][degree[literal]] = rows[r].coefficients()[i];
                excess[r] += direction[literal] < 0 ? rows[r].coefficients()[i] : 0;
            }
            broken.set(r, excess[r] > TOLERANCE);
            addWeight(r, 1);
        }
    }

    /** Leaves out the literals that are fixed. */
    private Row restrict(Row row, boolean[] isOpen) {
        int[] literals = new int[row.literals().length];
        double[] coefficients = new double[literals.length];
        double bound = row.bound();
        int size = 0;
        for (int i = 0; i < literals.length; i++) {
            int literal = row.literals()[i];
            if (isOpen[literal]) {
                literals[size] = literal;
                coefficients[size++] = row.coefficients()[i];
            } else if (held[program.variableOf[literal]] == literal) {
                bound -= row.coefficients()[i];
            }
        }
        work += 4L * literals.length;
        return size == literals.length
                ? row
                : new Row(Arrays.copyOf(literals, size), Arrays.copyOf(coefficients, size), bound, row.largest());
    }

    /** Returns the work since the last call. */
    long takeWork() {
        long done = work;
        work = 0;
        return done;
    }

    /** Returns what the weighted violation would rise by, if the variable of a literal that does not hold took it. */
    double scoreOf(int literal, int heldNow) {
        return scores[literal] + scores[heldNow];
    }

    void addWeight(int r, double amount) {
        weights[r] += amount;
        int[] literals = rows[r].literals();
        double[] coefficients = rows[r].coefficients();
        double now = excess[r];
        for (int i = 0; i < literals.length; i++) {
            double step = direction[literals[i]] * coefficients[i];
            scores[literals[i]] += amount / 2 * (step + Math.abs(now + step) - Math.abs(now));
        }
        work += literals.length;
    }

    /** Makes a literal hold in place of the one that its variable has. */
    void take(int literal) {
        int variable = program.variableOf[literal];
        cost += program.costs[literal] - program.costs[held[variable]];
        toggle(held[variable]);
        toggle(literal);
        held[variable] = literal;
    }

    private void toggle(int literal) {
        double score = scores[literal];
        int[] own = rowsOf[literal];
        for (int i = 0; i < own.length; i++) {
            shift(own[i], direction[literal] * coefficientsOf[literal][i]);
        }
        work += own.length;
        direction[literal] = -direction[literal];
        scores[literal] = -score;
    }

    /** A row's violation is max(0, x) = (x + |x|) / 2, and in a difference of differences only the |x| remain. */
    private void shift(int r, double amount) {
        double before = excess[r];
        double after = before + amount;
        excess[r] = after;
        Row row = rows[r];
        if (before + row.largest() <= 0 && after + row.largest() <= 0) {
            return;
        }
        broken.set(r, after > TOLERANCE);
        int[] literals = row.literals();
        double[] coefficients = row.coefficients();
        double half = weights[r] / 2;
        double common = Math.abs(before) - Math.abs(after);
        for (int i = 0; i < literals.length; i++) {
            double step = direction[literals[i]] * coefficients[i];
            scores[literals[i]] += half * (Math.abs(after + step) - Math.abs(before + step) + common);
        }
        work += literals.length;
    }
}
