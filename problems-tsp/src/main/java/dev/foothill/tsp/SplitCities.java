package dev.foothill.tsp;

import java.util.Arrays;

/**
 * One-way distances as symmetric ones between twice as many nodes (Jonker and Volgenant, 1983). City c becomes the
 * arrival 2c and the departure 2c + 1, with a fixed edge between them. Every other edge joins a departure to an arrival,
 * so a round trip through the nodes passes all cities in one direction. Its length is that of the tour less the {@link
 * Potentials}.
 */
record SplitCities(Distances cities, Potentials potentials) implements Distances {
    SplitCities(Distances cities) {
        this(cities, Potentials.of(cities));
    }

    static int arrival(int city) {
        return 2 * city;
    }

    static int departure(int city) {
        return 2 * city + 1;
    }

    static int city(int node) {
        return node >> 1;
    }

    static boolean isArrival(int node) {
        return (node & 1) == 0;
    }

    static int[] nodes(int[] order) {
        int[] nodes = new int[2 * order.length];
        Arrays.setAll(nodes, i -> i % 2 == 0 ? arrival(order[i / 2]) : departure(order[i / 2]));
        return nodes;
    }

    /** Returns the cities in the direction of travel, from a cycle or path of nodes that runs either way. */
    static int[] order(int[] nodes) {
        int[] order = Arrays.stream(nodes)
                .filter(SplitCities::isArrival)
                .map(SplitCities::city)
                .toArray();
        boolean forward = isArrival(nodes[0]) == (city(nodes[0]) == city(nodes[1]));
        return forward ? order : Tour.reversed(order);
    }

    @Override
    public int size() {
        return 2 * cities.size();
    }

    @Override
    public double between(int a, int b) {
        if (isArrival(a) == isArrival(b)) {
            return SymmetricGraph.FORBIDDEN;
        }
        if (city(a) == city(b)) {
            return SymmetricGraph.FIXED;
        }
        return isArrival(b) ? reduced(city(a), city(b)) : reduced(city(b), city(a));
    }

    private double reduced(int from, int to) {
        return potentials.reduced(cities, from, to);
    }

    @Override
    public boolean isCostly() {
        return cities.isCostly();
    }

    @Override
    public Finder among(int[] members) {
        return (index, count, spread) -> {
            int node = members[index];
            boolean arriving = isArrival(node);
            int[] others = Arrays.stream(Pairwise.othersFrom(members, index))
                    .filter(other -> isArrival(other) != arriving && city(other) != city(node))
                    .map(SplitCities::city)
                    .toArray();
            Tsp.Distance away = arriving ? (a, b) -> reduced(b, a) : this::reduced;
            return Arrays.stream(Pairwise.near(away, city(node), others, count, spread))
                    .map(city -> arriving ? departure(city) : arrival(city))
                    .toArray();
        };
    }

    /** Puts all arrivals first, so that paths that are strung together in this order are all entered at their start. */
    @Override
    public int[] roughOrder() {
        int[] order = cities.roughOrder();
        int n = order.length;
        int[] nodes = new int[2 * n];
        Arrays.setAll(nodes, i -> i < n ? arrival(order[i]) : departure(order[i - n]));
        return nodes;
    }
}
