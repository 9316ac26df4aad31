package dev.foothill.model.space;

import dev.foothill.structs.Permutations;
import java.util.Arrays;
import java.util.BitSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The variables and lists of a problem, and the values that each may take. A <em>position</em> is a variable or, numbered
 * after those, an item of a list.
 *
 * <p>Inside the model a value goes by its <em>code</em>, its rank among all the values of the model, so that tables
 * by value are dense whatever the values are.
 */
public final class Space {
    public static final int LIMIT = 1 << 20;

    public final int size;
    public final List<Group> groups;
    public final boolean hasPermutations;
    public final Group[] groupOf;
    public final int[] columnOf;
    public final int[] valueOf;

    /** The codes that each variable may take, ascending. Equal domains are mostly the same array. */
    public final int[][] domains;

    /** The variables that have a choice. */
    public final int[] free;

    public final ListSpace[] families;
    public final List<Tasks> schedules;

    /** For each family and then the end, the number of its first list, and the position of its first item. */
    public final int[] firstList;

    public final int[] firstPosition;

    /** For each variable, its code in an earlier answer from which a search starts, or -1. */
    public final int[] start;

    private final long[] lowCodes;

    /** Takes the values of each variable, ascending, and the values of some to start from. */
    public Space(
            List<Group> groups,
            List<int[]> values,
            Map<Integer, Integer> startValues,
            List<ListSpace> families,
            List<Tasks> schedules) {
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
        start = new int[size];
        Arrays.fill(start, -1);
        startValues.forEach(
                (v, value) -> start[v] = codeOf(value) >= 0 && allows(v, codeOf(value)) ? codeOf(value) : -1);
        this.families = families.toArray(ListSpace[]::new);
        this.schedules = List.copyOf(schedules);
        firstList = new int[families.size() + 1];
        firstPosition = new int[firstList.length];
        firstPosition[0] = size;
        for (int family = 0; family < families.size(); family++) {
            firstList[family + 1] = firstList[family] + families.get(family).owners;
            firstPosition[family + 1] = firstPosition[family] + families.get(family).items;
        }
    }

    public int listCount() {
        return firstList[families.length];
    }

    public int positions() {
        return firstPosition[families.length];
    }

    public int familyOfList(int list) {
        return lastAtMost(firstList, list);
    }

    public int familyOfPosition(int position) {
        return lastAtMost(firstPosition, position);
    }

    private static int lastAtMost(int[] ascending, int value) {
        int index = 0;
        while (ascending[index + 1] <= value) {
            index++;
        }
        return index;
    }

    /** Returns the schedule whose orders a family of lists holds, or null. */
    public @Nullable Tasks scheduleOf(int family) {
        return schedules.stream()
                .filter(tasks -> tasks.machines() == family || tasks.priorities() == family)
                .findAny()
                .orElse(null);
    }

    /** Returns the start, as far as there is one, and is otherwise random. The orders of a schedule keep its precedences. */
    public State draw(RandomGenerator random) {
        int[] codes = drawCodes(random);
        Arrays.setAll(codes, v -> start[v] >= 0 ? start[v] : codes[v]);
        int[][][] lists = new int[families.length][][];
        var orders = new IdentityHashMap<Tasks, int[]>();
        for (int family = 0; family < lists.length; family++) {
            Tasks tasks = scheduleOf(family);
            int[] order = tasks == null
                    ? IntStream.range(0, families[family].items).toArray()
                    : orders.computeIfAbsent(tasks, any -> any.drawOrder(random));
            Permutations.shuffle(order, tasks == null ? order.length : 0, random);
            lists[family] = families[family].draw(order, random);
        }
        return new State(codes, lists);
    }

    public static int[] sortedSet(IntStream values) {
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
    public int codeOf(int value) {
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

    public boolean allows(int variable, int code) {
        if (code < Long.SIZE) {
            return (lowCodes[variable] >>> code & 1) != 0;
        }
        int[] domain = domains[variable];
        int offset = code - domain[0];
        return (offset >= 0 && offset < domain.length && domain[offset] == code)
                || Arrays.binarySearch(domain, code) >= 0;
    }

    public int rowStart(int variable) {
        return variable - columnOf[variable];
    }

    public int randomCode(int variable, RandomGenerator random) {
        int[] domain = domains[variable];
        return domain[random.nextInt(domain.length)];
    }

    /** Returns the first of all combinations of codes. */
    public int[] firstCodes() {
        int[] codes = new int[size];
        Arrays.fill(codes, -1);
        legalize(codes);
        return codes;
    }

    private int[] drawCodes(RandomGenerator random) {
        int[] codes = firstCodes();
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
    public void legalize(int[] codes) {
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
