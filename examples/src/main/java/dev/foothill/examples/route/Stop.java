package dev.foothill.examples.route;

import dev.foothill.examples.cli.Reports;
import dev.foothill.text.Line;

/**
 * The depot, or a place to visit.
 *
 * @param index its place among the file's nodes, from 0
 * @param number its number in the file
 * @param name its name, which may be empty
 * @param demand what it takes of a vehicle's capacity; the delivery of a {@link Shipment} gives that back
 * @param opens the earliest start of service, for which a vehicle may wait
 * @param closes the latest start of service, or at the depot the latest return; it may be infinite
 * @param service how long the vehicle stays
 * @param prize what it costs to leave the stop out, which is infinite if it must be served
 */
public record Stop(
        int index, int number, String name, double demand, double opens, double closes, double service, double prize) {
    /** The largest coordinate, distance, demand or time that a file may hold. */
    static final double LARGEST = 1e9;

    /** Stands for no limit, and is the prize of a stop that must be served. */
    static final double UNLIMITED = Double.POSITIVE_INFINITY;

    /** Tells whether a plan may leave this stop out. */
    public boolean isOptional() {
        return prize < UNLIMITED;
    }

    /** Returns this stop, or refuses on {@code line} a window that closes before it opens. */
    Stop checkedOn(Line line) {
        if (closes < opens) {
            throw line.error("the window closes at " + Reports.number(closes) + ", before it opens at "
                    + Reports.number(opens) + "; give the earliest time first.");
        }
        return this;
    }

    @Override
    public String toString() {
        return name.isEmpty() ? Integer.toString(number) : number + " (" + Reports.printable(name) + ")";
    }
}
