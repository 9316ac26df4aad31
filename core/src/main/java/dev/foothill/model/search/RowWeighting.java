package dev.foothill.model.search;

import dev.foothill.model.rule.Inequalities;
import dev.foothill.model.rule.Inequalities.Row;
import dev.foothill.model.space.Move;
import dev.foothill.model.space.Space;
import dev.foothill.run.CursorWalk;
import dev.foothill.run.Run;
import dev.foothill.structs.IndexSet;
import java.util.Arrays;
import java.util.random.RandomGenerator;

/**
 * Row weighting search (Gao and others, 2015) for any linear program. It stays among the states that cost less than the
 * best feasible one, and mends one broken row after another there. Rows that stay broken gain weight, which leads it out
 * of local optima. Moves are compared by their change in weighted violation for each unit of cost.
 */
final class RowWeighting {
    private static final int NONE = -1;

    /** So many entries of the table count as one evaluation, which takes about as long. */
    private static final int WORK_PER_EVALUATION = 32;

    private final int MOST_COMPARED = Integer.getInteger("mc", 256);
    private final int TENURE = Integer.getInteger("ten", 3);
    private final int TEN0 = Integer.getInteger("ten0", 1);
    private final int MODE = Integer.getInteger("mode", 0);

    private final Run<?> run;
    private final CursorWalk<?> walk;
    private final Space space;
    private final Inequalities program;
    private final RandomGenerator random;
    private final MoveScores table;

    /** The variables that have a cheaper value, and those that the walk has yet to hear of. */
    private final IndexSet dear;

    private final IndexSet moved;
    private final int[] walked;
    private final double[] cheapest;
    private final long[] movedAt;
    private final long[] freeAt;
    private final double leastChange;
    private long step;

    // The best of the moves that are being compared.
    private int choice;
    private double lowest;

    RowWeighting(Run<?> run, CursorWalk<?> walk, Space space, Inequalities program, int[] codes) {
        this.run = run;
        this.walk = walk;
        this.space = space;
        this.program = program;
        random = run.random();
        walked = new int[space.size];
        dear = new IndexSet(space.size);
        moved = new IndexSet(space.size);
        cheapest = new double[space.size];
        movedAt = new long[space.size];
        freeAt = new long[space.size];
        double least = Double.MAX_VALUE;
        for (int v = 0; v < space.size; v++) {
            walked[v] = program.firstLiteral[v] + Arrays.binarySearch(space.domains[v], codes[v]);
            double[] costs = Arrays.copyOfRange(program.costs, program.firstLiteral[v], program.firstLiteral[v + 1]);
            Arrays.sort(costs);
            cheapest[v] = costs[0];
            dear.set(v, program.costs[walked[v]] > cheapest[v]);
            for (int i = 1; i < costs.length; i++) {
                least = costs[i] > costs[i - 1] ? Math.min(least, costs[i] - costs[i - 1]) : least;
            }
        }
        leastChange = least < Double.MAX_VALUE ? least : 1;
        table = new MoveScores(program, walked.clone());
    }

    /** Searches until the run ends, or until a feasible state has each variable at its cheapest. */
    void search() {
        double ceiling = Double.POSITIVE_INFINITY;
        while (pay()) {
            step++;
            if (table.broken.size() == 0) {
                report();
                if (dear.size() == 0) {
                    return;
                }
                ceiling = table.cost - 1e-6 * leastChange - 1e-12 * Math.abs(table.cost);
            } else {
                mend(table.rows[table.broken.draw(random)]);
            }
            if (MODE == 1) raise();
            while (table.cost > ceiling && dear.size() > 0) {
                save();
            }
            if (MODE == 0) raise();
            run.step();
        }
        report();
    }

    private void raise() {
        for (int i = 0; i < table.broken.size(); i++) {
            table.addWeight(table.broken.get(i), 1);
        }
    }

    private boolean pay() {
        long evaluations = 1 + table.work / WORK_PER_EVALUATION;
        table.work = 0;
        return walk.spend(Math.max(1, Math.min(evaluations, walk.affordable())));
    }

    /** Makes the best move that lowers the sum of a row. */
    private void mend(Row row) {
        choice = NONE;
        int[] literals = row.literals();
        for (int i = 0; i < literals.length; i++) {
            int v = program.variableOf[literals[i]];
            boolean holds = table.held[v] == literals[i];
            if (holds && row.coefficients()[i] > 0) {
                compareAll(v, Double.POSITIVE_INFINITY);
            } else if (!holds && row.coefficients()[i] < 0) {
                compare(v, literals[i]);
            }
        }
        table.work += 2L * literals.length;
        makeChoice();
    }

    /** Makes the best move that lowers the cost, out of all or a sample. */
    private void save() {
        choice = NONE;
        for (int i = Math.min(dear.size(), MOST_COMPARED), at = random.nextInt(dear.size()); i > 0; i--) {
            at = at + 1 < dear.size() ? at + 1 : 0;
            compareAll(dear.get(at), program.costs[table.held[dear.get(at)]]);
        }
        makeChoice();
    }

    private void compareAll(int v, double costsBelow) {
        for (int literal = program.firstLiteral[v]; literal < program.firstLiteral[v + 1]; literal++) {
            if (program.costs[literal] < costsBelow && literal != table.held[v]) {
                compare(v, literal);
            }
        }
        table.work += 2L * space.domains[v].length;
    }

    /** A variable that has just moved comes last, and among equals the one that has rested longest comes first. */
    private void compare(int v, int literal) {
        double score = table.scoreOf(literal, table.held[v]);
        double change = program.costs[literal] - program.costs[table.held[v]];
        double key = freeAt[v] > step ? Double.MAX_VALUE : score / Math.max(leastChange / 2, score < 0 ? change : -change);
        if (choice == NONE || key < lowest || (key == lowest && movedAt[v] < movedAt[program.variableOf[choice]])) {
            choice = literal;
            lowest = key;
        }
    }

    private void makeChoice() {
        if (choice != NONE) {
            int v = program.variableOf[choice];
            table.take(choice);
            dear.set(v, program.costs[choice] > cheapest[v]);
            moved.add(v);
            movedAt[v] = step;
            freeAt[v] = step + TEN0 + random.nextInt(TENURE);
        }
    }

    /** Takes the walk to the table's state, where the model's own rules score it. */
    private void report() {
        walk.begin();
        for (int i = 0; i < moved.size(); i++) {
            int v = moved.get(i);
            if (walked[v] != table.held[v]) {
                walked[v] = table.held[v];
                long move = Move.change(v, space.domains[v][walked[v] - program.firstLiteral[v]]);
                walk.apply(move, walk.valueAfter(move));
            }
        }
        moved.clear();
        walk.commit();
    }
}
