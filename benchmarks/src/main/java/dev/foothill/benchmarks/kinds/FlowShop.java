package dev.foothill.benchmarks.kinds;

import dev.foothill.Landscape;
import dev.foothill.Problem;
import dev.foothill.vector.Vectors;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The order of jobs that gets all of them through a line of machines soonest. It is judged by a lower bound. */
final class FlowShop {
    private final int[][] minutes;
    private final int machines;

    FlowShop(int jobs, int machines, Random random) {
        this.machines = machines;
        minutes = new int[jobs][];
        Arrays.setAll(minutes, job -> random.ints(machines, 1, 100).toArray());
    }

    Instance asVector() {
        return instance(Vectors.permutations(minutes.length).minimize(order -> makespan(order.size(), order::get)));
    }

    Instance asLambdas() {
        return instance(Problem.sampled(
                random -> Orders.shuffled(minutes.length, random),
                order -> makespan(order.length, i -> order[i]),
                Orders.moves()));
    }

    private Instance instance(Landscape<?> problem) {
        return new Instance(
                problem, IntStream.range(0, machines).map(this::bound).max().orElseThrow(), greedyMakespan());
    }

    private int makespan(int jobs, IntUnaryOperator order) {
        int[] freeAt = new int[machines];
        for (int i = 0; i < jobs; i++) {
            int[] job = minutes[order.applyAsInt(i)];
            for (int machine = 0, ready = 0; machine < machines; machine++) {
                ready = Math.max(ready, freeAt[machine]) + job[machine];
                freeAt[machine] = ready;
            }
        }
        return freeAt[machines - 1];
    }

    /** A machine must wait for some job, do all its work, and see some job through the rest of the line. */
    private int bound(int machine) {
        return work(0, machine).min().orElseThrow()
                + work(machine, machine + 1).sum()
                + work(machine + 1, machines).min().orElseThrow();
    }

    private IntStream work(int from, int to) {
        return Stream.of(minutes).mapToInt(job -> Arrays.stream(job, from, to).sum());
    }

    /** Inserts each job at its best place, the longest first (Nawaz, Enscore and Ham, 1983). */
    private int greedyMakespan() {
        List<Integer> order = new ArrayList<>();
        for (int job :
                Orders.by(minutes.length, one -> -IntStream.of(minutes[one]).sum())) {
            int size = order.size() + 1;
            order.add(
                    Orders.lowest(size, at -> makespan(size, i -> i == at ? job : order.get(i < at ? i : i - 1))), job);
        }
        return makespan(order.size(), order::get);
    }
}
