package dev.foothill.benchmarks.kinds;

import dev.foothill.NeighborSampler;
import dev.foothill.Problem;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Random;
import java.util.stream.IntStream;

/** The sites to open so that their fixed costs and each customer's way to the nearest add up to the least. */
final class Facilities {
    private final int[][] distance;
    private final int[] fixed;
    private final double optimum;

    /**
     * Gives each customer a bid between its distances to the nearest two planted sites. The bids, less the way, pay
     * exactly for a planted site and fall short of any other, so by duality their sum is the optimum.
     */
    Facilities(int sites, int customers, Random random) {
        distance = new int[sites][customers];
        Arrays.setAll(distance, site -> random.ints(customers, 100, 1100).toArray());
        int[] planted = Arrays.copyOf(Orders.shuffled(sites, random), Math.max(2, sites / 12));
        fixed = new int[sites];
        double bids = 0;
        for (int customer = 0; customer < customers; customer++) {
            int own = customer;
            int[] ways = IntStream.of(planted)
                    .map(site -> distance[site][own])
                    .sorted()
                    .toArray();
            int bid = ways[0] + random.nextInt(1 + ways[1] - ways[0]);
            Arrays.setAll(fixed, site -> fixed[site] + Math.max(0, bid - distance[site][own]));
            bids += bid;
        }
        for (int site = 0; site < sites; site++) {
            int own = site;
            fixed[site] += IntStream.of(planted).anyMatch(one -> one == own) ? 0 : 1 + random.nextInt(20);
        }
        optimum = bids;
    }

    Instance asLambdas() {
        NeighborSampler<BitSet> flip = (open, random) -> flipped(open, random.nextInt(fixed.length));
        NeighborSampler<BitSet> relocate = (open, random) -> {
            int[] sites = open.stream().toArray();
            return flip.sample(sites.length == 0 ? open : flipped(open, sites[random.nextInt(sites.length)]), random);
        };
        return new Instance(
                Problem.sampled(
                        random -> flipped(new BitSet(), random.nextInt(fixed.length)),
                        this::cost,
                        flip.or(relocate, 0.5)),
                optimum,
                greedyCost());
    }

    private static BitSet flipped(BitSet open, int site) {
        var next = (BitSet) open.clone();
        next.flip(site);
        return next;
    }

    private double cost(BitSet open) {
        int[] nearest = new int[distance[0].length];
        Arrays.fill(nearest, Integer.MAX_VALUE);
        long cost = 0;
        for (int site = open.nextSetBit(0); site >= 0; site = open.nextSetBit(site + 1)) {
            cost += fixed[site];
            for (int customer = 0; customer < nearest.length; customer++) {
                nearest[customer] = Math.min(nearest[customer], distance[site][customer]);
            }
        }
        for (int way : nearest) {
            cost += way;
        }
        return open.isEmpty() ? Double.POSITIVE_INFINITY : (double) cost;
    }

    /** Opens or closes the site that saves most, for as long as one saves anything. */
    private double greedyCost() {
        var open = new BitSet();
        while (true) {
            BitSet best = flipped(open, Orders.lowest(fixed.length, site -> cost(flipped(open, site))));
            if (cost(best) >= cost(open)) {
                return cost(open);
            }
            open.clear();
            open.or(best);
        }
    }
}
