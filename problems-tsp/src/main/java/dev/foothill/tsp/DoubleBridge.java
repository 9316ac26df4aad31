package dev.foothill.tsp;

/**
 * The kick of Martin, Otto and Felten (1991): cut four edges, and turn the stretches A B C D into A D C B. No chain of
 * sequential exchanges undoes it in one go. The cuts lie close together, so that mending the tour is local work.
 */
final class DoubleBridge {
    static final int FEWEST_FREE_EDGES = 8;

    private static final int LONGEST_STRETCH = 800;
    private static final int SCALES = 6;

    private final Tsp.Distance distances;
    private final Ring ring;
    private final SymmetricGraph graph;
    private final boolean hasFixedEdges;
    private final int longestStretch;

    DoubleBridge(Tsp.Distance distances, Ring ring, SymmetricGraph graph) {
        this.graph = graph;
        hasFixedEdges = graph.freeEdges() < graph.size();
        this.distances = distances;
        this.ring = ring;
        longestStretch = Math.min(LONGEST_STRETCH, (graph.freeEdges() - 1) / 3);
    }

    /** Plans the kick at {@code node} that {@code seed} picks, and returns the change in length. */
    double plan(int node, boolean forward, int seed, Flips plan) {
        int a = pastFixedEdges(node, forward);
        // Short stretches are quickly mended, and long ones reach from one cluster to the next.
        int reach = Math.min(longestStretch, LONGEST_STRETCH >> roll(seed, 0, SCALES));
        int b = walk(a, forward, 1 + roll(seed, 1, reach));
        int c = walk(b, forward, 1 + roll(seed, 2, reach));
        int d = walk(c, forward, 1 + roll(seed, 3, reach));
        int afterA = ring.step(a, forward);
        int afterB = ring.step(b, forward);
        int afterC = ring.step(c, forward);
        int afterD = ring.step(d, forward);
        plan.add(a, afterA, d, afterD);
        plan.add(a, d, afterC, c);
        plan.add(d, c, afterB, b);
        plan.add(c, b, afterA, afterD);
        return distances.between(a, afterC)
                + distances.between(d, afterB)
                + distances.between(c, afterA)
                + distances.between(b, afterD)
                - distances.between(a, afterA)
                - distances.between(b, afterB)
                - distances.between(c, afterC)
                - distances.between(d, afterD);
    }

    private int walk(int from, boolean forward, int steps) {
        int city = from;
        for (int i = 0; i < steps; i++) {
            city = pastFixedEdges(ring.step(city, forward), forward);
        }
        return city;
    }

    private int pastFixedEdges(int from, boolean forward) {
        int node = from;
        while (hasFixedEdges && graph.isFixed(node, ring.step(node, forward))) {
            node = ring.step(node, forward);
        }
        return node;
    }

    private static int roll(int seed, int turn, int sides) {
        return Bits.scale(Bits.hash(4L * seed + turn) >>> 32, sides);
    }
}
