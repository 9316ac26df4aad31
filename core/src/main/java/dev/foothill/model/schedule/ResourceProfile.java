package dev.foothill.model.schedule;

import dev.foothill.model.space.Resources;

/** What is left of each resource over time, as a step function, while tasks are booked one after another. */
final class ResourceProfile {
    /** A search for room looks at this many steps from the earliest start, and as many before the last booking. */
    private static final int LOOKOUT = 128;

    private final Resources resources;
    private final int words;
    /** Step s lasts from {@code times[s]} to {@code times[s + 1]}. The last step never ends, and is empty. */
    private final double[] times;

    private final long[] free;
    private int steps;
    private int lastBooked;

    ResourceProfile(Resources resources, int tasks) {
        this.resources = resources;
        words = resources.guards().length;
        times = new double[2 * tasks + 2];
        free = new long[times.length * words];
    }

    void clear() {
        steps = 1;
        lastBooked = 0;
        times[1] = Double.POSITIVE_INFINITY;
        System.arraycopy(resources.capacities(), 0, free, 0, words);
    }

    /** Books a task at the first time from {@code earliest} on that has room for it, and returns that time. */
    double book(int task, double earliest, double duration) {
        if (earliest + duration == earliest) {
            return earliest;
        }
        int first = stepAt(earliest);
        int giveUp = first + LOOKOUT;
        double start = earliest;
        int step = first;
        for (; times[step] < start + duration; step++) {
            if (!fits(task, step)) {
                // Passing over the long-filled past keeps a large schedule from taking quadratic time.
                step = step > giveUp ? Math.max(step, lastBooked - LOOKOUT) : step;
                first = step + 1;
                start = times[first];
            }
        }
        if (times[step] > start + duration) {
            split(step - 1, start + duration);
        }
        if (times[first] < start) {
            split(first++, start);
            step++;
        }
        long[] demands = resources.demands();
        for (int word = 0; word < words; word++) {
            for (int at = first; at != step; at++) {
                free[at * words + word] -= demands[task * words + word];
            }
        }
        lastBooked = first;
        return start;
    }

    private int stepAt(double time) {
        int step = 0;
        for (int left = steps; left > 1; left -= left / 2) {
            step = times[step + left / 2] <= time ? step + left / 2 : step;
        }
        return step;
    }

    private boolean fits(int task, int step) {
        long lacking = lacking(task, step, 0);
        for (int word = 1; word < words; word++) {
            lacking |= lacking(task, step, word);
        }
        return lacking == 0;
    }

    private long lacking(int task, int step, int word) {
        return ~(free[step * words + word] - resources.demands()[task * words + word])
                & resources.guards()[word];
    }

    private void split(int step, double time) {
        System.arraycopy(times, step + 1, times, step + 2, steps - step);
        System.arraycopy(free, step * words, free, (step + 1) * words, (steps - step) * words);
        times[step + 1] = time;
        steps++;
    }
}
