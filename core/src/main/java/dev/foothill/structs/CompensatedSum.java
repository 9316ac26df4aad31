package dev.foothill.structs;

/** A running sum that carries its own rounding error along (Neumaier, 1974), so that a term can be taken out again. */
public final class CompensatedSum {
    private double sum;
    private double error;

    public void set(double value) {
        sum = value;
        error = 0;
    }

    public void set(CompensatedSum other) {
        sum = other.sum;
        error = other.error;
    }

    public void add(double term) {
        double next = sum + term;
        error += errorOf(sum, term, next);
        sum = next;
    }

    /** Returns exactly what {@code next}, the rounded result of adding two numbers, lacks. */
    public static double errorOf(double sum, double term, double next) {
        double ofTerm = next - sum;
        return (sum - (next - ofTerm)) + (term - ofTerm);
    }

    public double value() {
        return sum + error;
    }

    /** Returns the value that adding {@code term} would give. */
    public double plus(double term) {
        return (sum + term) + error;
    }
}
