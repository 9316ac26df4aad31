package dev.foothill.archive;

import dev.foothill.Score;
import java.util.List;

/** Pareto dominance among scores, each of whose levels is one objective. */
public final class Dominance {
    private Dominance() {}

    /** Ranks by the hard rules alone, which count before any objective (Deb and others, 2002). */
    public static int compareRules(Score one, Score other) {
        return one.isForbidden() != other.isForbidden()
                ? Boolean.compare(one.isForbidden(), other.isForbidden())
                : Double.compare(one.violation() + 0.0, other.violation() + 0.0);
    }

    /** Tells whether {@code one} is at least as good as {@code other} in every objective. */
    public static boolean covers(Score one, Score other) {
        for (int level = one.levels() - 1; level >= 0; level--) {
            if (one.cost(level) > other.cost(level)) {
                return false;
            }
        }
        return true;
    }

    /**
     * Tells whether any of the first {@code count} scores of a front covers {@code score}. They are in their natural
     * order and none comes after it, so that with two objectives only the last of them can.
     */
    public static boolean isCovered(List<Score> front, int count, Score score) {
        for (int i = count - 1, end = score.levels() > 2 ? 0 : Math.max(0, i); i >= end; i--) {
            if (covers(front.get(i), score)) {
                return true;
            }
        }
        return false;
    }
}
