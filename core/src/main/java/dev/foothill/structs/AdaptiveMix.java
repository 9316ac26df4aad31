package dev.foothill.structs;

import java.util.random.RandomGenerator;

/**
 * Chooses among several ways to draw a move, by how well each has paid of late. A way's share grows with the square root
 * of its effect for each unit of work, and every way keeps a small share so that it can come back.
 */
public final class AdaptiveMix {
    /** The shares are rounded to so many slots, of which a draw picks one. */
    private static final int SLOTS = 512;

    private static final int WORK_PER_REVIEW = 50_000;
    private static final double MEMORY = 0.97;
    private static final double EVEN_SHARE = 0.15;

    /** A way whose moves take more work than this is drawn less often, so that its share is one of the work. */
    private static final double HEAVY_WORK = 6;

    private final double[] drawn;
    private final double[] work;
    private final double[] effect;
    private final double[] shares;
    private final int[] slots = new int[SLOTS];
    private double untilReview;

    public AdaptiveMix(int ways) {
        drawn = new double[ways];
        work = new double[ways];
        effect = new double[ways];
        shares = new double[ways];
    }

    /** Chooses the way for so many draws, each of which is one unit of work. */
    public int draw(int draws, RandomGenerator random) {
        if (untilReview <= 0) {
            review();
        }
        int way = slots[random.nextInt(SLOTS)];
        drawn[way] += draws;
        charge(way, draws);
        return way;
    }

    public void charge(int way, double amount) {
        work[way] += amount;
        untilReview -= amount;
    }

    public void reward(int way, double amount) {
        effect[way] += amount;
    }

    private void review() {
        untilReview = WORK_PER_REVIEW;
        double promise = 0;
        for (int way = 0; way < shares.length; way++) {
            shares[way] = Math.sqrt((effect[way] + 0.1) / (work[way] + 100));
            promise += shares[way];
        }
        double total = 0;
        for (int way = 0; way < shares.length; way++) {
            double heaviness = Math.max(1, work[way] / (HEAVY_WORK * drawn[way] + 1));
            shares[way] = (EVEN_SHARE / shares.length + (1 - EVEN_SHARE) * shares[way] / promise) / heaviness;
            total += shares[way];
            drawn[way] *= MEMORY;
            work[way] *= MEMORY;
            effect[way] *= MEMORY;
        }
        double sum = 0;
        for (int way = 0, slot = 0; way < shares.length; way++) {
            sum += shares[way] / total;
            while (slot < SLOTS && (slot + 0.5 < sum * SLOTS || way == shares.length - 1)) {
                slots[slot++] = way;
            }
        }
    }
}
