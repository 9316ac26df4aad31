package dev.foothill.examples.route;

import dev.foothill.examples.cli.Reports;
import java.util.ArrayList;
import java.util.List;

/**
 * Routes as plain code finds them, stop by stop. It knows nothing of the model, and so can check what a search returns.
 *
 * @param trips the routes that have a stop
 * @param leftOut the stops on no route, in the order of the file
 * @param faults the rules that are broken, in words; a stop that is left out is not among them
 */
public record Plan(List<Trip> trips, List<Stop> leftOut, List<String> faults) {
    /** Sums of decimals, such as tenths, are not exact in a double. */
    private static final double TOLERANCE = 1e-9;

    /**
     * A call at a stop or at the depot.
     *
     * @param distance the distance from the call before
     * @param start when service starts, after any waiting
     * @param load what the vehicle carries when it leaves
     */
    public record Visit(Stop stop, double distance, double arrival, double start, double load) {}

    /** One route, whose first and last visits are to the depot. */
    public record Trip(List<Visit> visits) {
        /** Returns the stops without the depot. */
        public List<Stop> stops() {
            return visits.subList(1, visits.size() - 1).stream()
                    .map(Visit::stop)
                    .toList();
        }

        /** Returns the length of the route. */
        public double distance() {
            return visits.stream().mapToDouble(Visit::distance).sum();
        }

        /** Returns the most that the vehicle carries. */
        public double load() {
            return visits.stream().mapToDouble(Visit::load).max().orElseThrow();
        }
    }

    /** Drives the routes, each a list of stops without the depot. Empty ones are dropped. */
    public static Plan of(Deliveries work, List<List<Stop>> routes) {
        List<Trip> trips = routes.stream()
                .filter(route -> !route.isEmpty())
                .map(route -> drive(work, route))
                .toList();
        List<String> faults = new ArrayList<>();
        if (trips.size() > work.fleet().vehicles()) {
            faults.add(
                    trips.size() + " routes need more than the " + work.fleet().vehicles() + " vehicles");
        }
        // Calls are numbered through all routes, so that two numbers tell which came first.
        int[] routeOf = new int[work.stops().size() + 1];
        int[] callOf = new int[routeOf.length];
        int calls = 0;
        for (int route = 1; route <= trips.size(); route++) {
            checkLimits(work, route, trips.get(route - 1), faults);
            for (Stop stop : trips.get(route - 1).stops()) {
                if (routeOf[stop.index()] != 0) {
                    faults.add("stop " + stop + " is served twice");
                }
                routeOf[stop.index()] = route;
                callOf[stop.index()] = ++calls;
            }
        }
        for (Shipment shipment : work.shipments()) {
            int pickup = shipment.pickup().index();
            int delivery = shipment.delivery().index();
            if (routeOf[pickup] != routeOf[delivery] || callOf[pickup] > callOf[delivery]) {
                faults.add("stop " + shipment.delivery() + " does not follow its pickup " + shipment.pickup()
                        + " on one route");
            }
        }
        return new Plan(
                trips,
                work.stops().stream().filter(stop -> routeOf[stop.index()] == 0).toList(),
                List.copyOf(faults));
    }

    private static Trip drive(Deliveries work, List<Stop> route) {
        // Shipments are loaded on the way, and all other goods at the depot.
        boolean fromDepot = work.shipments().isEmpty();
        Stop depot = work.depot();
        var last = new Visit(
                depot,
                0,
                depot.opens(),
                depot.opens(),
                fromDepot ? route.stream().mapToDouble(Stop::demand).sum() : 0);
        List<Visit> visits = new ArrayList<>(List.of(last));
        for (int i = 0; i <= route.size(); i++) {
            Stop stop = i < route.size() ? route.get(i) : depot;
            double arrival = last.start + last.stop.service() + work.travelTime(last.stop, stop);
            last = new Visit(
                    stop,
                    work.distance(last.stop, stop),
                    arrival,
                    Math.max(arrival, stop.opens()),
                    last.load + (fromDepot ? -stop.demand() : stop.demand()));
            visits.add(last);
        }
        return new Trip(List.copyOf(visits));
    }

    private static void checkLimits(Deliveries work, int route, Trip trip, List<String> faults) {
        if (exceeds(trip.load(), work.fleet().capacity())) {
            faults.add("route " + route + " carries " + shown(trip.load()) + ", which is more than "
                    + shown(work.fleet().capacity()));
        }
        for (Visit visit : trip.visits()) {
            if (exceeds(visit.start, visit.stop.closes())) {
                faults.add("route " + route + " reaches "
                        + (visit.stop.equals(work.depot()) ? "the depot" : "stop " + visit.stop) + " late, by "
                        + shown(visit.start - visit.stop.closes()));
            }
        }
    }

    private static boolean exceeds(double value, double limit) {
        return value > limit + TOLERANCE * Math.max(1, limit);
    }

    /** Returns a number without the noise that adding decimals leaves in its last digits. */
    static double tidy(double value) {
        return Math.abs(value) < 1e9 ? Math.rint(value * 1e6) / 1e6 : value;
    }

    /** Returns a number for people, with two decimals at most. */
    static String shown(double value) {
        return Reports.number(Math.abs(value) < 0.01 ? tidy(value) : Math.rint(value * 100) / 100);
    }

    /** Returns the length of all routes. */
    public double distance() {
        return tidy(trips.stream().mapToDouble(Trip::distance).sum());
    }

    /** Returns the distance plus the prizes of the optional stops that are left out. */
    public double cost() {
        return tidy(distance()
                + leftOut.stream()
                        .filter(Stop::isOptional)
                        .mapToDouble(Stop::prize)
                        .sum());
    }

    /** Returns the stops that must be served, and are not. */
    public List<Stop> unserved() {
        return leftOut.stream().filter(stop -> !stop.isOptional()).toList();
    }

    /** Tells whether all rules are kept, and all stops are served that must be. */
    public boolean isFeasible() {
        return faults.isEmpty() && unserved().isEmpty();
    }
}
