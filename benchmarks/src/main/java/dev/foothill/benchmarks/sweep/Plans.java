package dev.foothill.benchmarks.sweep;

import dev.foothill.Search;
import dev.foothill.model.Choice;
import dev.foothill.model.Lists;
import dev.foothill.model.Model;
import dev.foothill.model.ModelProblem;
import dev.foothill.model.Schedule;
import dev.foothill.pareto.Pareto;
import dev.foothill.pareto.TradeOff;
import dev.foothill.vector.Vectors;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The searches of the sweep on objects, lists, schedules and trade-offs, for a given number of jobs. */
final class Plans {
    private static final int JOBS_A_WORKER = 10;
    private static final int JOBS_A_CHAIN = 5;
    private static final int CAPACITY = 700;

    /** Something to do, at a place and in a window of time. */
    private record Job(int number, int minutes, int value, double x, double y) {
        double to(Job other) {
            return Math.hypot(x - other.x, y - other.y);
        }

        int opens() {
            return 10 * value;
        }
    }

    private final List<Job> jobs;
    private final List<Integer> workers;

    private Plans(int size) {
        var random = new Random(size);
        jobs = IntStream.range(0, size)
                .mapToObj(i -> new Job(
                        i,
                        random.nextInt(1, 100),
                        random.nextInt(1, 100),
                        random.nextDouble(100),
                        random.nextDouble(100)))
                .toList();
        workers = IntStream.range(0, 2 + size / JOBS_A_WORKER).boxed().toList();
    }

    static List<Case> of(int size) {
        var plans = new Plans(size);
        Map<String, Consumer<Model>> models = new LinkedHashMap<>();
        models.put("objects", plans::assign);
        models.put("lists", plans::route);
        models.put("lists with a lambda", plans::routeWithLambda);
        models.put("machines", plans::runMachines);
        models.put("crew and due dates", plans::runProject);
        return models.entrySet().stream()
                .flatMap(entry -> {
                    ModelProblem problem = problemOf(entry.getValue());
                    return Cases.general(entry.getKey(), problem, problem.encoding()).stream();
                })
                .toList();
    }

    static List<Case> tradeOffs(int size) {
        var plans = new Plans(size);
        int[] values = plans.jobs.stream().mapToInt(Job::value).toArray();
        int[] minutes = plans.jobs.stream().mapToInt(Job::minutes).toArray();
        var vector = TradeOff.of(Vectors.subsets(size).maximize(chosen -> chosen.dot(values)), "value")
                .minimize("minutes", chosen -> chosen.dot(minutes));
        var objects = TradeOff.of(problemOf(plans::assign), "wages", "fair");
        var lists = TradeOff.of(
                problemOf(model -> model.level(1)
                        .minimize(
                                "longest", plans.route(model).sum(Job::minutes).max())),
                "distance",
                "longest");
        return Stream.of(fronts("ready-made", vector), fronts("objects", objects), fronts("lists", lists))
                .flatMap(List::stream)
                .toList();
    }

    private static <S> List<Case> fronts(String through, TradeOff<S> problem) {
        return List.of(
                new Case("default", through, Search.of(problem)),
                new Case("NSGA-II", through, Search.of(problem).using(Pareto.nsga2())),
                new Case("Pareto local search", through, Search.of(problem).using(Pareto.localSearch())));
    }

    private static ModelProblem problemOf(Consumer<Model> rules) {
        var model = new Model();
        rules.accept(model);
        return model.problem();
    }

    private void assign(Model model) {
        Choice<Job, Integer> worker = model.choose(jobs, workers);
        var load = worker.loads(Job::minutes);
        model.hard("hours", load.atMost(CAPACITY));
        model.minimize("wages", worker.cost((job, who) -> (job.value() + 7 * who) % 50));
        model.level(1).soft("fair", load.unfairness());
    }

    private Lists<Integer, Job> route(Model model) {
        Lists<Integer, Job> tours = model.lists(workers, jobs);
        var travel = tours.travel(worker -> jobs.get(0), job -> job, Job::to);
        model.hard("hours", tours.sum(Job::minutes).atMost(CAPACITY));
        model.hard(
                "on time",
                travel.timeline(Job::minutes)
                        .windows(Job::opens, job -> job.opens() + 400)
                        .lateness());
        model.minimize("distance", travel.length());
        return tours;
    }

    private void routeWithLambda(Model model) {
        model.soft(
                "first job",
                route(model)
                        .each((worker, tour) -> tour.isEmpty() ? 0 : tour.get(0).value()));
    }

    private Schedule<Job> chains(Model model) {
        Schedule<Job> plan = model.schedule(jobs, Job::minutes);
        for (int first = 0; first < jobs.size(); first += JOBS_A_CHAIN) {
            plan.inOrder(jobs.subList(first, Math.min(jobs.size(), first + JOBS_A_CHAIN)));
        }
        return plan;
    }

    private void runMachines(Model model) {
        Schedule<Job> plan = chains(model);
        plan.oneAtATime(model.lists(workers, jobs).allowing((job, machine) -> machine % 2 == job.value() % 2));
        model.minimize("makespan", plan.makespan());
    }

    private void runProject(Model model) {
        Schedule<Job> plan = chains(model);
        plan.limit("crew", job -> 1 + job.value() % 3, workers.size() + 1);
        model.soft("late", plan.ends().atMost(Job::opens));
    }
}
