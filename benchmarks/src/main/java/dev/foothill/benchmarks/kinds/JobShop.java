package dev.foothill.benchmarks.kinds;

import dev.foothill.model.Model;
import dev.foothill.model.Schedule;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** The order of the steps on each machine with which the last job is done soonest. */
final class JobShop {
    private static final int DAY = 1000;

    /** With no more jobs than machines, a job would mostly stay on its machine. */
    private static final int SPARE_JOBS = 5;

    /** A step, with the time at which the planted schedule starts it. */
    private record Step(int machine, int start, int minutes) {}

    private final int machines;
    private final List<List<Step>> jobs = new ArrayList<>();

    /** Cuts one day of each machine into steps, and chains steps that do not overlap into jobs. No schedule is shorter. */
    JobShop(int machines, int stepsEach, Random random) {
        this.machines = machines;
        List<Step> steps = new ArrayList<>();
        for (int machine = 0; machine < machines; machine++) {
            int[] cuts = IntStream.concat(
                            IntStream.of(0, DAY), random.ints(1, DAY).distinct().limit(stepsEach - 1))
                    .sorted()
                    .toArray();
            for (int i = 0; i < stepsEach; i++) {
                steps.add(new Step(machine, cuts[i], cuts[i + 1] - cuts[i]));
            }
        }
        steps.sort(Comparator.comparingInt(Step::start));
        while (jobs.size() < machines + SPARE_JOBS) {
            jobs.add(new ArrayList<>());
        }
        for (Step step : steps) {
            List<List<Step>> free =
                    jobs.stream().filter(job -> endOf(job) <= step.start).toList();
            free.get(random.nextInt(free.size())).add(step);
        }
        jobs.removeIf(List::isEmpty);
    }

    private static int endOf(List<Step> job) {
        return job.isEmpty() ? 0 : job.get(job.size() - 1).start + job.get(job.size() - 1).minutes;
    }

    Instance asSchedule() {
        var model = new Model();
        List<Step> steps = jobs.stream().flatMap(List::stream).toList();
        Schedule<Step> plan = model.schedule(steps, Step::minutes);
        jobs.forEach(plan::inOrder);
        plan.oneAtATime(model.lists(IntStream.range(0, machines).boxed().toList(), steps)
                .allowing((step, machine) -> step.machine == machine));
        model.minimize("makespan", plan.makespan());
        return new Instance(model.problem(), DAY, greedyMakespan(steps.size()));
    }

    /** Always starts the step that can start soonest. */
    private double greedyMakespan(int steps) {
        int[] done = new int[jobs.size()];
        int[] jobFree = new int[jobs.size()];
        int[] machineFree = new int[machines];
        for (int left = steps; left > 0; left--) {
            int job = Orders.lowest(
                    jobs.size(),
                    one -> done[one] == jobs.get(one).size()
                            ? Double.MAX_VALUE
                            : Math.max(jobFree[one], machineFree[jobs.get(one).get(done[one]).machine]));
            Step step = jobs.get(job).get(done[job]++);
            jobFree[job] = Math.max(jobFree[job], machineFree[step.machine]) + step.minutes;
            machineFree[step.machine] = jobFree[job];
        }
        return IntStream.of(machineFree).max().orElseThrow();
    }
}
