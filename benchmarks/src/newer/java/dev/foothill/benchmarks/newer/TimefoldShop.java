package dev.foothill.benchmarks.newer;

import static ai.timefold.solver.core.api.score.stream.ConstraintCollectors.max;

import ai.timefold.solver.core.api.domain.entity.PlanningEntity;
import ai.timefold.solver.core.api.domain.solution.PlanningEntityCollectionProperty;
import ai.timefold.solver.core.api.domain.solution.PlanningScore;
import ai.timefold.solver.core.api.domain.solution.PlanningSolution;
import ai.timefold.solver.core.api.domain.valuerange.ValueRangeProvider;
import ai.timefold.solver.core.api.domain.variable.InverseRelationShadowVariable;
import ai.timefold.solver.core.api.domain.variable.PlanningListVariable;
import ai.timefold.solver.core.api.domain.variable.PreviousElementShadowVariable;
import ai.timefold.solver.core.api.domain.variable.ShadowSources;
import ai.timefold.solver.core.api.domain.variable.ShadowVariable;
import ai.timefold.solver.core.api.domain.variable.ShadowVariablesInconsistent;
import ai.timefold.solver.core.api.score.HardMediumSoftScore;
import ai.timefold.solver.core.api.score.stream.Constraint;
import ai.timefold.solver.core.api.score.stream.ConstraintFactory;
import ai.timefold.solver.core.api.score.stream.ConstraintProvider;
import ai.timefold.solver.core.api.solver.SolverFactory;
import ai.timefold.solver.core.config.localsearch.LocalSearchPhaseConfig;
import ai.timefold.solver.core.config.localsearch.decider.acceptor.LocalSearchAcceptorConfig;
import ai.timefold.solver.core.config.localsearch.decider.forager.LocalSearchForagerConfig;
import ai.timefold.solver.core.config.solver.EnvironmentMode;
import ai.timefold.solver.core.config.solver.SolverConfig;
import dev.foothill.examples.schedule.Plan;
import dev.foothill.examples.schedule.Task;
import dev.foothill.examples.schedule.Workload;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** A shop as Timefold's planning solution: a list for each machine, and each step's end as a shadow variable. */
@PlanningSolution
public class TimefoldShop {
    /** Of two temperatures and the default search, this did best on ta21. */
    private static final String TEMPERATURE = "0hard/2medium/60000soft";

    @PlanningEntityCollectionProperty
    public List<Machine> machines = new ArrayList<>();

    @PlanningEntityCollectionProperty
    public List<Step> steps = new ArrayList<>();

    @PlanningScore
    public @Nullable HardMediumSoftScore score;

    /** Returns the best plan that annealing finds in the time, if any. */
    static Optional<Plan> solve(Workload workload, Duration time, long seed) {
        var shop = new TimefoldShop();
        for (Task task : workload.tasks()) {
            var step = new Step();
            step.task = task;
            step.earlier = task.step() == 1 ? null : shop.steps.getLast();
            shop.steps.add(step);
        }
        for (int number : workload.machines()) {
            var machine = new Machine();
            machine.number = number;
            machine.possible =
                    shop.steps.stream().filter(step -> step.task.runsOn(number)).toList();
            shop.machines.add(machine);
        }
        shop.dispatch();
        var config = new SolverConfig()
                .withSolutionClass(TimefoldShop.class)
                .withEntityClasses(Machine.class, Step.class)
                .withConstraintProviderClass(Rules.class)
                .withEnvironmentMode(EnvironmentMode.NO_ASSERT)
                .withRandomSeed(seed)
                .withTerminationSpentLimit(time)
                .withPhases(new LocalSearchPhaseConfig()
                        .withAcceptorConfig(
                                new LocalSearchAcceptorConfig().withSimulatedAnnealingStartingTemperature(TEMPERATURE))
                        .withForagerConfig(new LocalSearchForagerConfig().withAcceptedCountLimit(1)));
        List<Plan.Slot> slots = new ArrayList<>();
        for (Step step :
                SolverFactory.<TimefoldShop>create(config).buildSolver().solve(shop).steps) {
            if (step.machine == null || step.end == null) {
                return Optional.empty();
            }
            slots.add(new Plan.Slot(
                    step.task, step.machine.number, step.end - step.task.durationOn(step.machine.number)));
        }
        return Optional.of(new Plan(workload, slots));
    }

    /** Queues all first steps, then all second ones, each where it ends soonest. Timefold's own start is far longer. */
    private void dispatch() {
        Map<Object, Long> freeAt = new HashMap<>();
        for (Step step : steps.stream()
                .sorted(Comparator.comparingInt(step -> step.task.step()))
                .toList()) {
            ToLongFunction<Machine> end =
                    machine -> Math.max(freeAt.getOrDefault(machine, 0L), freeAt.getOrDefault(step.task.job(), 0L))
                            + step.task.durationOn(machine.number);
            Machine best = machines.stream()
                    .filter(machine -> step.task.runsOn(machine.number))
                    .min(Comparator.comparingLong(end))
                    .orElseThrow();
            long time = end.applyAsLong(best);
            freeAt.put(best, time);
            freeAt.put(step.task.job(), time);
            best.queue.add(step);
        }
    }

    /** A machine with its queue. */
    @PlanningEntity
    public static class Machine {
        public int number;

        @ValueRangeProvider
        public List<Step> possible = List.of();

        @PlanningListVariable
        public List<Step> queue = new ArrayList<>();
    }

    /** A step of a job. */
    @PlanningEntity
    @SuppressWarnings("NullAway.Init")
    public static class Step {
        public Task task;
        public @Nullable Step earlier;

        @InverseRelationShadowVariable(sourceVariableName = "queue")
        public @Nullable Machine machine;

        @PreviousElementShadowVariable(sourceVariableName = "queue")
        public @Nullable Step previous;

        @ShadowVariable(supplierName = "computeEnd")
        public @Nullable Long end;

        @ShadowVariablesInconsistent
        public boolean inCycle;

        @ShadowSources({"machine", "previous.end", "earlier.end"})
        public @Nullable Long computeEnd() {
            return machine == null ? null : Math.max(endOf(previous), endOf(earlier)) + task.durationOn(machine.number);
        }

        static long endOf(@Nullable Step step) {
            return step == null || step.end == null ? 0 : step.end;
        }
    }

    /** Cycles come first, then the makespan. The jobs' squared ends give the search a slope where that is flat. */
    public static final class Rules implements ConstraintProvider {
        @Override
        public Constraint[] defineConstraints(ConstraintFactory factory) {
            return new Constraint[] {
                factory.forEachUnfiltered(Step.class)
                        .filter(step -> step.inCycle)
                        .penalize(HardMediumSoftScore.ONE_HARD)
                        .asConstraint("cycle"),
                factory.forEach(Step.class)
                        .filter(step -> step.task.successors().isEmpty())
                        .groupBy(max(Step::endOf))
                        .penalize(HardMediumSoftScore.ONE_MEDIUM, end -> end)
                        .asConstraint("makespan"),
                factory.forEach(Step.class)
                        .filter(step -> step.task.successors().isEmpty())
                        .penalize(HardMediumSoftScore.ONE_SOFT, step -> Step.endOf(step) * Step.endOf(step))
                        .asConstraint("ends")
            };
        }
    }
}
