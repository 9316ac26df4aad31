package dev.foothill.model.rule;

import dev.foothill.model.graph.Constraint;
import dev.foothill.model.graph.Node;
import dev.foothill.model.space.Space;
import dev.foothill.structs.IndexSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A model as a 0/1 linear program: a cost for each literal, which is a variable with one of its values, and rows that
 * each bound a sum over literals from above. A row holds at most one literal of a variable, so that the effects of giving
 * up one value and of taking another add up. It only steers a search: the model's own rules judge every answer.
 */
public final class Inequalities {
    private static final long MOST_WORK = 1 << 22;

    /** A rule of any kind on so few combinations of values becomes a row for each combination that it forbids. */
    private static final int MOST_COMBINATIONS = 256;

    /** The sum of the coefficients of the literals that hold must not exceed the bound. Their mean size is 1. */
    @SuppressWarnings("ArrayRecordComponent")
    public record Row(int[] literals, double[] coefficients, double bound, double largest) {}

    /** For each variable and then the end, the number of its first literal. The others follow in the order of its domain. */
    public final int[] firstLiteral;

    public final int[] variableOf;
    public final double[] costs;
    public final List<Row> rows = new ArrayList<>();

    private final Space space;
    private final LinearForm.Reader reader;
    private final double[] scratch;
    private final IndexSet inRow;

    private Inequalities(Space space) {
        this.space = space;
        firstLiteral = new int[space.size + 1];
        for (int v = 0; v < space.size; v++) {
            firstLiteral[v + 1] = firstLiteral[v] + space.domains[v].length;
        }
        variableOf = new int[firstLiteral[space.size]];
        for (int v = 0; v < space.size; v++) {
            Arrays.fill(variableOf, firstLiteral[v], firstLiteral[v + 1], v);
        }
        costs = new double[variableOf.length];
        scratch = new double[variableOf.length];
        inRow = new IndexSet(space.size);
        reader = new LinearForm.Reader(space, firstLiteral, MOST_WORK);
    }

    /** Returns the program for rules with at most one level of cost, or null if they are not linear or too many. */
    public static @Nullable Inequalities of(Space space, List<Constraint> rules) {
        if (space.hasPermutations
                || space.families.length > 0
                || Arrays.stream(space.domains)
                                .mapToLong(domain -> domain.length)
                                .sum()
                        > MOST_WORK / 4) {
            return null;
        }
        var program = new Inequalities(space);
        try {
            return program.read(rules) && !program.rows.isEmpty() ? program : null;
        } catch (RuntimeException noSuchSum) {
            return null; // The user's function need not take sums that cannot occur. A search meets those that can.
        }
    }

    private boolean read(List<Constraint> rules) {
        var cost = new LinearForm(reader);
        for (Constraint rule : rules) {
            if (!rule.isHard() && !cost.add(reader.read(rule.node(), rule.output(), 0), rule.factor())) {
                return false;
            }
        }
        for (int i = 0; i < cost.size; i++) {
            costs[cost.literals[i]] += cost.amounts[i];
        }
        return Arrays.stream(costs).allMatch(Double::isFinite)
                && rules.stream()
                        .allMatch(rule -> !rule.isHard() || rule.factor() == 0 || require(rule.node(), rule.output()));
    }

    /** Adds rows that hold just when an output of a node is 0, and tells whether there are such. */
    private boolean require(Node node, int output) {
        if (node.operator instanceof AllDifferent) {
            return IntStream.range(0, space.valueOf.length).allMatch(code -> allowOnce(code, node.variables));
        }
        LinearForm form = reader.read(node, output, 0);
        if (form != null && form.price instanceof Price.Outside range) {
            return addRow(form, 1, range.most()) && addRow(form, -1, -range.least());
        }
        var linear = new LinearForm(reader);
        return linear.add(form, 1) ? addRow(linear, 1, 0) : forbidCombinations(node, output);
    }

    private boolean allowOnce(int code, int[] variables) {
        var holders = new LinearForm(reader);
        for (int v : variables) {
            int rank = Arrays.binarySearch(space.domains[v], code);
            if (rank >= 0) {
                holders.add(firstLiteral[v] + rank, 1);
            }
        }
        // Adding the row passes over all values of its variables, but many times faster than a rule is read.
        return reader.afford((long) variables.length * (1 + space.valueOf.length / 32)) && addRow(holders, 1, 1);
    }

    private boolean forbidCombinations(Node node, int output) {
        int[] variables = node.variables;
        double count = Arrays.stream(variables)
                .mapToDouble(v -> space.domains[v].length)
                .reduce(1, (a, b) -> a * b);
        if (variables.length == 0 || count > MOST_COMBINATIONS || !reader.afford(((long) count) * variables.length)) {
            return false;
        }
        int[] ranks = new int[variables.length];
        for (int combination = 0; combination < count; combination++) {
            var form = new LinearForm(reader);
            for (int i = 0, rest = combination; i < ranks.length; rest /= space.domains[variables[i++]].length) {
                ranks[i] = rest % space.domains[variables[i]].length;
                form.add(firstLiteral[variables[i]] + ranks[i], 1);
            }
            if (reader.valueAt(node, output, ranks) != 0 && !addRow(form, 1, ranks.length - 1)) {
                return false;
            }
        }
        return true;
    }

    /** Adds the row that {@code sign} times a sum is at most {@code limit}, unless that always holds or never can. */
    private boolean addRow(LinearForm form, int sign, double limit) {
        inRow.clear();
        for (int i = 0; i < form.size; i++) {
            scratch[form.literals[i]] += sign * form.amounts[i];
            inRow.add(variableOf[form.literals[i]]);
        }
        var row = new LinearForm(reader);
        double bound = limit - sign * form.constant;
        boolean separable = true;
        for (int i = 0; i < inRow.size(); i++) {
            int first = firstLiteral[inRow.get(i)];
            int end = firstLiteral[inRow.get(i) + 1];
            // What all values of the variable but one add goes into the bound.
            double usual =
                    end - first > 2 && scratch[first + 1] == scratch[first + 2] ? scratch[first + 1] : scratch[first];
            int before = row.size;
            for (int literal = first; literal < end; literal++) {
                row.add(literal, scratch[literal] - usual);
                scratch[literal] = 0;
            }
            bound -= usual;
            separable &= row.size <= before + 1;
        }
        double highest = 0;
        double total = 0;
        double largest = 0;
        for (int i = 0; i < row.size; i++) {
            highest += Math.max(0, row.amounts[i]);
            total += Math.abs(row.amounts[i]);
            largest = Math.max(largest, Math.abs(row.amounts[i]));
        }
        if (highest > bound && row.size > 0) {
            double unit = total / row.size;
            double[] coefficients = new double[row.size];
            Arrays.setAll(coefficients, i -> row.amounts[i] / unit);
            rows.add(new Row(Arrays.copyOf(row.literals, row.size), coefficients, bound / unit, largest / unit));
        }
        return highest <= bound || (separable && Double.isFinite(total) && highest - total <= bound);
    }
}
