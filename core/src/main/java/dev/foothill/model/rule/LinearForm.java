package dev.foothill.model.rule;

import dev.foothill.model.graph.Evaluation;
import dev.foothill.model.graph.Memo;
import dev.foothill.model.graph.Node;
import dev.foothill.model.space.Space;
import dev.foothill.model.space.State;
import java.util.Arrays;
import java.util.function.DoubleUnaryOperator;
import java.util.function.LongToDoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * An expression read as a function of a sum, in which each variable adds an amount that depends on its value alone. A
 * <em>literal</em> is a variable with one of its values; those of one variable are numbered in a row.
 */
final class LinearForm {
    private final Reader reader;
    int[] literals = new int[4];
    double[] amounts = new double[4];
    int size;
    double constant;

    /** The function of the sum. */
    DoubleUnaryOperator price = Price.IDENTITY.function();

    LinearForm(Reader reader) {
        this.reader = reader;
    }

    void add(int literal, double amount) {
        if (amount == 0) {
            return;
        }
        if (size == literals.length) {
            literals = Arrays.copyOf(literals, 2 * size);
            amounts = Arrays.copyOf(amounts, 2 * size);
        }
        literals[size] = literal;
        amounts[size++] = amount;
    }

    /** Adds a multiple of another form, and tells whether there is one and its price is a straight line. */
    boolean add(@Nullable LinearForm other, double factor) {
        if (other == null || !reader.afford(other.size)) {
            return false;
        }
        double least = other.constant;
        double most = other.constant;
        for (int i = 0; i < other.size; i++) {
            least += Math.min(0, other.amounts[i]);
            most += Math.max(0, other.amounts[i]);
        }
        double base = other.price.applyAsDouble(least);
        double slope = most == least ? 0 : (other.price.applyAsDouble(most) - base) / (most - least);
        for (double step = Math.floor((most - least) / 2); step >= 1; step = Math.floor(step / 2)) {
            double error = other.price.applyAsDouble(least + step) - base - slope * step;
            if (!(Math.abs(error) <= 1e-9 * (Math.abs(base) + Math.abs(slope * step)))) {
                return false;
            }
        }
        constant += factor * (base + slope * (other.constant - least));
        for (int i = 0; i < other.size; i++) {
            add(other.literals[i], factor * slope * other.amounts[i]);
        }
        return Double.isFinite(constant + slope);
    }

    /** Reads the nodes of one model, within a limit on the work. */
    static final class Reader {
        private static final int DEEPEST = 32;

        final Space space;
        final int[] firstLiteral;
        private final int[] codes;
        private long workLeft;

        Reader(Space space, int[] firstLiteral, long work) {
            this.space = space;
            this.firstLiteral = firstLiteral;
            codes = space.firstCodes();
            workLeft = work;
        }

        boolean afford(long work) {
            workLeft -= work;
            return workLeft >= 0;
        }

        /** Returns the value of a node on variables, if these have the values of the given ranks in their domains. */
        double valueAt(Node node, int output, int[] ranks) {
            for (int i = 0; i < ranks.length; i++) {
                codes[node.variables[i]] = space.domains[node.variables[i]][ranks[i]];
            }
            return new Evaluation(space, new State(codes, new int[0][][])).value(node, output, "");
        }

        /** Returns an output of a node as a form, or null if it is none. */
        @Nullable
        LinearForm read(Node node, int output, int depth) {
            if (node.operator instanceof Count count) {
                return sum(node, (i, value) -> value == count.value() ? 1 : 0, count.price());
            } else if (node.operator instanceof Sum sum) {
                return sum(
                        node,
                        (i, value) -> sum.weight(i) * (double) sum.amount().applyAsLong(value),
                        sum.price());
            } else if (node.operator instanceof Lookup lookup) {
                return sum(node, lookup.cost(), null);
            } else if (node.operator instanceof Loads loads && loads.keys().parts() == 1) {
                return sum(node, (i, value) -> loads.share(i, loads.keys().keyOf(value), output), null);
            } else if (node.variables.length == 1) {
                int[] domain = space.domains[node.variables[0]];
                return sum(
                        node,
                        (i, value) ->
                                valueAt(node, output, new int[] {Arrays.binarySearch(domain, space.codeOf(value))}),
                        null);
            }
            Linear linear = node.operator instanceof Linear sum ? sum : null;
            if (depth == DEEPEST || (linear == null && !(node.operator instanceof Price))) {
                return null;
            }
            var form = new LinearForm(this);
            for (int i = 0; i < node.cells.size(); i++) {
                Node.Cell cell = node.cells.get(i);
                if (!form.add(
                        read(cell.node(), cell.output(), depth + 1), linear == null ? 1 : linear.coefficients()[i])) {
                    return null;
                }
            }
            form.constant += linear == null ? 0 : linear.constant();
            form.price = node.operator instanceof Price price ? price.function() : form.price;
            return form;
        }

        private @Nullable LinearForm sum(Node node, Memo.Function2 amount, @Nullable LongToDoubleFunction price) {
            var form = new LinearForm(this);
            for (int i = 0; i < node.variables.length; i++) {
                int[] domain = space.domains[node.variables[i]];
                if (!afford(domain.length)) {
                    return null;
                }
                for (int rank = 0; rank < domain.length; rank++) {
                    form.add(firstLiteral[node.variables[i]] + rank, amount.of(i, space.valueOf[domain[rank]]));
                }
            }
            if (price != null) {
                form.price = Bounds.onReals(price);
            }
            return form;
        }
    }
}
