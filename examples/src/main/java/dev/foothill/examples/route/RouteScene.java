package dev.foothill.examples.route;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.foothill.examples.cli.Reports;
import dev.foothill.examples.watch.Changes;
import dev.foothill.examples.watch.Points;
import dev.foothill.examples.watch.Scene;
import dev.foothill.model.Assignment;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** The routes at each improvement. The page knows a stop by its index. */
record RouteScene(Routing routing, Deliveries work) implements Scene<Assignment> {
    private static final int MOST_STOPS = 50_000;
    private static final int MOST_FAULTS_LISTED = 100;

    @Override
    public String script() {
        return "route";
    }

    @Override
    public Frames frames() {
        return Frames.IMPROVEMENTS;
    }

    @Override
    public String costName() {
        return work.fleet().fewestFirst() ? "vehicles" : "cost";
    }

    @Override
    public int size() {
        return work.stops().size() + 1;
    }

    @Override
    public void requireDrawable() {
        if (work.stops().size() > MOST_STOPS) {
            throw new IllegalArgumentException("--html draws up to " + MOST_STOPS + " stops, and there are "
                    + work.stops().size() + "; use --csv for the plan.");
        }
    }

    @Override
    public void writeSetting(Assignment best, JsonGenerator json) throws IOException {
        List<Stop> all = new ArrayList<>(work.stops());
        all.add(work.depot().index(), work.depot());
        // Stops that have only distances stand on a circle round the depot, route after route.
        double[][] points = new double[size()][2];
        Plan plan = routing.plan(best);
        List<Stop> ring = Stream.concat(
                        plan.trips().stream().flatMap(trip -> trip.stops().stream()), plan.leftOut().stream())
                .toList();
        for (int i = 0; i < ring.size(); i++) {
            double angle = 2 * Math.PI * i / ring.size();
            points[ring.get(i).index()] = new double[] {Math.sin(angle), Math.cos(angle)};
        }
        all.forEach(stop -> work.roads().position(stop).ifPresent(point -> points[stop.index()] = point));
        Points.write(points, json);
        json.writeBooleanField("located", work.roads().position(work.depot()).isPresent());
        json.writeNumberField("depot", work.depot().index());
        json.writeStringField("rules", RouteInstance.rules(work));
        Reports.writeTexts(
                json,
                "names",
                all.stream()
                        .map(stop -> stop.name().isEmpty() ? stop.toString() : stop.name())
                        .toList());
    }

    @Override
    public void writeState(Assignment state, JsonGenerator json) throws IOException {
        Plan plan = routing.plan(state);
        json.writeStartObject();
        json.writeArrayFieldStart("routes");
        for (Plan.Trip trip : plan.trips()) {
            int[] stops = trip.stops().stream().mapToInt(Stop::index).toArray();
            json.writeStartObject();
            json.writeFieldName("stops");
            json.writeArray(stops, 0, stops.length);
            Reports.writeNumber(json, "distance", Plan.tidy(trip.distance()));
            Reports.writeNumber(json, "load", Plan.tidy(trip.load()));
            json.writeEndObject();
        }
        json.writeEndArray();
        List<String> faults = RouteInstance.faults(work, plan);
        json.writeNumberField("faultCount", faults.size());
        Reports.writeTexts(
                json, "faults", faults.stream().limit(MOST_FAULTS_LISTED).toList());
        json.writeEndObject();
    }

    @Override
    public String move(Assignment from, Assignment to) {
        Map<Stop, Stop> before = predecessors(from);
        Map<Stop, Stop> after = predecessors(to);
        List<Stop> stops = work.stops();
        return Changes.of(
                stops.size(),
                i -> !Objects.equals(before.get(stops.get(i)), after.get(stops.get(i))),
                i -> "stop " + stops.get(i)
                        + (after.containsKey(stops.get(i)) ? " after " + after.get(stops.get(i)) : " out"));
    }

    private Map<Stop, Stop> predecessors(Assignment state) {
        Map<Stop, Stop> predecessors = new HashMap<>();
        for (Plan.Trip trip : routing.plan(state).trips()) {
            for (int i = 1; i < trip.visits().size(); i++) {
                predecessors.put(
                        trip.visits().get(i).stop(), trip.visits().get(i - 1).stop());
            }
        }
        return predecessors;
    }
}
