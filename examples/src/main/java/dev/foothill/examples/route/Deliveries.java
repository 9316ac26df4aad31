package dev.foothill.examples.route;

import dev.foothill.examples.cli.InputFile;
import dev.foothill.examples.cli.Places;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * The work to be routed. Every route starts and ends at the depot.
 *
 * @param stops the places to visit, without the depot
 * @param shipments the pairs of stops that share a vehicle; either all stops are in one, or there are none
 * @param byClock whether the file gives times of day, which are held as the minutes since midnight
 */
public record Deliveries(
        Stop depot, List<Stop> stops, List<Shipment> shipments, Fleet fleet, Roads roads, boolean byClock) {
    private static final Pattern VRPLIB =
            Pattern.compile("(?i)\"?(DIMENSION|EDGE_WEIGHT_TYPE)[\"\\s:,;]++(\\d|[A-Z]+_|EXPLICIT)");

    /** Reads VRPLIB, Solomon's or Li and Lim's text, or a CSV of stops, and refuses a malformed file with its line. */
    public static Deliveries read(InputFile file) {
        if (file.lines().stream().noneMatch(line -> line.startsWith(VRPLIB))) {
            if (SolomonReader.fits(file)) {
                return SolomonReader.read(file);
            }
            if (Places.isTable(file.name())) {
                return StopsReader.read(file);
            }
        }
        return new VrplibReader(file).read();
    }

    /** Returns the distance from one stop to another. */
    public double distance(Stop from, Stop to) {
        return roads.distance(from, to);
    }

    /** Returns the time that it takes to drive from one stop to another. */
    public double travelTime(Stop from, Stop to) {
        return roads.distance(from, to) * fleet.pace();
    }

    /** Tells whether it is possible to be late anywhere. */
    public boolean hasWindows() {
        return depot.closes() < Stop.UNLIMITED || stops.stream().anyMatch(stop -> stop.closes() < Stop.UNLIMITED);
    }

    /**
     * Returns how many of the vehicles can be of use. Where only capacity keeps two routes from being joined, all but
     * one are more than half full.
     */
    public int usefulVehicles() {
        double useful = stops.size();
        if (roads.areDirect() && !hasWindows() && fleet.capacity() > 0) {
            double demand = stops.stream()
                    .mapToDouble(stop -> Math.max(0, stop.demand()))
                    .sum();
            useful = Math.min(useful, Math.floor(2 * demand / fleet.capacity()) + 1);
        }
        return (int) Math.max(1, Math.min(useful, fleet.vehicles()));
    }

    /** Returns the same work for another fleet, or on other roads. */
    public Deliveries with(Fleet otherFleet, Roads otherRoads) {
        return new Deliveries(depot, stops, shipments, otherFleet, otherRoads, byClock);
    }

    /** Returns why a vehicle could not serve these stops even if it had no others, if it could not. */
    Optional<String> obstacle(List<Stop> route) {
        Plan alone = Plan.of(this, List.of(route));
        return alone.faults().stream()
                .findFirst()
                .map(fault -> fault.replaceFirst("route 1", "even a route of its own"));
    }
}
