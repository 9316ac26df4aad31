package dev.foothill.examples.route;

import static dev.foothill.examples.route.Plan.shown;
import static dev.foothill.examples.route.Plan.tidy;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.foothill.Search;
import dev.foothill.SearchResult;
import dev.foothill.examples.cli.OutputFile;
import dev.foothill.examples.cli.Reports;
import dev.foothill.examples.cli.StrategyChoice;
import dev.foothill.examples.route.Plan.Trip;
import dev.foothill.examples.route.Plan.Visit;
import dev.foothill.examples.watch.Scene;
import dev.foothill.experiments.Table;
import dev.foothill.model.Assignment;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Deliveries as the command line searches and shows them. All that it reports comes from the {@link Plan}. */
record RouteInstance(String name, Routing routing, @Nullable Path csvFile) implements Scene.Source<Assignment> {
    private static final int MOST_STOPS_SHOWN = 1000;

    @Override
    public Search<Assignment, ?> search(StrategyChoice strategy) {
        return strategy.search(routing.problem());
    }

    @Override
    public boolean isAnswer(SearchResult<Assignment> result) {
        return checked(result).isFeasible();
    }

    @Override
    public double cost(SearchResult<Assignment> result) {
        return checked(result).cost();
    }

    @Override
    public Scene<Assignment> scene() {
        return new RouteScene(routing, routing.work());
    }

    private Plan checked(SearchResult<Assignment> result) {
        return routing.plan(result.best());
    }

    @Override
    public void print(SearchResult<Assignment> result, PrintWriter out) {
        Deliveries work = routing.work();
        Plan plan = checked(result);
        out.println(name + ": " + work.stops().size() + " stops; " + rules(work));
        if (work.stops().size() <= MOST_STOPS_SHOWN) {
            for (int i = 0; i < plan.trips().size(); i++) {
                Trip trip = plan.trips().get(i);
                out.println("route " + (i + 1) + " (distance " + shown(trip.distance()) + ", load " + shown(trip.load())
                        + "): " + listed(trip.stops()));
            }
        } else {
            out.println("--csv FILE and --json give the routes.");
        }
        out.println("routes " + plan.trips().size() + ", distance " + shown(plan.distance()));
        List<Stop> skipped = plan.leftOut().stream().filter(Stop::isOptional).toList();
        if (!skipped.isEmpty()) {
            out.println("optional stops left out, with prizes of " + shown(plan.cost() - plan.distance()) + ": "
                    + listed(skipped));
        }
        Reports.printFaults(faults(work, plan), out);
    }

    /** Says what was read, so that a column with an unknown name does not go unnoticed. */
    static String rules(Deliveries work) {
        Fleet fleet = work.fleet();
        return (fleet.capacity() < Stop.UNLIMITED ? "capacity " + shown(fleet.capacity()) : "any load")
                + (fleet.vehicles() == Fleet.ANY_NUMBER
                        ? ", any number of vehicles"
                        : ", vehicles up to " + fleet.vehicles())
                + (fleet.fewestFirst() ? " and as few as possible" : "")
                + (work.hasWindows() ? ", time windows at a speed of " + shown(60 / fleet.pace()) : ", no time windows")
                + "; distances are " + work.roads().rounding().inWords;
    }

    private static String listed(List<Stop> stops) {
        return stops.stream().limit(MOST_STOPS_SHOWN).map(Stop::toString).collect(Collectors.joining(", "))
                + (stops.size() > MOST_STOPS_SHOWN ? ", ..." : "");
    }

    /** Returns the broken rules, and the stops that are left over, each with the likely cause. */
    static List<String> faults(Deliveries work, Plan plan) {
        Map<Stop, List<Stop>> pairs = new HashMap<>();
        for (Shipment shipment : work.shipments()) {
            List<Stop> both = List.of(shipment.pickup(), shipment.delivery());
            both.forEach(stop -> pairs.put(stop, both));
        }
        List<String> faults = new ArrayList<>(plan.faults());
        for (Stop stop : plan.unserved()) {
            faults.add("stop " + stop + " is left over: "
                    + work.obstacle(pairs.getOrDefault(stop, List.of(stop)))
                            .orElse("no room was found on the routes; allow more vehicles, or a longer --time"));
        }
        return faults;
    }

    @Override
    public void writeFields(SearchResult<Assignment> result, JsonGenerator json) throws IOException {
        Plan plan = checked(result);
        json.writeArrayFieldStart("solution");
        for (Trip trip : plan.trips()) {
            writeNumbers(trip.stops(), json);
        }
        json.writeEndArray();
        json.writeBooleanField("feasible", plan.isFeasible());
        json.writeNumberField("vehicles", plan.trips().size());
        Reports.writeNumber(json, "distance", plan.distance());
        json.writeStringField("distances", routing.work().roads().rounding().toString());
        json.writeFieldName("leftOut");
        writeNumbers(plan.leftOut(), json);
        Reports.writeTexts(json, "broken", faults(routing.work(), plan));
    }

    private static void writeNumbers(List<Stop> stops, JsonGenerator json) throws IOException {
        json.writeArray(stops.stream().mapToInt(Stop::number).toArray(), 0, stops.size());
    }

    @Override
    public void save(SearchResult<Assignment> result) {
        if (csvFile == null) {
            return;
        }
        Plan plan = checked(result);
        List<List<?>> rows = new ArrayList<>();
        for (int route = 0; route < plan.trips().size(); route++) {
            int position = 0;
            for (Visit visit : plan.trips().get(route).visits()) {
                rows.add(List.of(
                        route + 1,
                        position++,
                        visit.stop().number(),
                        visit.stop().name(),
                        tidy(visit.distance()),
                        time(visit.arrival()),
                        time(visit.start()),
                        tidy(visit.load())));
            }
        }
        plan.leftOut().forEach(stop -> rows.add(List.of("left out", "", stop.number(), stop.name(), "", "", "", "")));
        OutputFile.write(
                csvFile,
                new Table(
                                name,
                                List.of("route", "position", "stop", "name", "distance", "arrival", "start", "load"),
                                rows)
                        .toCsv());
    }

    /** Returns a time as the file writes its own. */
    private Object time(double minutes) {
        long seconds = Math.round(60 * minutes);
        return routing.work().byClock()
                ? String.format(Locale.ROOT, "%02d:%02d:%02d", seconds / 3600, seconds / 60 % 60, seconds % 60)
                : tidy(minutes);
    }
}
