package dev.foothill.examples.route;

/**
 * The vehicles, which are all alike.
 *
 * @param vehicles the most routes, or {@link #ANY_NUMBER}
 * @param capacity the most that a vehicle carries, which may be infinite
 * @param pace the time that a vehicle takes for one unit of distance
 * @param fewestFirst whether fewer vehicles come before less distance
 */
public record Fleet(int vehicles, double capacity, double pace, boolean fewestFirst) {
    /** The size of a fleet that has no limit. */
    public static final int ANY_NUMBER = Integer.MAX_VALUE;
}
