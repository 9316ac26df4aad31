package dev.foothill.model.search;

import dev.foothill.model.rule.Inequalities;
import dev.foothill.model.rule.Inequalities.Row;
import dev.foothill.model.space.Move;
import dev.foothill.model.space.Space;
import dev.foothill.run.CursorWalk;
import dev.foothill.run.Run;
import dev.foothill.structs.IndexSet;
import java.util.Arrays;
import java.util.function.BooleanSupplier;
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

    private static final int MOST_COMPARED = 256;
    private static final long STEPS_PER_ROW_AND_CHANCE = 8;

    /** No one tenure suits all programs, so its range is drawn anew after so many steps. */
    private static final int STEPS_PER_TENURE = 1024;

    private final Run<?> run;
    private final CursorWalk<?> walk;
    private final Space space;
    private final Inequalities program;
    private final RandomGenerator random;
    private final double[] costs;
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
    private int shortest = 2;
    private int spread = 1;

    // The best of the moves that are being compared.
    private int choice;
    private double lowest;

    /** Takes the literals that hold in the walk's state, and costs that are infinite for the literals to leave out. */
    RowWeighting(Run<?> run, CursorWalk<?> walk, Space space, Inequalities program, double[] costs, int[] held) {
        this.run = run;
        this.walk = walk;
        this.space = space;
        this.program = program;
        this.costs = costs;
        random = run.random();
        walked = held;
        dear = new IndexSet(space.size);
        moved = new IndexSet(space.size);
        cheapest = new double[space.size];
        movedAt = new long[space.size];
        freeAt = new long[space.size];
        int[] start = held.clone();
        boolean[] isOpen = new boolean[costs.length];
        double least = Double.MAX_VALUE;
        for (int v = 0; v < space.size; v++) {
            int first = program.firstLiteral[v];
            double[] sorted = Arrays.copyOfRange(costs, first, program.firstLiteral[v + 1]);
            Arrays.sort(sorted);
            cheapest[v] = sorted[0];
            for (int i = 0; i < sorted.length; i++) {
                least = i > 0 && sorted[i] > sorted[i - 1] ? Math.min(least, sorted[i] - sorted[i - 1]) : least;
                isOpen[first + i] = sorted.length > 1 && Double.isFinite(sorted[1] + costs[first + i]);
                start[v] = Double.isInfinite(costs[held[v]]) && costs[first + i] == cheapest[v] ? first + i : start[v];
            }
            dear.set(v, costs[start[v]] > cheapest[v]);
            moved.set(v, start[v] != held[v]);
        }
        leastChange = least < Double.MAX_VALUE ? least : 1;
        table = new MoveScores(program, start, isOpen);
    }

    /** Searches for so many evaluations, or until hope is lost or no cheaper state can exist. */
    void search(long evaluations, BooleanSupplier isHopeful) {
        long began = run.evaluations();
        double ceiling = walk.violation() > 0
                ? Double.POSITIVE_INFINITY
                : below(Arrays.stream(walked)
                        .mapToDouble(literal -> program.costs[literal])
                        .sum());
        int fewestBroken = table.broken.size();
        while (pay(walk, table.takeWork()) && run.evaluations() - began < evaluations) {
            while (table.cost > ceiling) {
                if (dear.size() == 0) {
                    return;
                }
                save();
            }
            for (int i = 0; i < table.broken.size(); i++) {
                table.addWeight(table.broken.get(i), 1);
            }
            step++;
            if (table.broken.size() == 0) {
                report();
                ceiling = below(table.cost);
            } else {
                mend(table.rows[table.broken.draw(random)]);
            }
            if (step % STEPS_PER_TENURE == 1) {
                if (!isHopeful.getAsBoolean()) {
                    return;
                }
                shortest = 1 + random.nextInt(2);
                spread = 1 + random.nextInt(3) + (shortest == 1 ? 2 : 0);
            }
            if (table.broken.size() < fewestBroken && walk.violation() > 0) {
                fewestBroken = table.broken.size();
                report();
            }
            run.step();
        }
    }

    private double below(double cost) {
        return cost - 1e-6 * leastChange - 1e-12 * Math.abs(cost);
    }

    /** Pays for reading so many entries of rows. */
    static boolean pay(CursorWalk<?> walk, long work) {
        long evaluations = 1 + work / WORK_PER_EVALUATION;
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
        // Few rows have few weights to break a cycle with, so now and then chance does.
        int compared = random.nextLong(STEPS_PER_ROW_AND_CHANCE * table.rows.length + 1) == 0 ? 1 : MOST_COMPARED;
        for (int i = Math.min(dear.size(), compared), at = random.nextInt(dear.size()); i > 0; i--) {
            at = at + 1 < dear.size() ? at + 1 : 0;
            compareAll(dear.get(at), costs[table.held[dear.get(at)]]);
        }
        makeChoice();
    }

    private void compareAll(int v, double costsBelow) {
        for (int literal = program.firstLiteral[v]; literal < program.firstLiteral[v + 1]; literal++) {
            if (costs[literal] < costsBelow && literal != table.held[v]) {
                compare(v, literal);
            }
        }
        table.work += 2L * space.domains[v].length;
    }

    /** A variable that has just moved comes last, and among equals the one that has rested longest comes first. */
    private void compare(int v, int literal) {
        double score = table.scoreOf(literal, table.held[v]);
        double change = costs[literal] - costs[table.held[v]];
        double key =
                freeAt[v] > step ? Double.MAX_VALUE : score / Math.max(leastChange / 2, score < 0 ? change : -change);
        if (choice == NONE || key < lowest || (key == lowest && movedAt[v] < movedAt[program.variableOf[choice]])) {
            choice = literal;
            lowest = key;
        }
    }

    private void makeChoice() {
        if (choice != NONE) {
            int v = program.variableOf[choice];
            table.take(choice);
            dear.set(v, costs[choice] > cheapest[v]);
            moved.add(v);
            movedAt[v] = step;
            freeAt[v] = step + shortest + random.nextInt(spread);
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
