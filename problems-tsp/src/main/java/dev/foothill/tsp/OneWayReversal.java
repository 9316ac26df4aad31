package dev.foothill.tsp;

/**
 * A kick for one-way distances: travel a stretch the other way, so that a city leads to one of its candidates. Between
 * {@linkplain SplitCities split cities} this changes every edge of the stretch, so no chain of exchanges finds it. Yet
 * where the ways back are nearly as short, as on most road maps, it is what untangles a tour.
 */
final class OneWayReversal {
    private static final int MOST_CITIES = 1000;

    private final Tsp.Distance distances;
    private final Ring ring;
    private final SymmetricGraph graph;

    OneWayReversal(Tsp.Distance distances, Ring ring, SymmetricGraph graph) {
        this.distances = distances;
        this.ring = ring;
        this.graph = graph;
    }

    /**
     * Plans the reversal at node {@code a} that {@code seed} picks, and returns the change in length. That is not finite
     * if the stretch is empty, too long, or runs into an end of the tour.
     */
    double plan(int a, int seed, Flips plan) {
        boolean forward = !graph.isFixed(a, ring.step(a, true));
        int[] near = graph.candidates().of(a).cities();
        int candidate = near[Bits.scale(Bits.hash(seed) >>> 32, near.length)];
        int first = ring.step(a, forward);
        if (graph.isDummy(a) || graph.isDummy(candidate) || candidate == first) {
            return SymmetricGraph.FORBIDDEN;
        }
        double change = distances.between(a, candidate) - distances.between(a, first);
        // Each city's two nodes swap places, and then the whole stretch is turned round.
        int before = a;
        int entry = first;
        for (int taken = 0; taken < MOST_CITIES && !graph.isDummy(entry); taken++) {
            int exit = ring.step(entry, forward);
            int next = ring.step(exit, forward);
            plan.add(before, entry, exit, next);
            change -= distances.between(exit, next);
            if (entry == candidate) {
                int last = ring.step(first, forward);
                plan.add(a, last, entry, next);
                return change + distances.between(last, next);
            }
            change += graph.isDummy(next) ? 0 : distances.between(ring.step(next, forward), entry);
            before = entry;
            entry = next;
        }
        return SymmetricGraph.FORBIDDEN;
    }
}
