package dev.foothill.model.rule;

import dev.foothill.model.graph.Inputs;
import dev.foothill.model.graph.Operator;
import dev.foothill.model.graph.Part;
import dev.foothill.model.graph.Scope;
import dev.foothill.model.graph.Term;
import dev.foothill.model.space.Keys;
import java.util.Arrays;
import java.util.Map;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The number of pairs of objects with the same key, or else the number of different keys. */
public record KeyCounts(Keys keys, boolean countsPairs) implements Operator {
    /** Returns the positions of the numbers that occur more than once. */
    static IntStream sharing(int[] numbers) {
        Map<Integer, Long> counts =
                Arrays.stream(numbers).boxed().collect(Collectors.groupingBy(number -> number, Collectors.counting()));
        return IntStream.range(0, numbers.length).filter(i -> counts.getOrDefault(numbers[i], 0L) > 1);
    }

    private int[] keysIn(Inputs in) {
        return IntStream.range(0, keys.members())
                .map(member -> keys.key(member, in))
                .toArray();
    }

    @Override
    public double value(Inputs in) {
        int[] sorted = keysIn(in);
        Arrays.sort(sorted);
        long total = 0;
        for (int i = 0, earlier = 0; i < sorted.length; i++) {
            earlier = i > 0 && sorted[i] == sorted[i - 1] ? earlier + 1 : 0;
            total += gain(earlier);
        }
        return (double) total;
    }

    /** Returns what a key adds that so many others hold. */
    private int gain(int others) {
        return countsPairs ? others : others == 0 ? 1 : 0;
    }

    @Override
    public Part.Stage stage(boolean isHard) {
        return Part.Stage.SEQUENCE;
    }

    @Override
    public boolean isNonNegative() {
        return true;
    }

    @Override
    public IntStream culprits(Inputs in, int output) {
        return countsPairs ? sharing(keysIn(in)) : IntStream.range(0, keys.members());
    }

    @Override
    public Term open(Scope scope) {
        return new Running(this, scope);
    }

    /** Counts the holders of each key. Few holders of many keys are found by comparing instead. */
    public static final class Running extends KeyedTerm {
        private final KeyCounts counts;
        private final int @Nullable [] holders;

        /** For each key, the exclusive or of its holders: the holder, if there is just one. */
        private final int[] holder;

        Running(KeyCounts counts, Scope scope) {
            super(counts, scope, counts.keys);
            this.counts = counts;
            holders = members > 8 && (members > 512 || scope.affordsTable(keys.size() / 16))
                    ? new int[keys.size()]
                    : null;
            holder = new int[holders == null ? 0 : holders.length];
            for (int member = 0; holders != null && member < members; member++) {
                holders[key[member]]++;
                holder[key[member]] ^= member;
            }
        }

        private int holdersOf(int wanted) {
            if (holders != null) {
                return holders[wanted];
            }
            int count = 0;
            for (int held : key) {
                count += held == wanted ? 1 : 0;
            }
            return count;
        }

        /** Returns the one member that holds a key, or -1. */
        public int holderOf(int wanted) {
            return holders != null && holders[wanted] == 1 ? holder[wanted] : -1;
        }

        @Override
        protected double evaluate() {
            findMovers();
            double after = value + exchangeKeys();
            exchangeKeys();
            return after;
        }

        /** Lets each mover's key and its new key change places, and returns the change in value. */
        private int exchangeKeys() {
            int change = 0;
            for (int i = 0; i < moving; i++) {
                int from = key[movers[i]];
                int to = newKeys[i];
                change += counts.gain(holdersOf(to)) - counts.gain(holdersOf(from) - 1);
                key[movers[i]] = to;
                newKeys[i] = from;
                if (holders != null) {
                    holders[from]--;
                    holders[to]++;
                }
            }
            return change;
        }

        @Override
        protected void keep() {
            for (int i = 0; holders != null && i < moving; i++) {
                holder[key[movers[i]]] ^= movers[i];
                holder[newKeys[i]] ^= movers[i];
            }
            exchangeKeys();
        }

        @Override
        protected int blameInput(RandomGenerator random) {
            int member = random.nextInt(members);
            for (int left = members; counts.countsPairs && left > 0 && holdersOf(key[member]) < 2; left--) {
                member = member + 1 == members ? 0 : member + 1;
            }
            return anyPartOf(member, random);
        }
    }
}
