package dev.foothill.model;

import dev.foothill.convention.Words;
import dev.foothill.vector.IntVector;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A value for each variable of a model. It is immutable, and equal to any other with the same values. The methods that
 * speak of rules compute them afresh, with no deltas.
 */
public final class Assignment {
    final ModelProblem problem;
    final int[] codes;

    Assignment(ModelProblem problem, int[] codes) {
        this.problem = problem;
        this.codes = codes;
    }

    /**
     * What one declared rule comes to.
     *
     * @param rule the rule's name
     * @param scope the variables that it was declared on
     * @param amount what it adds to the violation if it is hard, and otherwise to the cost
     */
    public record Penalty(String rule, boolean hard, Variables scope, double amount) {}

    /** Returns the values of {@code variables}, in their order. */
    public IntVector get(Variables variables) {
        return IntVector.copyOf(new Window(variables.idsIn(problem.space.owner), codes, problem.space));
    }

    /** Returns the values of all variables, in the order in which they were made, for {@link ModelProblem#assignment}. */
    public int[] toArray() {
        int[] values = new int[codes.length];
        Arrays.setAll(values, v -> problem.space.valueOf[codes[v]]);
        return values;
    }

    /** Returns the sum of the rules that are not hard. */
    public double cost() {
        return total(false);
    }

    /** Returns the sum of the hard rules. */
    public double violation() {
        return total(true);
    }

    /** Tells whether all hard rules hold. */
    public boolean isFeasible() {
        return violation() == 0;
    }

    /** Returns the declared rules that do not come to 0, in the order of their declaration. */
    public List<Penalty> penalties() {
        List<Penalty> penalties = new ArrayList<>();
        for (Clause clause : problem.clauses) {
            double amount = amount(clause);
            if (amount != 0) {
                penalties.add(new Penalty(clause.name(), clause.isHard(), clause.scope(), amount));
            }
        }
        return Collections.unmodifiableList(penalties);
    }

    /** Returns the cost by the names of the rules, those that come to 0 included. */
    public Map<String, Double> costByRule() {
        return byRule(false);
    }

    /** Returns the violation by the names of the hard rules, those that hold included. */
    public Map<String, Double> violationByRule() {
        return byRule(true);
    }

    private Map<String, Double> byRule(boolean hard) {
        Map<String, Double> sums = new LinkedHashMap<>();
        for (Clause clause : problem.clauses) {
            if (clause.isHard() == hard) {
                sums.merge(clause.name(), amount(clause), Double::sum);
            }
        }
        return Collections.unmodifiableMap(sums);
    }

    private double total(boolean hard) {
        double sum = 0;
        for (Clause clause : problem.clauses) {
            if (clause.isHard() == hard) {
                sum = clause.addTo(sum, amount(clause));
            }
        }
        return sum;
    }

    private double amount(Clause clause) {
        return clause.amount(new Window(clause.scope().ids, codes, problem.space));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Assignment that
                && (problem == that.problem
                        ? Arrays.equals(codes, that.codes)
                        : Arrays.equals(toArray(), that.toArray()));
    }

    @Override
    public int hashCode() {
        int hash = 1;
        for (int code : codes) {
            hash = 31 * hash + problem.space.valueOf[code];
        }
        return hash;
    }

    /** Returns the broken hard rules, the cost by rule, and the values. */
    @Override
    public String toString() {
        return words("NOT FEASIBLE: ", violationByRule()) + words("cost: ", costByRule()) + Arrays.toString(toArray());
    }

    private static String words(String title, Map<String, Double> sums) {
        String list = sums.entrySet().stream()
                .filter(entry -> entry.getValue() != 0)
                .map(entry -> entry.getKey() + " " + Words.number(entry.getValue()))
                .collect(Collectors.joining(", "));
        return list.isEmpty() ? "" : title + list + "; ";
    }
}
