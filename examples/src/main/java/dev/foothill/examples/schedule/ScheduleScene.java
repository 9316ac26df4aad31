package dev.foothill.examples.schedule;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.foothill.examples.schedule.Plan.Slot;
import dev.foothill.examples.watch.Changes;
import dev.foothill.examples.watch.Scene;
import dev.foothill.model.Assignment;
import java.io.IOException;
import java.util.List;

/** The plan at each improvement, as a Gantt chart. A state is the machine and the start of each task. */
record ScheduleScene(Scheduling scheduling) implements Scene<Assignment> {
    private static final int MOST_TASKS = 50_000;

    @Override
    public String script() {
        return "schedule";
    }

    @Override
    public Frames frames() {
        return Frames.IMPROVEMENTS;
    }

    @Override
    public int size() {
        return scheduling.workload().tasks().size();
    }

    @Override
    public String costName() {
        return "makespan";
    }

    @Override
    public void requireDrawable() {
        if (size() > MOST_TASKS) {
            throw new IllegalArgumentException(
                    "--html draws up to " + MOST_TASKS + " tasks, and this file has " + size() + "; use --csv for it.");
        }
    }

    @Override
    public void writeSetting(Assignment best, JsonGenerator json) throws IOException {
        write("machines", scheduling.workload().machines(), json);
        write("capacities", scheduling.workload().capacities(), json);
        json.writeArrayFieldStart("tasks");
        for (Task task : scheduling.workload().tasks()) {
            json.writeStartObject();
            json.writeNumberField("job", task.job());
            json.writeNumberField("step", task.step());
            write("demands", task.demands(), json);
            json.writeEndObject();
        }
        json.writeEndArray();
    }

    @Override
    public void writeState(Assignment state, JsonGenerator json) throws IOException {
        json.writeStartArray();
        for (Slot slot : scheduling.plan(state).slots()) {
            json.writeArray(new long[] {slot.machine(), slot.start(), slot.end()}, 0, 3);
        }
        json.writeEndArray();
    }

    private static void write(String field, List<Integer> numbers, JsonGenerator json) throws IOException {
        json.writeFieldName(field);
        json.writeArray(numbers.stream().mapToInt(Integer::intValue).toArray(), 0, numbers.size());
    }

    @Override
    public String move(Assignment from, Assignment to) {
        List<Slot> before = scheduling.plan(from).slots();
        List<Slot> after = scheduling.plan(to).slots();
        return Changes.of(
                size(),
                i -> !before.get(i).equals(after.get(i)),
                i -> after.get(i).task() + " to time " + after.get(i).start());
    }
}
