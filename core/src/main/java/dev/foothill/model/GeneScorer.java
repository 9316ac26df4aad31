package dev.foothill.model;

import dev.foothill.evolution.Encoding;
import java.util.Arrays;

/**
 * Scores a genome by reading only the rules on which it differs from the one before. Each of those is read afresh and
 * all are added up in order, so a score is exactly that of the assignment, whatever was scored earlier.
 */
final class GeneScorer implements Encoding.Scorer<int[]> {
    private final ModelEncoding encoding;
    private final Clause[] clauses;
    private final int[][] scopes;
    private final Window[] windows;
    private final double[] amounts;
    private final int[] codes;
    private final int[] decoded;
    private final boolean[] differs;
    private boolean isFirst = true;
    private double violation;

    GeneScorer(ModelEncoding encoding) {
        this.encoding = encoding;
        Space space = encoding.space();
        codes = new int[space.size];
        decoded = new int[space.size];
        differs = new boolean[space.size];
        clauses = encoding.problem().clauses.toArray(Clause[]::new);
        scopes = Arrays.stream(clauses).map(clause -> clause.scope().ids).toArray(int[][]::new);
        windows =
                Arrays.stream(scopes).map(ids -> new Window(ids, codes, space)).toArray(Window[]::new);
        amounts = new double[clauses.length];
    }

    @Override
    public double cost(int[] genes) {
        encoding.decodeInto(decoded, genes);
        for (int v = 0; v < codes.length; v++) {
            differs[v] = codes[v] != decoded[v];
            codes[v] = decoded[v];
        }
        double cost = 0;
        double broken = 0;
        for (int i = 0; i < clauses.length; i++) {
            if (isFirst || differsIn(scopes[i])) {
                amounts[i] = clauses[i].amount(windows[i]);
            }
            if (clauses[i].isHard()) {
                broken = clauses[i].addTo(broken, amounts[i]);
            } else {
                cost = clauses[i].addTo(cost, amounts[i]);
            }
        }
        isFirst = false;
        violation = broken;
        return cost;
    }

    private boolean differsIn(int[] scope) {
        for (int v : scope) {
            if (differs[v]) {
                return true;
            }
        }
        return false;
    }

    @Override
    public double violation(int[] genes) {
        return violation;
    }

    @Override
    public boolean isGoal(int[] genes, double cost, double givenViolation) {
        return givenViolation == 0 && encoding.problem().seeksFeasibility();
    }
}
