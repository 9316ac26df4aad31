package dev.foothill.model;

import java.util.Arrays;
import java.util.BitSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/**
 * The variables of a problem and the values that each may take.
 *
 * <p>Inside the package a value goes by its <em>code</em>, its rank among all the values of the model, so that tables
 * by value are dense whatever the values are.
 */
final class Space {
    static final int LIMIT = 1 << 20;

    final Object owner;
    final int size;
    final List<Group> groups;
    final boolean hasPermutations;
    final Group[] groupOf;
    final int[] columnOf;
    final int[] valueOf;

    /** The codes that each variable may take, ascending. Equal domains are mostly the same array. */
    final int[][] domains;

    /** The variables that have a choice. */
    final int[] free;

    private final long[] lowCodes;

    Space(Object owner, List<Group> groups, List<int[]> values) {
        this.owner = owner;
        this.groups = List.copyOf(groups);
        hasPermutations = groups.stream().anyMatch(Group::permuted);
        size = values.size();
        valueOf = sortedSet(values.stream().distinct().flatMapToInt(Arrays::stream));
        if (valueOf.length > LIMIT) {
            throw new IllegalArgumentException(
                    "The variables have " + valueOf.length + " different values; a model holds up to " + LIMIT + ".");
        }
        IdentityHashMap<int[], int[]> coded = new IdentityHashMap<>();
        domains = new int[size][];
        Arrays.setAll(domains, v -> coded.computeIfAbsent(values.get(v), this::codesOf));
        groupOf = new Group[size];
        columnOf = new int[size];
        groups.forEach(this::place);
        free = IntStream.range(0, size).filter(v -> domains[v].length > 1).toArray();
        lowCodes = new long[size];
        Arrays.setAll(lowCodes, v -> lowCodes(domains[v]));
    }

    static int[] sortedSet(IntStream values) {
        int[] sorted = values.sorted().toArray();
        return IntStream.range(0, sorted.length)
                .filter(i -> i == 0 || sorted[i] != sorted[i - 1])
                .map(i -> sorted[i])
                .toArray();
    }

    private static long lowCodes(int[] domain) {
        long bits = 0;
        for (int i = 0; i < domain.length && domain[i] < Long.SIZE; i++) {
            bits |= 1L << domain[i];
        }
        return bits;
    }

    private int[] codesOf(int[] values) {
        return Arrays.stream(values).map(this::codeOf).toArray();
    }

    /** Returns the code of {@code value}, or a negative number if no variable can take it. */
    int codeOf(int value) {
        return Arrays.binarySearch(valueOf, value);
    }

    private void place(Group group) {
        for (int i = 0; i < group.size(); i++) {
            groupOf[group.first() + i] = group;
            columnOf[group.first() + i] = i % group.columns();
        }
        for (int row = 0; group.permuted() && row < group.rows(); row++) {
            withholdPinned(group.cell(row, 0), group.columns());
        }
    }

    /** Takes the pinned values of a permutation from its other variables. */
    private void withholdPinned(int first, int length) {
        var pinned = new BitSet();
        for (int v = first; v < first + length; v++) {
            if (domains[v].length == 1) {
                if (pinned.get(domains[v][0])) {
                    throw new IllegalArgumentException("Variable " + v + " and another of its permutation are both"
                            + " pinned to " + valueOf[domains[v][0]] + "; a permutation holds each value once.");
                }
                pinned.set(domains[v][0]);
            } else if (domains[v].length < length) {
                throw new IllegalArgumentException("Variable " + v + " is restricted, but belongs to a permutation;"
                        + " pin it, or state the restriction as a hard rule.");
            }
        }
        int[] rest = null;
        for (int v = first; v < first + length && !pinned.isEmpty(); v++) {
            if (domains[v].length > 1) {
                if (rest == null) {
                    rest = Arrays.stream(domains[v]).filter(c -> !pinned.get(c)).toArray();
                }
                domains[v] = rest;
            }
        }
    }

    boolean allows(int variable, int code) {
        if (code < Long.SIZE) {
            return (lowCodes[variable] >>> code & 1) != 0;
        }
        int[] domain = domains[variable];
        int offset = code - domain[0];
        return (offset >= 0 && offset < domain.length && domain[offset] == code)
                || Arrays.binarySearch(domain, code) >= 0;
    }

    int rowStart(int variable) {
        return variable - columnOf[variable];
    }

    int randomCode(int variable, RandomGenerator random) {
        int[] domain = domains[variable];
        return domain[random.nextInt(domain.length)];
    }

    /** Returns a uniformly random state. */
    int[] draw(RandomGenerator random) {
        int[] codes = new int[size];
        Arrays.fill(codes, -1);
        legalize(codes);
        int rowBegins = 0;
        for (int i = 0; i < free.length; i++) {
            int v = free[i];
            if (!groupOf[v].permuted()) {
                codes[v] = randomCode(v, random);
                continue;
            }
            rowBegins = rowStart(free[rowBegins]) == rowStart(v) ? rowBegins : i;
            int other = free[random.nextInt(rowBegins, i + 1)];
            int code = codes[v];
            codes[v] = codes[other];
            codes[other] = code;
        }
        return codes;
    }

    /**
     * Replaces each code that its variable may not take, or that its permutation already holds, by the least that will
     * do. A negative code is always replaced.
     */
    void legalize(int[] codes) {
        for (Group group : groups) {
            for (int row = 0; row < group.rows(); row++) {
                legalize(codes, group.cell(row, 0), group.cell(row + 1, 0), group.permuted());
            }
        }
    }

    private void legalize(int[] codes, int from, int to, boolean permuted) {
        var taken = new BitSet(0);
        for (int v = from; v < to; v++) {
            if (codes[v] < 0 || !allows(v, codes[v]) || taken.get(codes[v])) {
                codes[v] = permuted && domains[v].length > 1 ? -1 : domains[v][0];
            } else if (permuted) {
                taken.set(codes[v]);
            }
        }
        for (int v = from, next = 0; v < to; v++) {
            while (codes[v] < 0) {
                int code = domains[v][next++];
                codes[v] = taken.get(code) ? -1 : code;
            }
        }
    }
}
