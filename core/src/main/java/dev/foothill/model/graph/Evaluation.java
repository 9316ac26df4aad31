package dev.foothill.model.graph;

import static java.util.Objects.requireNonNull;

import dev.foothill.convention.Words;
import dev.foothill.model.space.Space;
import dev.foothill.model.space.State;
import dev.foothill.structs.CompensatedSum;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Computes nodes from scratch for one state. It shares no logic with the cursor, which is checked against it. */
public final class Evaluation {
    private final Space space;
    private final State state;
    private final IdentityHashMap<Node, double[]> known = new IdentityHashMap<>();
    private final Map<Node, IntFunction<IntStream>> culprits = new HashMap<>();

    public Evaluation(Space space, State state) {
        this.space = space;
        this.state = state;
    }

    public double value(Node node, int output, String rule) {
        try {
            return output == 0 && node.operator.outputs() == 1
                    ? node.operator.value(new View(node))
                    : outputs(node)[output];
        } catch (Overflow overflow) {
            throw overflow.in(rule);
        }
    }

    private double[] outputs(Node node) {
        double[] outputs = known.get(node);
        if (outputs != null) {
            return outputs;
        }
        if (node.cells.isEmpty()) {
            known.put(node, node.operator.values(new View(node)));
        } else {
            node.unknownParts(known::containsKey)
                    .forEach(part -> known.put(part, part.operator.values(new View(part))));
        }
        return requireNonNull(known.get(node));
    }

    /** Returns what a rule adds to its cost or to the violation. Adding 0 turns the -0 of a maximised rule into 0. */
    public double amount(Constraint rule) {
        double value = value(rule.node(), rule.output(), rule.name());
        if (!rule.isValid(value)) {
            throw rule.invalid(value, new View(rule.node()));
        }
        return rule.factor() * value + 0.0;
    }

    /** Adds up some rules. */
    public double total(List<Constraint> rules) {
        var sum = new CompensatedSum();
        double smallest = Double.MAX_VALUE;
        for (Constraint rule : rules) {
            double amount = amount(rule);
            if (amount != 0) {
                sum.add(amount);
                // A huge violation may swallow the fraction of an item left over: it is infeasible either way.
                smallest = rule.isHard() && amount < 1 ? smallest : Math.min(smallest, Math.abs(amount));
                try {
                    Overflow.checked(sum.value(), smallest);
                } catch (Overflow overflow) {
                    throw overflow.in(rule.name());
                }
            }
        }
        return sum.value();
    }

    /** Hands over the variables and the lists that an output is due to. */
    public void blame(Node node, int output, IntConsumer variables, IntConsumer lists) {
        Set<Node.Cell> seen = new HashSet<>();
        for (var open = new ArrayDeque<>(List.of(new Node.Cell(node, output))); !open.isEmpty(); ) {
            Node.Cell cell = open.poll();
            Node at = cell.node();
            if (seen.add(cell)) {
                culprits.computeIfAbsent(at, any -> at.operator.culprits(new View(at)))
                        .apply(cell.output())
                        .forEach(
                                at.variables.length > 0
                                        ? i -> variables.accept(at.variables[i])
                                        : at.lists.length > 0
                                                ? i -> lists.accept(at.lists[i])
                                                : i -> open.add(at.cells.get(i)));
            }
        }
    }

    public Inputs inputsOf(Node node) {
        return new View(node);
    }

    private final class View implements Inputs {
        private final Node node;

        View(Node node) {
            this.node = node;
            if ((node.lists.length > 0 && node.lists[0] >= space.listCount()) || node.lastVariable >= space.size) {
                throw new IllegalArgumentException(
                        "The expression reads variables or lists that were added after the problem was made; call problem() again.");
            }
        }

        @Override
        public int size() {
            return node.inputCount();
        }

        @Override
        public int get(int position) {
            return space.valueOf[state.codes()[node.variables[position]]];
        }

        @Override
        public double cell(int position) {
            return outputs(node.cells.get(position).node())[
                    node.cells.get(position).output()];
        }

        @Override
        public int[] items(int family, int owner) {
            return state.lists()[family][owner];
        }

        @Override
        public int length(int family, int owner) {
            return items(family, owner).length;
        }

        @Override
        public Space space() {
            return space;
        }

        @Override
        public String toString() {
            return Words.list(node.variables.length, this::get);
        }
    }
}
