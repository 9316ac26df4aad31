package dev.foothill.archive;

import dev.foothill.Landscape;
import dev.foothill.Score;
import dev.foothill.Scored;
import dev.foothill.check.Audit;
import dev.foothill.convention.States;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The k best distinct states. Among equals it keeps those that came first. */
final class BestStates<S> implements Archive<S> {
    private final Landscape<S> problem;
    private final int size;
    private final Set<Key> known = new HashSet<>();
    private final TreeSet<Entry<S>> entries = new TreeSet<>();
    private long arrivals;

    /** Compares arrays by their contents. */
    private record Key(Object state) {
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Key key && Objects.deepEquals(state, key.state);
        }

        @Override
        public int hashCode() {
            return States.hash(state);
        }
    }

    private record Entry<S>(Scored<S> scored, long arrival) implements Comparable<Entry<S>> {
        @Override
        public int compareTo(Entry<S> other) {
            int order = scored.score().compareTo(other.scored.score());
            return order != 0 ? order : Long.compare(arrival, other.arrival);
        }
    }

    BestStates(Landscape<S> problem, int size) {
        this.problem = problem;
        this.size = size;
    }

    @Override
    public boolean add(Supplier<S> state, Score score) {
        if (entries.size() < size || score.beats(entries.last().scored.score())) {
            S built = state.get();
            if (known.add(new Key(built))) {
                entries.add(new Entry<>(new Scored<>(built, score), arrivals++));
            }
            if (entries.size() > size) {
                known.remove(new Key(entries.last().scored.state()));
                entries.pollLast();
            }
        }
        return false; // Only a new best state ends a stall, so that keeping states does not change the search.
    }

    @Override
    public List<Scored<S>> members() {
        return entries.stream().map(Entry::scored).toList();
    }

    /** Scores each state again, since a sum of deltas may have drifted. */
    @Override
    public List<Scored<S>> results() {
        return members().stream()
                .map(member -> new Scored<>(member.state(), Audit.scoreOf(problem, member.state())))
                .sorted(Comparator.comparing(Scored::score))
                .toList();
    }
}
