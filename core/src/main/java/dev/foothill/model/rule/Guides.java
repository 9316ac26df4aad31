package dev.foothill.model.rule;

import dev.foothill.model.graph.Constraint;
import dev.foothill.model.graph.Constraint.Role;
import dev.foothill.model.graph.Evaluation;
import dev.foothill.model.graph.Node;
import dev.foothill.model.graph.Operator;
import dev.foothill.model.space.Keys;
import dev.foothill.model.space.Space;
import dev.foothill.structs.SeededRandom;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Gives a slope to levels of cost that most moves leave as they are, by rules that steer a walk and are no part of the score.
 *
 * <p>A level that only charges for each bin, colour or vehicle in use is flat until one is emptied. Its walks are also
 * rewarded for the squares of the loads, which moves items from the emptier to the fuller (Falkenauer, 1996; Bent and Van
 * Hentenryck, 2004). A level that is the greatest of some loads is charged for their squares, which evens them out.
 */
public final class Guides {
    private final List<Constraint> rules;
    private final Space space;

    private Guides(List<Constraint> rules, Space space) {
        this.rules = rules;
        this.space = space;
    }

    static void addTo(List<Constraint> rules, Space space) {
        Map<Integer, List<Constraint>> levels = rules.stream()
                .filter(rule -> !rule.isHard() && rule.node().inputCount() > 0)
                .collect(Collectors.groupingBy(Constraint::level, TreeMap::new, Collectors.toList()));
        levels.values().forEach(new Guides(rules, space)::guide);
    }

    /** Tells whether several rules charge a fixed amount for the use of a value by any variable. */
    public static boolean chargesForValues(List<Constraint> rules) {
        return rules.stream()
                        .filter(rule -> !rule.isHard() && isFixedCharge(rule))
                        .limit(2)
                        .count()
                == 2;
    }

    private void guide(List<Constraint> level) {
        Constraint first = level.get(0);
        Node node = first.node();
        if (level.size() > 1) {
            if (level.stream().allMatch(Guides::isFixedCharge)) {
                guideCharges(level);
            }
        } else if (first.factor() > 0 && node.operator instanceof KeyCounts counts && !counts.countsPairs()) {
            guideCharges(chargeForEachKey(first, counts.keys()));
        } else if (first.factor() > 0
                && node.operator.equals(new Extremum(1))
                && node.cells.stream().allMatch(cell -> cell.node().operator instanceof Loads)) {
            double usual = usual(node.cells);
            node.cells.forEach(load -> addSquare(first, load, first.factor() / (2 * usual)));
        }
    }

    /** Replaces a count of distinct keys by a charge for each key that is in use. */
    private List<Constraint> chargeForEachKey(Constraint rule, Keys keys) {
        Node counts =
                Node.onVariables(new Loads(keys, keys.size(), (member, key) -> key, (member, key) -> 1), keys.flat());
        var used = new Price(count -> Math.min(1, count));
        List<Constraint> charges = IntStream.range(0, keys.size())
                .mapToObj(key -> rule.on(Node.onCells(used, List.of(new Node.Cell(counts, key))), 0)
                        .as(Role.SOFT, rule.factor()))
                .toList();
        rules.remove(rule);
        rules.addAll(charges);
        return charges;
    }

    /** Where all charges are alike and hard rules bound other loads of the same variables, it is those that must be filled. */
    private void guideCharges(List<Constraint> charges) {
        List<Node.Cell> loads = charges.stream().map(Guides::loadOf).toList();
        int[] variables = loads.get(0).node().variables;
        List<Node.Cell> bounded = rules.stream()
                .filter(rule -> rule.isHard() && rule.operator() instanceof Price)
                .map(Guides::loadOf)
                .filter(load ->
                        load.node().operator instanceof Loads && Arrays.equals(load.node().variables, variables))
                .distinct()
                .limit(loads.size())
                .toList();
        if (bounded.size() == loads.size()
                && charges.stream().mapToDouble(Guides::chargeOf).distinct().count() == 1) {
            loads = bounded;
        }
        double usual = usual(loads);
        for (int i = 0; i < loads.size(); i++) {
            addSquare(charges.get(i), loads.get(i), -chargeOf(charges.get(i)) / (2 * usual * usual));
        }
    }

    private void addSquare(Constraint rule, Node.Cell load, double factor) {
        Node square = load.node().operator instanceof Count count
                ? Node.onVariables(new Count(count.value(), n -> (double) n * (double) n), load.node().variables)
                : Node.onCells(new Price(x -> x * x), List.of(load));
        if (Double.isFinite(factor) && factor != 0) {
            rules.add(rule.on(square, 0).as(Role.GUIDE, factor));
        }
    }

    /** Returns the mean size of some loads in a random state. */
    private double usual(List<Node.Cell> loads) {
        var evaluation = new Evaluation(space, space.draw(new SeededRandom(0)));
        return loads.stream()
                .mapToDouble(load -> Math.abs(evaluation.value(load.node(), load.output(), "load")))
                .average()
                .orElse(0);
    }

    private static Node.Cell loadOf(Constraint rule) {
        return rule.operator() instanceof Count count
                ? new Node.Cell(Node.onVariables(new Count(count.value(), n -> (double) n), rule.node().variables), 0)
                : rule.node().cells.get(0);
    }

    private static boolean isFixedCharge(Constraint rule) {
        boolean onALoad = rule.operator() instanceof Count
                || (rule.operator() instanceof Price && loadOf(rule).node().operator instanceof Operator.Several);
        try {
            return onALoad
                    && priceOf(rule, 0) == 0
                    && chargeOf(rule) > 0
                    && priceOf(rule, 2) == priceOf(rule, 1)
                    && priceOf(rule, 1 << 20) == priceOf(rule, 1);
        } catch (RuntimeException noSuchLoad) {
            return false; // The user's function need not take loads that cannot occur.
        }
    }

    private static double chargeOf(Constraint rule) {
        return rule.factor() * priceOf(rule, 1);
    }

    private static double priceOf(Constraint rule, int load) {
        return rule.operator() instanceof Count count
                ? count.price().applyAsDouble(load)
                : ((Price) rule.operator()).function().applyAsDouble(load);
    }
}
