package dev.foothill.model.rule;

import static java.util.Objects.requireNonNull;

import dev.foothill.convention.Costs;
import dev.foothill.model.graph.Constraint;
import dev.foothill.model.graph.Constraint.Role;
import dev.foothill.model.graph.Evaluation;
import dev.foothill.model.graph.Node;
import dev.foothill.model.graph.Operator;
import dev.foothill.model.space.Keys;
import dev.foothill.model.space.Space;
import dev.foothill.model.space.State;
import java.nio.IntBuffer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.DoubleUnaryOperator;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Rewrites the declared rules into the form in which they are searched best, so that a rule costs the same however it was
 * said. The sums stay the same.
 */
public final class Restatement {
    private static final long MOST_TABLE_CELLS = 1 << 24;
    private static final int MOST_TABULATED_VALUES = 32;
    private static final int FEWEST_LOADS = 4;

    private final Space space;
    private final List<Constraint> rules = new ArrayList<>();
    private final Map<List<Object>, double[][]> pairCosts = new HashMap<>();
    private long cellsLeft = MOST_TABLE_CELLS;

    private Restatement(Space space) {
        this.space = space;
    }

    /** Returns rules each of which is the only output of its node. */
    public static List<Constraint> of(Space space, List<Constraint> declared) {
        var restatement = new Restatement(space);
        restatement.splitSums(declared);
        restatement.shareLoads();
        restatement.joinPairs();
        Guides.addTo(restatement.rules, space);
        return restatement.rules;
    }

    /** A sum of expressions becomes a rule for each, which a move can be aimed at, and given up before. */
    private void splitSums(List<Constraint> declared) {
        Set<Node> split = new HashSet<>();
        for (var open = new ArrayDeque<>(declared); !open.isEmpty(); ) {
            Constraint rule = open.pop();
            Node node = rule.node();
            if (rule.factor() == 0) {
                continue;
            }
            // A sum that several rules share is split once at most, or the parts could multiply.
            if (node.operator instanceof Linear sum
                    && !node.cells.isEmpty()
                    && (!rule.isHard() || hasNoNegativePart(sum, node))
                    && (node.cells.size() == 1 || split.add(node))) {
                for (int i = node.cells.size() - 1; i >= 0; i--) {
                    open.push(part(
                            rule, node.cells.get(i).node(), node.cells.get(i).output(), sum.coefficients()[i]));
                }
                open.push(part(rule, Node.onCells(new Linear(new double[0], 1), List.of()), 0, sum.constant()));
            } else if (node.operator.outputs() > 1
                    || (node.operator instanceof Operator.Several && node.lists.length > 0)) {
                rules.add(rule.on(Node.onCells(Price.IDENTITY, List.of(new Node.Cell(node, rule.output()))), 0));
            } else {
                rules.addAll(
                        rule.isHard() && node.operator instanceof AllDifferent
                                ? AllDifferent.byValue(rule, space)
                                : List.of(rule));
            }
        }
    }

    private static boolean hasNoNegativePart(Linear sum, Node node) {
        return sum.constant() >= 0
                && Arrays.stream(sum.coefficients()).allMatch(coefficient -> coefficient >= 0)
                && node.cells.stream().allMatch(cell -> cell.node().operator.isNonNegative());
    }

    private static Constraint part(Constraint whole, Node node, int output, double coefficient) {
        double factor = whole.factor() * coefficient;
        boolean staysSoft = whole.role() == Role.SOFT
                && factor > 0
                && whole.node().cells.size() == 1
                && ((Linear) whole.operator()).constant() == 0;
        return whole.on(node, output)
                .as(
                        whole.isHard()
                                ? Role.HARD
                                : staysSoft || (factor > 0 && node.operator.isNonNegative())
                                        ? Role.SOFT
                                        : Role.MINIMIZE,
                        factor);
    }

    /** Sums of the same weights that each react to values of their own, like the loads of bins, become one node. */
    private void shareLoads() {
        Map<List<Object>, List<Integer>> alike = new LinkedHashMap<>();
        for (int i = 0; i < rules.size(); i++) {
            if (rules.get(i).operator() instanceof Sum sum && space.valueOf.length > 2) {
                Object weights = sum.weights() == null ? "" : java.nio.LongBuffer.wrap(sum.weights());
                alike.computeIfAbsent(
                                List.of(IntBuffer.wrap(rules.get(i).node().variables), weights),
                                key -> new ArrayList<>())
                        .add(i);
            }
        }
        for (List<Integer> sums : alike.values()) {
            if (sums.size() >= FEWEST_LOADS) {
                shareLoads(sums);
            }
        }
    }

    private void shareLoads(List<Integer> sums) {
        int[] ids = rules.get(sums.get(0)).node().variables;
        Sum any = (Sum) rules.get(sums.get(0)).operator();
        int[] values = Space.sortedSet(Arrays.stream(ids)
                .mapToObj(v -> space.domains[v])
                .distinct()
                .flatMapToInt(Arrays::stream)
                .map(code -> space.valueOf[code]));
        if (values.length == 0 || values[0] < 0 || values[values.length - 1] >= Space.LIMIT) {
            return;
        }
        double heaviest = IntStream.range(0, ids.length)
                .mapToDouble(position -> Math.abs(any.weight(position)))
                .sum();
        int[] outputOfValue =
                new int[values[values.length - 1] + 1]; // Output 0 is for the values that no sum reacts to.
        Map<List<Object>, Integer> outputs = new HashMap<>();
        double[] amounts = new double[sums.size() + 1];
        Map<Integer, Integer> outputOfRule = new LinkedHashMap<>();
        for (int i : sums) {
            IntToLongFunction amount = ((Sum) rules.get(i).operator()).amount();
            int[] reacting = Arrays.stream(values)
                    .filter(value -> amount.applyAsLong(value) != 0)
                    .toArray();
            long each = reacting.length == 0 ? 0 : amount.applyAsLong(reacting[0]);
            boolean even = each != 0
                    && heaviest * Math.abs((double) each) < (double) Costs.LARGEST_EXACT
                    && Arrays.stream(reacting).allMatch(value -> amount.applyAsLong(value) == each);
            List<Object> key = List.of(IntBuffer.wrap(reacting), each);
            if (even
                    && 2 * reacting.length <= values.length
                    && Arrays.stream(reacting).allMatch(value -> outputOfValue[value] == 0)) {
                outputs.put(key, outputs.size() + 1);
                amounts[outputs.size()] = (double) each;
                Arrays.stream(reacting).forEach(value -> outputOfValue[value] = outputs.size());
            }
            if (even && outputs.containsKey(key)) {
                outputOfRule.put(i, outputs.get(key));
            }
        }
        var keys = new Keys(new int[][] {ids}, new int[] {outputOfValue.length}, outputOfValue, outputs.size() + 1);
        Node loads = Node.onVariables(
                new Loads(keys, keys.size(), (member, key) -> key, (member, key) -> any.weight(member) * amounts[key]),
                ids);
        outputOfRule.forEach((i, output) -> {
            DoubleUnaryOperator function = Bounds.onReals(((Sum) rules.get(i).operator()).price());
            rules.set(i, rules.get(i).on(Node.onCells(new Price(function), List.of(new Node.Cell(loads, output))), 0));
        });
    }

    /** The rules on two variables become one graph for each level. */
    private void joinPairs() {
        if ((long) space.size * space.valueOf.length > MOST_TABLE_CELLS) {
            return;
        }
        Map<List<Object>, List<PairTable.Edge>> graphs = new LinkedHashMap<>();
        Map<List<Object>, Constraint> firsts = new HashMap<>();
        rules.removeIf(rule -> {
            PairTable.Edge edge = edgeOf(rule);
            if (edge != null) {
                List<Object> key = List.of(rule.isHard(), rule.isSigned(), rule.level());
                graphs.computeIfAbsent(key, any -> new ArrayList<>()).add(edge);
                firsts.putIfAbsent(key, rule);
            }
            return edge != null;
        });
        int[] all = IntStream.range(0, graphs.isEmpty() ? 0 : space.size).toArray();
        graphs.forEach((key, edges) -> {
            Constraint first = requireNonNull(firsts.get(key));
            rules.add(first.on(Node.onVariables(new PairTable(space, edges), all), 0)
                    .as(first.isSigned() ? Role.MINIMIZE : first.role(), 1));
        });
    }

    private PairTable.@Nullable Edge edgeOf(Constraint rule) {
        int[] ids = rule.node().variables;
        if (ids.length != 2 || ids[0] == ids[1] || Math.abs(rule.factor()) > 1e100) {
            return null;
        }
        // Hard rules must add up exactly, since the least remainder would be a violation.
        boolean exact = !rule.isHard() || rule.factor() == (int) rule.factor();
        if (rule.operator() instanceof AllDifferent) {
            return exact ? new PairTable.Edge(ids[0], ids[1], rule.factor(), null) : null;
        }
        double[][] costs =
                exact && space.valueOf.length <= MOST_TABULATED_VALUES && !(rule.operator() instanceof Operator.Several)
                        ? tabulate(rule)
                        : null;
        if (costs == null
                || !Arrays.stream(costs[0])
                        .allMatch(cost -> rule.isValid(cost)
                                && Math.abs(cost) < 1e100
                                && (!rule.isHard() || cost == (int) cost))) {
            return null;
        }
        double ifEqual = costs[0][space.domains[ids[0]][0] * (space.valueOf.length + 1)];
        boolean isNotEqual = Arrays.stream(space.domains[ids[0]])
                .allMatch(a -> Arrays.stream(space.domains[ids[1]])
                        .allMatch(b -> costs[0][a * space.valueOf.length + b] == (a == b ? ifEqual : 0)));
        // Other hard rules keep a weight each, which guides a search better than the table speeds it up.
        return isNotEqual
                ? new PairTable.Edge(ids[0], ids[1], rule.factor() * ifEqual, null)
                : rule.isHard() ? null : new PairTable.Edge(ids[0], ids[1], rule.factor(), costs);
    }

    private double @Nullable [][] tabulate(Constraint rule) {
        int[] ids = rule.node().variables;
        int width = space.valueOf.length;
        List<Object> key = List.of(rule.operator(), space.domains[ids[0]], space.domains[ids[1]]);
        if (!pairCosts.containsKey(key)
                && !space.groupOf[ids[0]].permuted()
                && (cellsLeft -= 2L * width * width + 32) >= 0) {
            double[][] costs = new double[2][width * width];
            int[] pair = new int[2];
            var evaluation = new Evaluation(space, new State(pair, new int[0][][]));
            Node onPair = Node.onVariables(rule.operator(), new int[] {0, 1});
            for (int first : space.domains[ids[0]]) {
                for (int second : space.domains[ids[1]]) {
                    pair[0] = first;
                    pair[1] = second;
                    costs[0][first * width + second] = evaluation.value(onPair, 0, rule.name());
                    costs[1][second * width + first] = costs[0][first * width + second];
                }
            }
            pairCosts.put(key, costs);
        }
        return pairCosts.get(key);
    }
}
