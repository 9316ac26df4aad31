package dev.foothill.evolution;

import dev.foothill.Score;
import dev.foothill.archive.Crowding;
import dev.foothill.archive.Dominance;
import java.util.ArrayList;
import java.util.List;

/** The survival rule of NSGA-II (Deb and others, 2002): front by front, and within a front the least crowded first. */
final class NonDominatedSorting<G> {
    // The lists of each front are used again in every generation.
    private final List<List<Member<G>>> fronts = new ArrayList<>();
    private final List<List<Score>> scores = new ArrayList<>();

    /** Puts the {@code survivors} first, the best of them foremost. */
    void sort(List<Member<G>> candidates, int survivors) {
        int count = split(candidates);
        candidates.clear();
        for (int i = 0; i < count; i++) {
            List<Member<G>> front = fronts.get(i);
            if (candidates.size() < survivors) {
                double[] distances = Crowding.afterThinning(scores.get(i), survivors - candidates.size());
                for (int point = 0; point < distances.length; point++) {
                    front.get(point).crowding = distances[point];
                }
                front.sort((one, other) -> Double.compare(other.crowding, one.crowding));
            }
            candidates.addAll(front);
            front.clear();
            scores.get(i).clear();
        }
    }

    /**
     * Fills the fronts and returns their number. In the order of scores, no member dominates an earlier one, so each
     * can go to the first front in which nothing covers it, which bisection finds (Zhang and others, 2015). Of members
     * with one score each goes to another front, so that repeats do not take over the population.
     */
    private int split(List<Member<G>> candidates) {
        candidates.sort(Member::compare);
        int count = 0;
        int firstOpen = 0; // The fronts before this one break the hard rules less.
        for (Member<G> member : candidates) {
            Score score = member.score();
            if (count > 0 && Dominance.compareRules(score, scores.get(firstOpen).get(0)) != 0) {
                firstOpen = count;
            }
            int low = firstOpen;
            for (int high = count; low < high; ) {
                int middle = (low + high) >>> 1;
                if (Dominance.isCovered(scores.get(middle), scores.get(middle).size(), score)) {
                    low = middle + 1;
                } else {
                    high = middle;
                }
            }
            if (low == fronts.size()) {
                fronts.add(new ArrayList<>());
                scores.add(new ArrayList<>());
            }
            fronts.get(low).add(member);
            scores.get(low).add(score);
            count = Math.max(count, low + 1);
        }
        return count;
    }
}
