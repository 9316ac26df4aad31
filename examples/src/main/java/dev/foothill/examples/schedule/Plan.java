package dev.foothill.examples.schedule;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** When and where each task is done. It checks itself in plain code that shares nothing with the model. */
public record Plan(Workload workload, List<Slot> slots) {
    /** A task with its machine and its start. */
    public record Slot(Task task, int machine, long start) {
        /** Returns the time at which the task ends. */
        public long end() {
            return start + task.durationOn(machine);
        }
    }

    /** Returns the time at which the last task ends. */
    public long makespan() {
        return slots.stream().mapToLong(Slot::end).max().orElse(0);
    }

    /** Returns in words each way in which the plan breaks the rules. */
    public List<String> faults() {
        if (!slots.stream().map(Slot::task).toList().equals(workload.tasks())) {
            return List.of("the plan does not hold each task once");
        }
        List<String> faults = new ArrayList<>();
        for (Slot slot : slots) {
            if (!slot.task.runsOn(slot.machine)) {
                return List.of(slot.task + " cannot run on machine " + slot.machine);
            }
            if (slot.start < 0) {
                faults.add(slot.task + " starts before 0");
            }
            for (int next : slot.task.successors()) {
                if (slots.get(next).start < slot.end()) {
                    faults.add(slots.get(next).task + " starts before " + slot.task + " ends");
                }
            }
        }
        byMachine().forEach((machine, queue) -> {
            for (int i = 1; i < queue.size(); i++) {
                if (queue.get(i).start < queue.get(i - 1).end()) {
                    faults.add(queue.get(i - 1).task + " and " + queue.get(i).task + " overlap on machine " + machine);
                }
            }
        });
        for (int resource = 0; resource < workload.capacities().size(); resource++) {
            for (var use : use(resource).entrySet()) {
                if (use.getValue() > workload.capacities().get(resource)) {
                    faults.add("resource " + (resource + 1) + " is overloaded at time " + use.getKey());
                }
            }
        }
        return faults;
    }

    /** Returns the tasks of each machine that has any, in the order of time. */
    SortedMap<Integer, List<Slot>> byMachine() {
        return slots.stream()
                .filter(slot -> slot.machine != Task.NO_MACHINE)
                .sorted(Comparator.comparingLong(Slot::start).thenComparingLong(Slot::end))
                .collect(Collectors.groupingBy(Slot::machine, TreeMap::new, Collectors.toList()));
    }

    /** Returns how much of a resource is in use from each time on at which a task starts or ends. */
    private SortedMap<Long, Long> use(int resource) {
        SortedMap<Long, Long> use = new TreeMap<>();
        for (Slot slot : slots) {
            long demand = slot.task.demands().get(resource);
            use.merge(slot.start, demand, Long::sum);
            use.merge(slot.end(), -demand, Long::sum);
        }
        long inUse = 0;
        for (var change : use.entrySet()) {
            inUse += change.getValue();
            change.setValue(inUse);
        }
        return use;
    }
}
