package dev.foothill.model.graph;

import dev.foothill.convention.Costs;
import dev.foothill.convention.Rounding;
import dev.foothill.structs.CompensatedSum;
import java.util.function.IntToDoubleFunction;

/** Says that a sum has lost a part of itself. Whoever knows the rule turns it into an error that names that. */
public final class Overflow extends ArithmeticException {
    /** Returns a whole number if it is small enough to be exact. */
    public static double exact(double number) {
        if (!(Math.abs(number) < (double) Costs.LARGEST_EXACT)) {
            throw new Overflow();
        }
        return number;
    }

    /** Returns a sum, unless it is infinite, or so large that its smallest term makes no difference. */
    public static double checked(double sum, double smallestTerm) {
        if (!(Math.abs(sum) < (double) Costs.LARGEST_EXACT || Math.ulp(sum) <= smallestTerm)) {
            throw new Overflow();
        }
        return sum;
    }

    /** Adds up terms, and checks the sum. A term that is not finite is left for the rule to refuse. */
    public static double sum(int count, IntToDoubleFunction term) {
        var sum = new CompensatedSum();
        double smallest = Double.MAX_VALUE;
        double negative = 0;
        for (int i = 0; i < count; i++) {
            double value = term.applyAsDouble(i);
            if (!Double.isFinite(value)) {
                return value;
            }
            sum.add(value);
            negative += Rounding.negativePart(value);
            smallest = value == 0 ? smallest : Math.min(smallest, Math.abs(value));
        }
        return checked(Rounding.afterCancelling(sum.value(), negative), smallest);
    }

    public ArithmeticException in(String rule) {
        return new ArithmeticException("The rule \"" + rule
                + "\" takes a sum to 2^53 or beyond, where it cannot be compared exactly; scale its numbers down.");
    }
}
