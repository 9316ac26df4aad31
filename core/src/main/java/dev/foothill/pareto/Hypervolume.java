package dev.foothill.pareto;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The volume of a union of boxes that all have a corner at the origin (While, Bradstreet and Barone, 2012). */
final class Hypervolume {
    private Hypervolume() {}

    /**
     * Takes the sides of each box, of which the first {@code dimensions} count. It goes from the tallest box to the
     * lowest: each adds its height times the part of its base that the taller ones leave uncovered.
     */
    static double of(List<double[]> boxes, int dimensions) {
        int last = dimensions - 1;
        boxes.sort((one, other) -> Double.compare(other[last], one[last]));
        List<double[]> taller = new ArrayList<>();
        double volume = 0;
        for (double[] box : boxes) {
            if (taller.stream().noneMatch(other -> contains(other, box, last))) {
                double base = 1;
                for (int i = 0; i < last; i++) {
                    base *= box[i];
                }
                List<double[]> overlaps = new ArrayList<>();
                taller.forEach(other -> overlaps.add(overlap(box, other, last)));
                volume += box[last] * (base - of(overlaps, last));
                taller.removeIf(other -> contains(box, other, last));
                taller.add(box);
            }
            if (last == 0) {
                break;
            }
        }
        return volume;
    }

    private static boolean contains(double[] outer, double[] inner, int dimensions) {
        for (int i = 0; i < dimensions; i++) {
            if (inner[i] > outer[i]) {
                return false;
            }
        }
        return true;
    }

    private static double[] overlap(double[] one, double[] other, int dimensions) {
        double[] sides = new double[dimensions];
        Arrays.setAll(sides, i -> Math.min(one[i], other[i]));
        return sides;
    }
}
