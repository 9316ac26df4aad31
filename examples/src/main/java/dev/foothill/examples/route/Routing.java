package dev.foothill.examples.route;

import dev.foothill.model.Assignment;
import dev.foothill.model.Lists;
import dev.foothill.model.Model;
import dev.foothill.model.ModelProblem;
import java.util.List;
import java.util.stream.IntStream;

/** The rules of routing as a model. A vehicle is its number, since all are alike. */
public final class Routing {
    private final Deliveries work;
    private final Lists<Integer, Stop> routes;
    private final ModelProblem problem;

    /** States the model. */
    public Routing(Deliveries work) {
        this.work = work;
        Fleet fleet = work.fleet();
        Stop depot = work.depot();
        List<Integer> vans = IntStream.range(0, work.usefulVehicles()).boxed().toList();

        var model = new Model();
        routes = model.lists(vans, work.stops());
        work.shipments().forEach(shipment -> routes.pair(shipment.pickup(), shipment.delivery()));
        var load = work.shipments().isEmpty() ? routes.sum(Stop::demand) : routes.peak(Stop::demand);
        model.hard("capacity", load.atMost(fleet.capacity()));
        var roads = routes.travel(van -> depot, stop -> stop, work::distance);
        model.minimize("distance", roads.length());
        model.soft("prizes", routes.optional(Stop::prize));
        if (work.hasWindows()) {
            var times = fleet.pace() == 1 ? roads : routes.travel(van -> depot, stop -> stop, work::travelTime);
            var timeline = times.timeline(Stop::service).shifts(van -> depot.opens(), van -> depot.closes());
            model.hard("on time", timeline.windows(Stop::opens, Stop::closes).lateness());
        }
        if (fleet.fewestFirst()) {
            model.level(-1).soft("vehicles", routes.used());
        }
        problem = model.problem();
    }

    /** Returns what is routed. */
    public Deliveries work() {
        return work;
    }

    /** Returns the problem to search. */
    public ModelProblem problem() {
        return problem;
    }

    /** Returns the routes of an answer, checked by plain code. */
    public Plan plan(Assignment answer) {
        return Plan.of(work, List.copyOf(answer.get(routes).values()));
    }
}
