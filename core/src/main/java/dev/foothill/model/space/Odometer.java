package dev.foothill.model.space;

import dev.foothill.structs.Permutations;
import java.util.Arrays;

/** Counts through all states of a small space. Its digits are the code of each variable, and a number for each family of lists. */
public record Odometer(Space space) {
    /** Lists take longer to score than variables, and are searched so well that it does not pay to go through more. */
    private static final double MOST_ARRANGEMENTS = 50_000;

    /**
     * Returns the number of readings, or infinity if the space is not to be counted through: because not all orders make a
     * schedule, or because an earlier answer is to be kept among equals.
     */
    public double count() {
        double count = Arrays.stream(space.families)
                .mapToDouble(family -> family.start == null ? family.arrangements() : Double.POSITIVE_INFINITY)
                .reduce(1, (one, other) -> one * other);
        int[] free = space.free;
        for (int i = 0, inRow = 0; i < free.length; i++) {
            inRow = i > 0 && space.rowStart(free[i - 1]) == space.rowStart(free[i]) ? inRow + 1 : 1;
            count *= space.groupOf[free[i]].permuted() ? inRow : space.domains[free[i]].length;
        }
        return space.schedules.isEmpty()
                        && (space.families.length == 0 || count <= MOST_ARRANGEMENTS)
                        && Arrays.stream(space.start).allMatch(code -> code < 0)
                ? count
                : Double.POSITIVE_INFINITY;
    }

    public int[] first() {
        return Arrays.copyOf(space.firstCodes(), space.size + space.families.length);
    }

    public State stateOf(int[] digits) {
        int[][][] lists = new int[space.families.length][][];
        Arrays.setAll(lists, family -> space.families[family].arrangement(digits[space.size + family]));
        return new State(Arrays.copyOf(digits, space.size), lists);
    }

    /** Turns the digits into the next ones, and tells whether there are any. */
    public boolean advance(int[] digits) {
        for (int family = 0; family < space.families.length; family++) {
            if (++digits[space.size + family] < space.families[family].arrangements()) {
                return true;
            }
            digits[space.size + family] = 0;
        }
        return advanceCodes(digits);
    }

    private boolean advanceCodes(int[] codes) {
        int[] free = space.free;
        for (int i = 0; i < free.length; ) {
            int v = free[i];
            int[] row = space.groupOf[v].permuted()
                    ? Arrays.stream(free)
                            .filter(other -> space.rowStart(other) == space.rowStart(v))
                            .toArray()
                    : new int[] {v};
            int[] held = Arrays.stream(row).map(other -> codes[other]).toArray();
            boolean advanced;
            if (space.groupOf[v].permuted()) {
                advanced = Permutations.advance(held, 0, held.length);
                Arrays.sort(held, 0, advanced ? 0 : held.length);
            } else {
                int rank = Arrays.binarySearch(space.domains[v], held[0]) + 1;
                advanced = rank < space.domains[v].length;
                held[0] = space.domains[v][advanced ? rank : 0];
            }
            for (int k = 0; k < row.length; k++) {
                codes[row[k]] = held[k];
            }
            if (advanced) {
                return true;
            }
            i += row.length;
        }
        return false;
    }
}
