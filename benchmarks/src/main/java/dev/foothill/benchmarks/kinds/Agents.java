package dev.foothill.benchmarks.kinds;

import dev.foothill.model.Model;
import dev.foothill.model.Rule;
import dev.foothill.model.Variables;
import dev.foothill.vector.Vectors;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;

/** Generalised assignment: the cheapest way to give each job to an agent, within the agents' hours. */
final class Agents {
    private final int[][] hours;
    private final int[][] price;
    private final int[] capacity;
    private double optimum;

    /**
     * Gives each agent a rate for an hour. Counting the hours at these rates, no agent does a job for less than its
     * planted one, and the planted jobs fill every agent exactly; by Lagrangian duality no plan is cheaper.
     */
    Agents(int jobs, int agents, Random random) {
        hours = new int[agents][];
        Arrays.setAll(hours, agent -> random.ints(jobs, 5, 40).toArray());
        price = new int[agents][jobs];
        capacity = new int[agents];
        int[] rate = random.ints(agents, 1, 4).toArray();
        for (int job = 0; job < jobs; job++) {
            int planted = random.nextInt(agents);
            for (int agent = 0; agent < agents; agent++) {
                price[agent][job] = 130 - rate[agent] * hours[agent][job] + (agent == planted ? 0 : random.nextInt(40));
            }
            capacity[planted] += hours[planted][job];
            optimum += price[planted][job];
        }
    }

    Instance asVector() {
        var problem = Vectors.integers(hours[0].length, 0, capacity.length - 1)
                .minimize(plan -> {
                    int sum = 0;
                    for (int job = 0; job < plan.size(); job++) {
                        sum += price[plan.get(job)][job];
                    }
                    return sum;
                })
                .withViolation(plan -> {
                    int[] load = new int[capacity.length];
                    for (int job = 0; job < plan.size(); job++) {
                        load[plan.get(job)] += hours[plan.get(job)][job];
                    }
                    int overtime = 0;
                    for (int agent = 0; agent < load.length; agent++) {
                        overtime += Math.max(0, load[agent] - capacity[agent]);
                    }
                    return overtime;
                });
        return new Instance(problem, optimum, greedyPrice());
    }

    Instance asModel() {
        var model = new Model();
        Variables agentOf = model.variables(hours[0].length, capacity.length);
        IntStream.range(0, capacity.length)
                .forEach(agent -> model.hard(
                        "hours",
                        agentOf,
                        Rule.weightedSum(hours[agent], value -> value == agent ? 1 : 0)
                                .atMost(capacity[agent])));
        model.minimize("price", agentOf, Rule.table((job, agent) -> price[agent][job]));
        return new Instance(model.problem(), optimum, greedyPrice());
    }

    /** Gives each job to the agent with room for it whose price, with the hours at a middling rate, is lowest. */
    private double greedyPrice() {
        int[] left = capacity.clone();
        double sum = 0;
        for (int i = 0; i < hours[0].length; i++) {
            int job = i;
            int agent = Orders.lowest(
                    left.length,
                    one -> hours[one][job] <= left[one] ? price[one][job] + 3 * hours[one][job] : Double.MAX_VALUE);
            left[agent] -= hours[agent][job];
            sum += left[agent] < 0 ? Double.POSITIVE_INFINITY : price[agent][job];
        }
        return sum;
    }
}
