package dev.foothill.local;

import dev.foothill.Cursor;
import dev.foothill.jit.Specializer;
import dev.foothill.run.CursorWalk;
import java.util.random.RandomGenerator;

/** The inner loop of annealing. It calls the cursor itself, so that each {@link Specializer} copy inlines its own. */
final class AnnealingLoop implements Metropolis {

    private static final int QUICK_BATCH = 256;
    private static final double LN_2 = StrictMath.log(2);

    /** The most by which {@link #roughLog} falls short. */
    private static final double ROUGH_LOG_ERROR = 0.0861 * LN_2;

    @Override
    public double climb(CursorWalk<?> walk, double temperature, long moves) {
        double climb = 0;
        Cursor<?> cursor = walk.cursor();
        RandomGenerator random = walk.random();
        int batch = cursor.isQuick() ? QUICK_BATCH : 1;
        long bits = random.nextLong();
        for (long left = moves; left > 0; ) {
            // The Metropolis test takes a move if its delta is at most -T ln u, for a uniform u. This inner loop draws
            // moves until one passes a rough form of that test. It makes no call, so all it reads stays in registers.
            int most = (int) Math.min(Math.min(left, batch), walk.affordable());
            double value = walk.value();
            double weight = walk.weight();
            long move = Cursor.NONE;

            double limit = 0;
            double after = Double.POSITIVE_INFINITY;
            int drawn = 0;
            while (drawn < most && after > limit) {
                move = cursor.randomMove(random);
                if (move == Cursor.NONE) {
                    return ENDED;
                }
                drawn++;
                bits = nextBits(bits);
                limit = value - temperature * roughLog(bits);
                after = cursor.valueAfter(move, weight, limit);
            }
            if (!walk.spend(Math.max(1, drawn))) {
                return ENDED;
            }
            left -= drawn;
            boolean borderline = after > limit - temperature * ROUGH_LOG_ERROR;
            if (!(after > limit)
                    && (!borderline
                            || after <= value - temperature * StrictMath.log((double) (bits >>> 1) * 0x1p-63))) {
                if (walk.beforeMove(move, after)) {
                    cursor.apply(move);
                }
                walk.afterMove(move, after, cursor.cost(), cursor.atGoal());
                climb += value < Double.POSITIVE_INFINITY ? Math.max(0, after - value) : 0;
            }
        }
        return climb;
    }

    /** Steps Knuth's linear congruential generator, which fits in a register. Its high bits are the fraction u. */
    private static long nextBits(long bits) {
        return bits * 6364136223846793005L + 1;
    }

    /** Reads the natural logarithm of u off the exponent and mantissa of a double, which is never too high. */
    private static double roughLog(long bits) {
        return ((double) Double.doubleToRawLongBits((double) (bits >>> 1)) * 0x1p-52 - (Double.MAX_EXPONENT + 63))
                * LN_2;
    }
}
