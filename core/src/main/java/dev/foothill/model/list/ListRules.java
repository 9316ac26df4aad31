package dev.foothill.model.list;

import dev.foothill.model.graph.Constraint;
import dev.foothill.model.graph.ConstraintIndex;
import dev.foothill.model.graph.Scope;
import dev.foothill.model.graph.Scorer;
import dev.foothill.model.graph.Term;
import dev.foothill.model.rule.Price;
import dev.foothill.model.space.EditableLists;
import dev.foothill.model.space.ListSpace;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The rules on one family of lists in one cursor, sorted by how cheaply an insertion can be judged by them. */
public final class ListRules {
    final Scorer scorer;
    final EditableLists lists;
    /** The measures of single lists with their rules, the cheapest first. */
    final Charges[] measures;
    /** The rules that join several lists or measures, so that only the whole graph can score them. */
    private final List<Term> jointRules = new ArrayList<>();
    /** Whether any of those has a weight. One on a later level than the guiding one has none. */
    boolean hasJointRules;
    /** The distances that say which items are near, if there are any. */
    final @Nullable Roads roads;
    /** For each item, what it adds to the guiding cost and to the weighted violation while it is left out. */
    private final double[] softIfOut;

    private final double[] hardIfOut;
    private final List<Term> ofLeftOut = new ArrayList<>();
    private final boolean[] mandatory;

    public ListRules(Scorer scorer, int family) {
        this.scorer = scorer;
        lists = scorer.pending.lists[family];
        roads = roadsOf(scorer.index, family);
        softIfOut = new double[lists.space.items];
        hardIfOut = new double[lists.space.items];
        mandatory = new boolean[lists.space.items];
        Map<Term, List<Term>> direct = new LinkedHashMap<>();
        Set<Term> joint = new HashSet<>();
        for (Scope scope : scorer.scopes) {
            for (Term term : scope.terms) {
                Term source = scope.readsCells() && !scope.isInner() && term.operator instanceof Price
                        ? scorer.cells.producerOf(scope.inputs[0])
                        : null;
                if (isOn(term, family)) {
                    direct.putIfAbsent(term, new ArrayList<>());
                } else if (source != null && isOn(source, family)) {
                    direct.computeIfAbsent(source, any -> new ArrayList<>()).add(term);
                } else if (reads(scope, other -> isOn(other, family) || joint.contains(other))) {
                    (scope.isInner() ? joint : jointRules).add(term);
                }
            }
        }

        direct.forEach((source, terms) -> ofLeftOut.addAll(source.operator instanceof LeftOut ? terms : List.of()));
        measures = direct.entrySet().stream()
                .filter(entry -> entry.getKey() instanceof Measure.Running)
                .map(entry -> new Charges((Measure.Running) entry.getKey(), entry.getValue()))
                .sorted(Comparator.comparing(charges -> charges.measure.measure.expense()))
                .toArray(Charges[]::new);
        reweigh();
    }

    private static boolean isOn(Term term, int family) {
        return term.operator instanceof Measure measure
                ? measure.family == family
                : term.operator instanceof LeftOut out && out.family() == family;
    }

    private boolean reads(Scope scope, Predicate<Term> isSource) {
        return scope.readsCells()
                && Arrays.stream(scope.inputs)
                        .mapToObj(scorer.cells::producerOf)
                        .anyMatch(isSource);
    }

    /** Returns the roads of the first length that a rule reads, or else of the first timeline. */
    public static @Nullable Roads roadsOf(ConstraintIndex index, int family) {
        return index.innerNodes.stream()
                .map(node -> node.operator)
                .flatMap(operator -> operator instanceof Measure measure && measure.family == family
                        ? Stream.of(measure)
                        : Stream.empty())
                .sorted(Comparator.comparing(Measure::expense))
                .flatMap(measure -> Stream.ofNullable(measure.roads()))
                .findFirst()
                .orElse(null);
    }

    /** Reads the weights of the rules again. */
    public void reweigh() {
        hasJointRules = jointRules.stream().anyMatch(term -> term.soft != 0 || term.hard != 0);
        Arrays.stream(measures).forEach(Charges::reweigh);
        Arrays.fill(softIfOut, 0);
        Arrays.fill(hardIfOut, 0);
        for (Term term : ofLeftOut) {
            int item = term.scope.inputs[0] - scorer.cells.producerOf(term.scope.inputs[0]).index;
            DoubleUnaryOperator price = ((Price) term.operator).function();
            double step = price.applyAsDouble(1) - price.applyAsDouble(0);
            softIfOut[item] += step * term.soft;
            hardIfOut[item] += step * term.hard;
            mandatory[item] |= step > 0 && term.tier == 0;
        }
    }

    /** Returns what the way from one item to the next adds to the guiding cost, on average. */
    double meanLeg() {
        double cost = 0;
        for (Charges charges : measures) {
            for (int i = 0; charges.measure instanceof Length.Legs legs && i < lists.inUse.size(); i++) {
                int owner = lists.inUse.get(i);
                cost += charges.slope(owner, 0)
                        * Arrays.stream(legs.amounts[owner], 1, lists.length[owner])
                                .sum();
            }
        }
        return cost / Math.max(1, lists.space.items - lists.leftOut.size() - lists.inUse.size());
    }

    /** Tells whether the guiding cost is one fixed charge for each list in use, and all rules are on single lists. */
    boolean countsOnlyLists() {
        List<Term> guides = Arrays.stream(scorer.totals.rules)
                .filter(term -> term.soft != 0 && term.rule.role() == Constraint.Role.GUIDE)
                .toList();
        return !hasJointRules
                && scorer.index.space.positions() == lists.space.items
                && guides.size() == lists.space.owners
                && guides.stream().allMatch(term -> term.soft == guides.get(0).soft && term.tier == 1);
    }

    boolean isMandatory(int item) {
        return mandatory[item];
    }

    /** Returns what an item adds to the value while it is left out, together with any that comes and goes with it. */
    double priceIfOut(int item, double weight) {
        int other = lists.space.companion(item);
        return softIfOut[item]
                + weight * hardIfOut[item]
                + (other == ListSpace.NONE ? 0 : softIfOut[other] + weight * hardIfOut[other]);
    }

    /** Returns what the pending edits add to the value by the rules on single lists. */
    double changeOfLists(double weight) {
        double change = 0;
        for (int i = 0; i < lists.edited.size(); i++) {
            int owner = lists.edited.get(i);
            for (Charges charges : measures) {
                change += charges.isCharged(owner)
                        ? charges.change(owner, charges.measure.committed(owner), charges.measure.now(owner), weight)
                        : 0;
            }
        }
        return change;
    }

    /** Returns the owners, grouped so that an item would fare alike on any empty list of a group. */
    int[][] ownersByKind() {
        return IntStream.range(0, lists.space.owners)
                .boxed()
                .collect(Collectors.groupingBy(
                        owner -> Arrays.stream(measures)
                                .map(charges -> charges.kindOf(owner))
                                .toList(),
                        LinkedHashMap::new,
                        Collectors.toList()))
                .values()
                .stream()
                .map(kind -> kind.stream().mapToInt(owner -> owner).toArray())
                .toArray(int[][]::new);
    }
}
