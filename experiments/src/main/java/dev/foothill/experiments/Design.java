package dev.foothill.experiments;

import java.io.Serializable;

/**
 * The shape of a whole experiment, which all its parts share. Its size does not grow with the instances.
 *
 * @param cells the instances times the strategies
 * @param rounds the runs of each strategy on each instance
 * @param names a hash of the names of the instances and strategies
 */
record Design(int cells, long rounds, int names) implements Serializable {
    long runs() {
        return cells * rounds;
    }
}
