package dev.foothill.examples.schedule;

import dev.foothill.SearchResult;
import dev.foothill.model.Assignment;
import dev.foothill.model.Lists;
import dev.foothill.model.Model;
import dev.foothill.model.ModelProblem;
import dev.foothill.model.Schedule;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A shop or a project on the model, with the least makespan as its aim. */
public final class Scheduling {
    private final Workload workload;
    private final Model model = new Model();
    private final Schedule<Task> schedule;
    private final @Nullable Lists<Integer, Task> queues;
    private final ModelProblem problem;

    /** States the rules. */
    public Scheduling(Workload workload) {
        this.workload = workload;
        List<Task> tasks = workload.tasks();
        schedule = model.schedule(tasks, Task::duration);
        tasks.forEach(task -> task.successors().forEach(next -> schedule.before(task, tasks.get(next))));
        queues = workload.isProject()
                ? null
                : model.<Integer, Task>lists(workload.machines(), tasks).allowing(Task::runsOn);
        if (queues != null) {
            schedule.oneAtATime(queues, Task::durationOn);
        }
        IntStream.range(0, workload.capacities().size())
                .forEach(resource -> schedule.limit(
                        "resource " + (resource + 1),
                        task -> task.demands().get(resource),
                        workload.capacities().get(resource)));
        model.minimize("makespan", schedule.makespan());
        problem = model.problem();
    }

    /** Returns the instance. */
    public Workload workload() {
        return workload;
    }

    /** Returns the problem to search. */
    public ModelProblem problem() {
        return problem;
    }

    /** Returns an answer as plain data. */
    public Plan plan(Assignment answer) {
        int[] machineOf = new int[workload.tasks().size()];
        Arrays.fill(machineOf, Task.NO_MACHINE);
        if (queues != null) {
            answer.get(queues).forEach((machine, queue) -> queue.forEach(task -> machineOf[task.index()] = machine));
        }
        List<Plan.Slot> slots = new ArrayList<>();
        answer.get(schedule.starts())
                .forEach((task, start) -> slots.add(new Plan.Slot(task, machineOf[task.index()], start.longValue())));
        return new Plan(workload, List.copyOf(slots));
    }

    /** Returns the plan of a result, and fails if plain code does not confirm its cost and its feasibility. */
    public Plan checkedPlan(SearchResult<Assignment> result) {
        Plan plan = plan(result.best());
        if ((result.isFeasible() && !plan.faults().isEmpty()) || (double) plan.makespan() != result.cost()) {
            throw new IllegalStateException("The model gives a makespan of " + result.cost() + ", but the check finds "
                    + plan.makespan() + " and the faults " + plan.faults() + ".");
        }
        return plan;
    }
}
