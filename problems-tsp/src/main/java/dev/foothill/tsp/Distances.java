package dev.foothill.tsp;

/** The cities of one instance: how far apart they are, and which are near each other. */
sealed interface Distances extends Tsp.Distance permits Coordinates, Pairwise, SplitCities {
    /** Finds the neighbours of a city among a fixed set of cities. Threads may share it. */
    interface Finder {
        /**
         * Returns the {@code count} nearest to the member at {@code index}, as cities. With {@code spread} it adds the
         * nearest in other directions, without which a city at the rim of a cluster would know no way out of it.
         */
        int[] near(int index, int count, boolean spread);
    }

    int size();

    /** Tells whether the way from one city to another may differ from the way back. */
    default boolean isOneWay() {
        return false;
    }

    /** Tells whether a distance takes much longer than a look-up in a cache. */
    boolean isCostly();

    Finder among(int[] members);

    /** Returns all cities in a new array, with near ones together if that can be done in O(n log n). */
    int[] roughOrder();

    default double length(int[] order) {
        double length = 0;
        if (order.length > 1) {
            int previous = order[order.length - 1];
            for (int city : order) {
                length += between(previous, city);
                previous = city;
            }
        }
        return length;
    }
}
