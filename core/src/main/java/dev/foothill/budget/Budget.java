package dev.foothill.budget;

/** An amount of work in each of its three measures; {@link #ANY} where there is no bound. */
public record Budget(long evaluations, long steps, long nanos) {
    public static final long ANY = Long.MAX_VALUE;
    public static final Budget UNBOUNDED = new Budget(ANY, ANY, ANY);
    public static final Budget ZERO = new Budget(0, 0, 0);

    public boolean isBounded() {
        return evaluations != ANY || steps != ANY || nanos != ANY;
    }

    public Budget withEvaluations(long amount) {
        return new Budget(amount, steps, nanos);
    }

    public Budget withSteps(long amount) {
        return new Budget(evaluations, amount, nanos);
    }

    public Budget withNanos(long amount) {
        return new Budget(evaluations, steps, amount);
    }

    public Budget minus(long usedEvaluations, long usedSteps, long usedNanos) {
        return new Budget(less(evaluations, usedEvaluations), less(steps, usedSteps), less(nanos, usedNanos));
    }

    /** Returns a part of the evaluations and steps, and a part of the time. Runs side by side share only the former. */
    public Budget share(double ofWork, double ofTime) {
        return new Budget(part(evaluations, ofWork), part(steps, ofWork), part(nanos, ofTime));
    }

    /** Returns part {@code index} of so many equal ones, which add up to this work. Each has all the time. */
    public Budget split(long parts, long index) {
        return new Budget(split(evaluations, parts, index), split(steps, parts, index), nanos);
    }

    private static long split(long amount, long parts, long index) {
        return amount == ANY ? ANY : amount / parts + (index < amount % parts ? 1 : 0);
    }

    private static long less(long amount, long used) {
        return amount == ANY ? ANY : Math.max(0, amount - used);
    }

    private static long part(long amount, double share) {
        return amount == ANY || share >= 1 ? amount : Math.max(1, (long) ((double) amount * share));
    }
}
