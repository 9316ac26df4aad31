package dev.foothill.benchmarks.kinds;

import dev.foothill.NeighborSampler;
import dev.foothill.Problem;
import dev.foothill.model.Model;
import java.util.Random;
import java.util.stream.IntStream;

/** The way to share out jobs among equal machines so that the last is done soonest. */
final class Machines {
    private static final int DAY = 10_000;

    private final int machines;
    private final int[] minutes;

    /** Cuts one day of each machine into jobs, so that no plan is shorter than a day. */
    Machines(int machines, int jobsEach, Random random) {
        this.machines = machines;
        minutes = IntStream.range(0, machines)
                .flatMap(machine -> {
                    int[] cuts = IntStream.concat(IntStream.of(0, DAY), random.ints(jobsEach - 1, 1, DAY))
                            .sorted()
                            .toArray();
                    return IntStream.range(0, jobsEach).map(job -> cuts[job + 1] - cuts[job]);
                })
                .toArray();
    }

    Instance asLambdas() {
        NeighborSampler<int[]> move = (plan, random) -> {
            int[] next = plan.clone();
            next[random.nextInt(next.length)] = random.nextInt(machines);
            return next;
        };
        var problem = Problem.sampled(
                random -> random.ints(minutes.length, 0, machines).toArray(),
                this::makespan,
                move.or(Orders.swaps(), 0.5));
        return new Instance(problem, DAY, greedyMakespan());
    }

    Instance asModel() {
        var model = new Model();
        var machine = model.choose(
                IntStream.range(0, minutes.length).boxed().toList(),
                IntStream.range(0, machines).boxed().toList());
        model.minimize("makespan", machine.loads(job -> minutes[job]).max());
        return new Instance(model.problem(), DAY, greedyMakespan());
    }

    private double makespan(int[] plan) {
        int[] loads = new int[machines];
        int longest = 0;
        for (int job = 0; job < plan.length; job++) {
            loads[plan[job]] += minutes[job];
            longest = Math.max(longest, loads[plan[job]]);
        }
        return longest;
    }

    /** Gives each job, the longest first, to the machine with the least work. */
    private double greedyMakespan() {
        int[] loads = new int[machines];
        for (int job : Orders.by(minutes.length, one -> -minutes[one])) {
            loads[Orders.lowest(machines, machine -> loads[machine])] += minutes[job];
        }
        return IntStream.of(loads).max().orElseThrow();
    }
}
