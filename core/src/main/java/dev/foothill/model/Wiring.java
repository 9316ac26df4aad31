package dev.foothill.model;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Which rules share which variables, and the scopes of each variable. All cursors of a problem share it. */
final class Wiring {
    /** Rules on the same variables. It is columnar if they are a whole column, in whose order no rule is interested. */
    record Site(Variables variables, boolean columnar) {}

    final List<Site> sites = new ArrayList<>();
    final List<List<Clause>> clauses = new ArrayList<>();

    // The links of variable v run from begins[v] to begins[v + 1]; those to columnar sites end at columnarEnds[v].
    final int[] begins;
    final int[] columnarEnds;
    final int[] linkedSite;
    final int[] linkedPosition;

    /** The hard not-equal rules, if there are any. */
    final @Nullable Clashes graph;

    /** Whether there are no other rules, and each variable can change by itself. */
    final boolean isColoring;

    /** Whether some rule may care which variables are adjacent, so that moving them in blocks can pay. */
    final boolean hasSequences;

    Wiring(Space space, List<Clause> declared) {
        List<Clause> rules = restated(space, declared);
        Clause last = rules.isEmpty() ? null : rules.get(rules.size() - 1);
        graph = last != null && last.isHard() && last.rule() instanceof Clashes clashes ? clashes : null;
        isColoring = graph != null && rules.size() == 1 && !space.hasPermutations;
        hasSequences = rules.stream().anyMatch(Wiring::readsSequence);
        Map<Site, List<Clause>> bySite = new LinkedHashMap<>();
        for (Clause clause : rules) {
            bySite.computeIfAbsent(new Site(clause.scope(), isColumnar(space, clause)), site -> new ArrayList<>(1))
                    .add(clause);
        }
        sites.addAll(bySite.keySet());
        clauses.addAll(bySite.values());
        begins = new int[space.size + 1];
        for (Site site : sites) {
            for (int v : site.variables().ids) {
                begins[v + 1]++;
            }
        }
        for (int v = 0; v < space.size; v++) {
            begins[v + 1] = Math.addExact(begins[v + 1], begins[v]);
        }
        linkedSite = new int[begins[space.size]];
        linkedPosition = new int[linkedSite.length];
        int[] ends = begins.clone();
        link(true, ends);
        columnarEnds = ends.clone();
        link(false, ends);
    }

    /** Returns the rules in the form in which they are searched best. Their sums stay the same. */
    private static List<Clause> restated(Space space, List<Clause> declared) {
        List<Clause> softEdges = new ArrayList<>();
        List<Clause> hardEdges = new ArrayList<>();
        List<Clause> rules = new ArrayList<>();
        for (Clause clause : declared) {
            if (clause.factor() == 0) {
                continue;
            }
            if (Clashes.isEdge(clause)) {
                (clause.isHard() ? hardEdges : softEdges).add(clause);
            } else {
                boolean splits = clause.isHard() && clause.rule() == AllDifferent.RULE;
                rules.addAll(splits ? AllDifferent.byValue(clause, space) : List.of(clause));
            }
        }
        rules.addAll(asGraph(space, softEdges));
        rules.addAll(asGraph(space, hardEdges));
        return rules;
    }

    private static List<Clause> asGraph(Space space, List<Clause> edges) {
        if (edges.isEmpty() || !Clashes.fits(space, edges)) {
            return edges;
        }
        var all = new Variables(space.owner, IntStream.range(0, space.size).toArray(), 1, space.size);
        return List.of(new Clause(edges.get(0).name(), edges.get(0).role(), all, new Clashes(space.size, edges), 1));
    }

    private static boolean readsSequence(Clause clause) {
        if (clause.rule() instanceof Incremental) {
            return clause.rule() instanceof Runs || clause.rule() instanceof Successions;
        }
        int[] ids = clause.scope().ids;
        return ids.length > 2 || (ids.length == 2 && Math.abs(ids[0] - ids[1]) == 1);
    }

    private static boolean isColumnar(Space space, Clause clause) {
        int[] ids = clause.scope().ids;
        if (ids.length < 2 || !(clause.rule() instanceof Incremental rule && rule.isSymmetric())) {
            return false;
        }
        Group group = space.groupOf[ids[0]];
        return ids.length == group.rows()
                && IntStream.range(0, ids.length).allMatch(row -> ids[row] == group.cell(row, space.columnOf[ids[0]]));
    }

    private void link(boolean columnar, int[] ends) {
        for (int s = 0; s < sites.size(); s++) {
            int[] ids = sites.get(s).variables().ids;
            for (int position = 0; position < ids.length && sites.get(s).columnar() == columnar; position++) {
                int link = ends[ids[position]]++;
                linkedSite[link] = s;
                linkedPosition[link] = position;
            }
        }
    }
}
