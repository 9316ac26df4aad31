package dev.foothill.benchmarks.kinds;

import dev.foothill.Landscape;

/**
 * A problem, written as plainly as the docs suggest, with two costs to judge a search by.
 *
 * @param reference the optimum, a lower bound or the best known cost; a value that is maximised is negated
 * @param greedy the cost of a short greedy pass in plain code, or infinity if that breaks a hard rule
 */
record Instance(Landscape<?> problem, double reference, double greedy) {
    /** Returns how far a cost is above the reference, in percent. */
    double gap(double cost) {
        return 100 * (cost - reference) / Math.abs(reference);
    }
}
