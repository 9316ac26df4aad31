package dev.foothill.structs;

/** A running sum that carries its own rounding error along (Neumaier, 1974), so that a term can be taken out again. */
public final class CompensatedSum {
    private double sum;
    private double error;

    public void set(double value) {
        sum = value;
        error = 0;
    }

    public void add(double term) {
        double next = sum + term;
        double ofTerm = next - sum;
        error += (sum - (next - ofTerm)) + (term - ofTerm);
        sum = next;
    }

    public double value() {
        return sum + error;
    }

    /** Returns the value that adding {@code term} would give. */
    public double plus(double term) {
        return (sum + term) + error;
    }
}
