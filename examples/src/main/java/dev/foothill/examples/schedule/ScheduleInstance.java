package dev.foothill.examples.schedule;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.foothill.Search;
import dev.foothill.SearchResult;
import dev.foothill.examples.cli.OutputFile;
import dev.foothill.examples.cli.StrategyChoice;
import dev.foothill.examples.schedule.Plan.Slot;
import dev.foothill.examples.watch.Scene;
import dev.foothill.experiments.Table;
import dev.foothill.model.Assignment;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A shop or a project as the command line searches and shows it. */
record ScheduleInstance(
        String name, Scheduling scheduling, @Nullable Path csv) implements Scene.Source<Assignment> {
    private static final int MOST_TASKS_SHOWN = 1000;

    @Override
    public Search<Assignment, ?> search(StrategyChoice strategy) {
        return strategy.search(scheduling.problem());
    }

    @Override
    public boolean isAnswer(SearchResult<Assignment> result) {
        return result.isFeasible();
    }

    @Override
    public Scene<Assignment> scene() {
        return new ScheduleScene(scheduling);
    }

    @Override
    public void print(SearchResult<Assignment> result, PrintWriter out) {
        Plan plan = scheduling.checkedPlan(result);
        if (plan.slots().size() > MOST_TASKS_SHOWN) {
            out.println(plan.slots().size() + " tasks; --json prints the plan, and --csv writes it.");
        } else if (plan.workload().isProject()) {
            plan.slots().stream()
                    .collect(Collectors.groupingBy(
                            Slot::start,
                            TreeMap::new,
                            Collectors.mapping(slot -> " " + slot.task().step(), Collectors.joining())))
                    .forEach((start, activities) -> out.println("At " + start + " start" + activities));
        } else {
            out.println("Each step is job.step@start.");
            plan.byMachine()
                    .forEach((machine, queue) -> out.println("Machine " + machine + ":"
                            + queue.stream()
                                    .map(slot -> " " + slot.task().job() + "."
                                            + slot.task().step() + "@" + slot.start())
                                    .collect(Collectors.joining())));
        }
        out.println(
                result.isFeasible()
                        ? "Makespan " + plan.makespan() + ". All rules are kept."
                        : "NOT FEASIBLE: the orders on the machines contradict those of the jobs; try the default strategy.");
    }

    @Override
    public void writeFields(SearchResult<Assignment> result, JsonGenerator json) throws IOException {
        Plan plan = scheduling.checkedPlan(result);
        json.writeArrayFieldStart("solution");
        for (Slot slot : plan.slots()) {
            if (plan.workload().isProject()) {
                json.writeNumber(slot.start());
            } else {
                writeStep(slot, json);
            }
        }
        json.writeEndArray();
        json.writeBooleanField("feasible", result.isFeasible());
    }

    private static void writeStep(Slot slot, JsonGenerator json) throws IOException {
        if (slot.task().step() == 1) {
            json.writeStartArray();
        }
        json.writeStartObject();
        json.writeNumberField("machine", slot.machine());
        json.writeNumberField("start", slot.start());
        json.writeEndObject();
        if (slot.task().successors().isEmpty()) {
            json.writeEndArray();
        }
    }

    @Override
    public void save(SearchResult<Assignment> result) {
        if (csv == null || !result.isFeasible()) {
            return;
        }
        boolean isProject = scheduling.workload().isProject();
        List<List<?>> rows = new ArrayList<>();
        for (Slot slot : scheduling.plan(result.best()).slots()) {
            Task task = slot.task();
            rows.add(
                    isProject
                            ? List.of(task.step(), slot.start(), slot.end())
                            : List.of(task.job(), task.step(), slot.machine(), slot.start(), slot.end()));
        }
        List<String> columns =
                isProject ? List.of("activity", "start", "end") : List.of("job", "step", "machine", "start", "end");
        OutputFile.write(csv, new Table(name, columns, rows).toCsv());
    }
}
