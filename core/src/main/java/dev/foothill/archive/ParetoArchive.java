package dev.foothill.archive;

import dev.foothill.Score;
import dev.foothill.Scored;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * The states that no other has dominated, one for each score, and in the order of their scores. All have the least
 * violation so far. When they become too many, the most crowded are dropped.
 */
public final class ParetoArchive<S> implements Archive<S> {
    private static final int USUAL_SIZE = 1000;

    private final int resultSize;
    private final int capacity;
    private final List<Score> scores = new ArrayList<>();
    private final List<S> states = new ArrayList<>();

    /** Once states were dropped, the distance in each objective within which a newcomer is nothing new. */
    private double[] resolution = {};

    ParetoArchive(int size) {
        resultSize = size == 0 ? USUAL_SIZE : size;
        capacity = Math.max(USUAL_SIZE, resultSize);
    }

    public int size() {
        return states.size();
    }

    public Scored<S> get(int index) {
        return new Scored<>(states.get(index), scores.get(index));
    }

    /** Tells whether a member has this score. */
    public boolean holds(Score score) {
        return Collections.binarySearch(scores, score) >= 0;
    }

    /** Puts a state in place of the member that has the same score, if there is one. */
    public void replaceEqual(S state, Score score) {
        int place = Collections.binarySearch(scores, score);
        if (place >= 0) {
            states.set(place, state);
        }
    }

    @Override
    public boolean add(Supplier<S> state, Score score) {
        int byRules = scores.isEmpty() ? 0 : Dominance.compareRules(score, scores.get(0));
        if (byRules > 0) {
            return false;
        }
        if (byRules < 0) {
            scores.clear();
            states.clear();
            resolution = new double[0];
        }
        int place = ~Collections.binarySearch(scores, score);
        if (place < 0 || Dominance.isCovered(scores, place, score)) {
            return false;
        }
        boolean news = resolution.length == 0 || isApart(score);
        dropDominated(place, score);
        scores.add(place, score);
        states.add(place, state.get());
        if (scores.size() > capacity + capacity / 2) {
            thin();
        }
        return news;
    }

    /** Those that {@code score} dominates come after it, and with two objectives straight after it. */
    private void dropDominated(int place, Score score) {
        int kept = place;
        int next = place;
        for (; next < scores.size(); next++) {
            if (!Dominance.covers(score, scores.get(next))) {
                if (score.levels() == 2) {
                    break;
                }
                move(next, kept++);
            }
        }
        remove(kept, next);
    }

    private void move(int from, int to) {
        scores.set(to, scores.get(from));
        states.set(to, states.get(from));
    }

    private void remove(int from, int to) {
        scores.subList(from, to).clear();
        states.subList(from, to).clear();
    }

    /** Dropped states leave gaps that newcomers fill for ever, which must not keep a search from stalling. */
    private boolean isApart(Score score) {
        double[] worse = new double[resolution.length];
        Arrays.setAll(worse, level -> score.cost(level) + resolution[level]);
        Score blurred = Score.of(score.violation(), worse);
        int found = Collections.binarySearch(scores, blurred);
        return found < 0 && !Dominance.isCovered(scores, ~found, blurred);
    }

    private void thin() {
        double[] distances = Crowding.afterThinning(scores, capacity);
        int kept = 0;
        for (int i = 0; i < distances.length; i++) {
            if (distances[i] != Crowding.DROPPED) {
                move(i, kept++);
            }
        }
        remove(kept, distances.length);
        resolution = new double[scores.get(0).levels()];
        double pointsAcross = StrictMath.pow(capacity, 1.0 / (resolution.length - 1));
        Arrays.setAll(resolution, level -> 2 * range(level) / pointsAcross);
    }

    private double range(int level) {
        var values = scores.stream()
                .mapToDouble(score -> score.cost(level))
                .filter(Double::isFinite)
                .summaryStatistics();
        return Math.max(0, values.getMax() - values.getMin());
    }

    @Override
    public List<Scored<S>> members() {
        return IntStream.range(0, size()).mapToObj(this::get).toList();
    }

    @Override
    public List<Scored<S>> results() {
        double[] distances = Crowding.afterThinning(scores, resultSize);
        return new Results<>(IntStream.range(0, size())
                .filter(i -> distances[i] != Crowding.DROPPED)
                .mapToObj(this::get)
                .toList());
    }

    /** Tells a front from the best states of a search that ranks the same costs by levels. */
    public static final class Results<S> extends AbstractList<Scored<S>> {
        private final List<Scored<S>> members;

        private Results(List<Scored<S>> members) {
            this.members = members;
        }

        @Override
        public Scored<S> get(int index) {
            return members.get(index);
        }

        @Override
        public int size() {
            return members.size();
        }
    }
}
