package dev.foothill.experiments;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;

/** The instances or the strategies of an experiment, in the order that they were added. */
record Named<T>(String what, int most, List<String> names, List<T> values) {
    Named(String what, int most) {
        this(what, most, List.of(), List.of());
    }

    int size() {
        return names.size();
    }

    Named<T> plus(String name, T value) {
        if (names.contains(requireNonNull(name, "name"))) {
            throw new IllegalArgumentException("Two " + what + " are named \"" + name + "\"; give each its own name.");
        }
        Experiment.inRange("number of " + what, size() + 1L, 1, most);
        return new Named<>(what, most, append(names, name), append(values, value));
    }

    /** Returns those at the given places, which may repeat. */
    Named<T> at(List<Integer> places) {
        return new Named<>(
                what,
                most,
                places.stream().map(names::get).toList(),
                places.stream().map(values::get).toList());
    }

    private static <T> List<T> append(List<T> list, T last) {
        List<T> longer = new ArrayList<>(list);
        longer.add(last);
        return longer;
    }
}
