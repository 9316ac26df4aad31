package dev.foothill.model.graph;

import static java.util.Objects.requireNonNull;

import dev.foothill.model.space.Group;
import dev.foothill.model.space.Space;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The graph of a problem, laid out for its cursors: which terms share which inputs, and which read each input. */
public final class ConstraintIndex {
    /** An inner node, or the rules that have the same inputs. */
    static final class Site {
        final Node node;
        final int[] inputs;
        final boolean isInner;

        /** Whether the inputs are a whole column, in whose order no rule is interested. */
        final boolean columnar;

        /** The rules; for an inner node, the first that reads it. */
        List<Constraint> rules;

        Site(Node node, int[] inputs, boolean isInner, boolean columnar, Constraint rule) {
            this.node = node;
            this.inputs = inputs;
            this.isInner = isInner;
            this.columnar = columnar;
            rules = List.of(rule);
        }

        int kind() {
            return !node.cells.isEmpty() ? 3 : node.lists.length > 0 ? 2 : columnar ? 1 : 0;
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Site site && kind() == site.kind() && Arrays.equals(inputs, site.inputs);
        }

        @Override
        public int hashCode() {
            int hash = kind();
            for (int input : inputs) {
                hash = (hash + input) * 0x9E3779B1;
            }
            return hash;
        }
    }

    public final Space space;

    /** The rules in the form in which they are searched. Each is the only output of its node. */
    public final List<Constraint> rules;

    /** The levels of cost that are in use, ascending. There is at least one. */
    public final int[] levels;

    /** The inner nodes, each after those that it reads. Their sites come first, in this order. */
    public final List<Node> innerNodes = new ArrayList<>();

    /** Roughly how many values are read to score a move. */
    public final double effort;

    /** Whether some rule may care which variables are adjacent. */
    public final boolean readsSequences;

    /** Whether some rule may lower the cost. */
    public final boolean hasSignedRules;

    final List<Site> sites = new ArrayList<>();
    final int cellCount;

    // The sources are numbered: variables, then lists, then cells. The links of source s to the sites that read it run
    // from begins[s] to begins[s + 1]; those to columnar sites come first, and end at columnarEnds[s].
    final int[] begins;
    final int[] columnarEnds;
    final int[] linkedSite;
    final int[] linkedPosition;
    final int firstCellSource;

    private final IdentityHashMap<Node, Integer> firstCells = new IdentityHashMap<>();

    public ConstraintIndex(Space space, List<Constraint> rules, int[] levels) {
        this.space = space;
        this.rules = rules;
        this.levels = levels;
        firstCellSource = space.size + space.listCount();
        cellCount = placeInnerNodes();
        placeRules();
        begins = new int[firstCellSource + cellCount + 1];
        double reads = 0;
        for (Site site : sites) {
            for (int input : site.inputs) {
                begins[firstSource(site) + input + 1]++;
            }
            for (Constraint rule : site.rules) {
                Operator operator = site.isInner ? site.node.operator : rule.operator();
                reads += operator.effort(site.inputs.length, space)
                        * site.inputs.length
                        / Math.max(1, site.kind() == 2 ? space.listCount() : space.positions());
            }
        }
        effort = reads;
        hasSignedRules = rules.stream().anyMatch(Constraint::isSigned);
        readsSequences = nodes().anyMatch(node -> node.operator.readsSequence(node.variables));
        for (int source = 1; source < begins.length; source++) {
            begins[source] = Math.addExact(begins[source], begins[source - 1]);
        }
        linkedSite = new int[begins[begins.length - 1]];
        linkedPosition = new int[linkedSite.length];
        int[] ends = begins.clone();
        link(true, ends);
        columnarEnds = ends.clone();
        link(false, ends);
    }

    private int placeInnerNodes() {
        IdentityHashMap<Node, Constraint> readers = new IdentityHashMap<>();
        for (Constraint rule : rules) {
            for (Node.Cell cell : rule.node().cells) {
                for (Node node : readers.containsKey(cell.node())
                        ? List.<Node>of()
                        : cell.node().unknownParts(readers::containsKey)) {
                    readers.put(node, rule);
                    innerNodes.add(node);
                }
            }
        }
        int cells = 0;
        for (Node node : innerNodes) {
            firstCells.put(node, cells);
            cells = Math.addExact(cells, node.operator.outputs());
            sites.add(new Site(node, inputsOf(node), true, false, requireNonNull(readers.get(node))));
        }
        return cells;
    }

    private void placeRules() {
        Map<Site, Site> known = new HashMap<>();
        for (Constraint rule : rules) {
            var site = new Site(rule.node(), inputsOf(rule.node()), false, isColumnar(rule.node()), rule);
            Site same = known.putIfAbsent(site, site);
            if (same == null) {
                sites.add(site);
            } else {
                same.rules = same.rules.size() == 1 ? new ArrayList<>(same.rules) : same.rules;
                same.rules.add(rule);
            }
        }
        // Rules of one kind and level stand together, so that they can be scored as one part.
        var order = Comparator.comparing(ConstraintIndex::stageOf)
                .thenComparing(rule -> rule.operator().isSymmetric())
                .thenComparingInt(rule -> ScoreTotals.tierOf(rule, levels));
        sites.stream().filter(site -> site.rules.size() > 1).forEach(site -> site.rules.sort(order));
    }

    static Part.Stage stageOf(Constraint rule) {
        return rule.isSigned() ? Part.Stage.FIRST : rule.operator().stage(rule.isHard());
    }

    private int[] inputsOf(Node node) {
        return node.cells.isEmpty()
                ? (node.lists.length > 0 ? node.lists : node.variables)
                : node.cells.stream()
                        .mapToInt(cell -> firstCellOf(cell.node()) + cell.output())
                        .toArray();
    }

    int firstCellOf(Node node) {
        return requireNonNull(firstCells.get(node));
    }

    private int firstSource(Site site) {
        return site.kind() == 3 ? firstCellSource : site.kind() == 2 ? space.size : 0;
    }

    private boolean isColumnar(Node node) {
        int[] ids = node.variables;
        if (ids.length < 2 || !node.operator.isSymmetric()) {
            return false;
        }
        Group group = space.groupOf[ids[0]];
        return ids.length == group.rows()
                && IntStream.range(0, ids.length).allMatch(row -> ids[row] == group.cell(row, space.columnOf[ids[0]]));
    }

    private void link(boolean columnar, int[] ends) {
        for (int s = 0; s < sites.size(); s++) {
            Site site = sites.get(s);
            for (int position = 0; position < site.inputs.length && site.columnar == columnar; position++) {
                int link = ends[firstSource(site) + site.inputs[position]]++;
                linkedSite[link] = s;
                linkedPosition[link] = position;
            }
        }
    }

    /** Returns the nodes of the rules and the inner nodes. */
    public Stream<Node> nodes() {
        return Stream.concat(innerNodes.stream(), rules.stream().map(Constraint::node));
    }
}
