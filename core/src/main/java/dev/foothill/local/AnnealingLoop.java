package dev.foothill.local;

import dev.foothill.Cursor;
import dev.foothill.Walk;
import dev.foothill.jit.Overriding;
import dev.foothill.jit.Specializer;
import java.util.random.RandomGenerator;

/** The inner loop of annealing. It calls the cursor itself, so that each {@link Specializer} copy inlines its own. */
final class AnnealingLoop implements Metropolis {
    private static final Overriding OWN_VALUES =
            new Overriding(Cursor.class, "valueAfter", long.class, double.class, double.class);
    private static final int QUICK_BATCH = 256;
    private static final double LN_2 = StrictMath.log(2);

    /** Knuth's, for a generator that lives in a register. Only its high bits are used, which are its good ones. */
    private static final long LCG_MULTIPLIER = 6364136223846793005L;

    /** The most by which a straight line between two powers of 2 falls short of the binary logarithm. */
    private static final double CHORD_ERROR = 0.0861;

    @Override
    public boolean run(Walk<?> walk, double temperature, long moves) {
        Cursor<?> cursor = walk.cursor();
        RandomGenerator random = walk.random();
        double weight = walk.weight();
        double perBit = temperature * LN_2;
        int batch = cursor.isQuick() ? QUICK_BATCH : 1;
        // All cursors share the profile of the default valueAfter, so the JIT inlines through it only by luck.
        boolean hasOwnValues = OWN_VALUES.get(cursor.getClass());
        long u = random.nextLong();
        for (long left = moves; left > 0; ) {
            // A move is taken if its delta is at most -T ln u. A rough logarithm gives a limit just above that, which
            // turns most moves down. This inner loop makes no other call, so all that it reads stays in registers.
            int most = (int) Math.min(Math.min(left, batch), walk.affordable());
            double value = walk.value();
            long move = Cursor.NONE;
            double limit = 0;
            double after = Double.POSITIVE_INFINITY;
            int drawn = 0;
            while (drawn < most && after > limit) {
                move = cursor.randomMove(random);
                if (move == Cursor.NONE) {
                    return false;
                }
                drawn++;
                u = u * LCG_MULTIPLIER + 1;
                limit = value - perBit * roughLog2OfFraction(u);
                after = hasOwnValues ? cursor.valueAfter(move, weight, limit) : cursor.costAfter(move);
            }
            if (!walk.spend(Math.max(1, drawn))) {
                return false;
            }
            left -= drawn;
            if (!(after > limit)
                    && (!(after > limit - perBit * CHORD_ERROR) || after <= value - temperature * logOfFraction(u))) {
                walk.apply(move, after);
            }
        }
        return true;
    }

    /** Reads the logarithm off the exponent and mantissa of a double, which is never too high. */
    private static double roughLog2OfFraction(long bits) {
        return (double) Double.doubleToRawLongBits((double) (bits >>> 1)) * 0x1p-52 - (Double.MAX_EXPONENT + 63);
    }

    private static double logOfFraction(long bits) {
        return StrictMath.log((double) (bits >>> 1) * 0x1p-63);
    }
}
