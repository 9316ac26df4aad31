package dev.foothill.benchmarks.peers;

import com.google.ortools.Loader;
import com.google.ortools.sat.BoolVar;
import com.google.ortools.sat.CpModel;
import com.google.ortools.sat.CpSolver;
import com.google.ortools.sat.CpSolverStatus;
import com.google.ortools.sat.CumulativeConstraint;
import com.google.ortools.sat.IntVar;
import com.google.ortools.sat.IntervalVar;
import com.google.ortools.sat.LinearExpr;
import com.google.ortools.sat.LinearExprBuilder;
import com.google.ortools.sat.Literal;
import dev.foothill.examples.schedule.Plan;
import dev.foothill.examples.schedule.Task;
import dev.foothill.examples.schedule.Workload;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** Shops and projects for CP-SAT with one worker, as intervals under no-overlap and cumulative constraints. */
final class CpSatSchedules {
    private final Workload workload;
    private final CpModel model = new CpModel();
    private final List<IntVar> starts = new ArrayList<>();
    private final List<IntervalVar> intervals = new ArrayList<>();
    private final List<Map<Integer, Literal>> choices = new ArrayList<>();
    private final Map<Integer, List<IntervalVar>> onMachine = new TreeMap<>();

    private CpSatSchedules(Workload workload) {
        this.workload = workload;
        long horizon = workload.tasks().stream()
                .mapToLong(task -> Collections.max(task.durations().values()))
                .sum();
        workload.tasks().forEach(task -> add(task, horizon));
        IntVar makespan = model.newIntVar(0, horizon, "");
        for (Task task : workload.tasks()) {
            LinearExpr end = intervals.get(task.index()).getEndExpr();
            task.successors().forEach(next -> model.addLessOrEqual(end, starts.get(next)));
            if (task.successors().isEmpty()) {
                model.addLessOrEqual(end, makespan);
            }
        }
        onMachine.remove(Task.NO_MACHINE);
        onMachine.values().forEach(model::addNoOverlap);
        for (int resource = 0; resource < workload.capacities().size(); resource++) {
            CumulativeConstraint limit =
                    model.addCumulative(workload.capacities().get(resource));
            for (Task task : workload.tasks()) {
                limit.addDemand(intervals.get(task.index()), task.demands().get(resource));
            }
        }
        model.minimize(makespan);
    }

    /** Returns the best plan that it finds in the time, if any. */
    static Optional<Plan> solve(Workload workload, Duration time, long seed) {
        Loader.loadNativeLibraries();
        return new CpSatSchedules(workload).solve(time, seed);
    }

    private void add(Task task, long horizon) {
        IntVar start = model.newIntVar(0, horizon, "");
        starts.add(start);
        Map<Integer, Literal> choice = new TreeMap<>();
        choices.add(choice);
        if (task.durations().size() == 1) {
            IntervalVar interval = model.newFixedSizeIntervalVar(start, task.duration(), "");
            intervals.add(interval);
            choice.put(task.durations().firstKey(), model.trueLiteral());
            onMachine
                    .computeIfAbsent(task.durations().firstKey(), any -> new ArrayList<>())
                    .add(interval);
            return;
        }
        IntVar size = model.newIntVar(
                Collections.min(task.durations().values()),
                Collections.max(task.durations().values()),
                "");
        intervals.add(model.newIntervalVar(start, size, model.newIntVar(0, horizon, ""), ""));
        LinearExprBuilder chosenSize = LinearExpr.newBuilder();
        task.durations().forEach((machine, duration) -> {
            BoolVar chosen = model.newBoolVar("");
            choice.put(machine, chosen);
            chosenSize.addTerm(chosen, duration);
            onMachine
                    .computeIfAbsent(machine, any -> new ArrayList<>())
                    .add(model.newOptionalFixedSizeIntervalVar(start, duration, chosen, ""));
        });
        model.addExactlyOne(choice.values());
        model.addEquality(size, chosenSize);
    }

    private Optional<Plan> solve(Duration time, long seed) {
        var solver = new CpSolver();
        solver.getParameters()
                .setNumWorkers(1)
                .setRandomSeed(Long.hashCode(seed) & Integer.MAX_VALUE)
                .setMaxTimeInSeconds((double) time.toMillis() / 1000);
        CpSolverStatus status = solver.solve(model);
        if (status != CpSolverStatus.OPTIMAL && status != CpSolverStatus.FEASIBLE) {
            return Optional.empty();
        }
        List<Plan.Slot> slots = new ArrayList<>();
        for (Task task : workload.tasks()) {
            choices.get(task.index()).forEach((machine, chosen) -> {
                if (solver.booleanValue(chosen)) {
                    slots.add(new Plan.Slot(task, machine, solver.value(starts.get(task.index()))));
                }
            });
        }
        return Optional.of(new Plan(workload, slots));
    }
}
