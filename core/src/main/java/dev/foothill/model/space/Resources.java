package dev.foothill.model.space;

import java.util.List;

/**
 * The resources of a schedule, packed side by side into words so that one subtraction tests several. Above each
 * capacity stands a guard bit, which a demand that does not fit borrows.
 *
 * @param demands the words of the first task, then those of the second, and so on
 */
@SuppressWarnings("ArrayRecordComponent")
public record Resources(long[] capacities, long[] guards, long[] demands) {
    /** One resource, with a demand of each task from 0 to the capacity. */
    @SuppressWarnings("ArrayRecordComponent")
    public record Limit(int capacity, int[] demands) {}

    public static Resources of(List<Limit> limits, int tasks) {
        int largest = limits.stream().mapToInt(Limit::capacity).max().orElse(0);
        int width = Integer.SIZE - Integer.numberOfLeadingZeros(largest) + 1;
        int perWord = Long.SIZE / width;
        int words = (limits.size() + perWord - 1) / perWord;
        var packed = new Resources(new long[words], new long[words], new long[Math.multiplyExact(words, tasks)]);
        for (int i = 0; i < limits.size(); i++) {
            int word = i / perWord;
            int shift = i % perWord * width;
            packed.guards[word] |= 1L << (shift + width - 1);
            packed.capacities[word] |=
                    packed.guards[word] | (long) limits.get(i).capacity() << shift;
            for (int task = 0; task < tasks; task++) {
                packed.demands[task * words + word] |= (long) limits.get(i).demands()[task] << shift;
            }
        }
        return packed;
    }

    public boolean isEmpty() {
        return guards.length == 0;
    }
}
