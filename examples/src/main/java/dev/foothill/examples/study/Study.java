package dev.foothill.examples.study;

import dev.foothill.experiments.Report;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** A set of measurements, in sections that are computed in order. */
record Study(String title, List<Supplier<List<Report.Part>>> sections) {
    /** Returns the parts of several lists, in order. */
    @SafeVarargs
    static List<Report.Part> join(List<? extends Report.Part>... lists) {
        List<Report.Part> parts = new ArrayList<>();
        for (List<? extends Report.Part> list : lists) {
            parts.addAll(list);
        }
        return parts;
    }
}
