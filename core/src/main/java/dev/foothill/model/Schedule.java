package dev.foothill.model;

import static java.util.Objects.requireNonNull;

import dev.foothill.convention.Ranges;
import dev.foothill.convention.Words;
import dev.foothill.model.graph.Constraint;
import dev.foothill.model.graph.Node;
import dev.foothill.model.schedule.Times;
import dev.foothill.model.space.ListSpace;
import dev.foothill.model.space.Resources;
import dev.foothill.model.space.Tasks;
import dev.foothill.structs.SeededRandom;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.ToDoubleBiFunction;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Tasks in time. It comes from {@link Model#schedule}. The search chooses the order on each machine and who gets a
 * resource first, and each task starts as early as that allows. Time runs from 0, in any unit.
 *
 * <pre>{@code
 * Schedule<Step> plan = model.schedule(steps, Step::minutes);
 * jobs.forEach(job -> plan.inOrder(job.steps()));
 * plan.oneAtATime(model.lists(machines, steps).allowing(Step::runsOn));
 * model.minimize("makespan", plan.makespan());
 * }</pre>
 *
 * <p>The methods that restrict the tasks change this object and return it. Give it its machines and resources before
 * asking for any time. Orders on the machines that contradict the precedences break the hard rule "deadlock".
 *
 * @param <T> the type of a task
 */
public final class Schedule<T> {
    private static final double LONGEST = 1e15;

    private static final int LONGEST_CYCLE_SHOWN = 20;

    private record Precedence(int first, int then, double delay) {}

    private final Declarations model;
    private final Numbering<T> tasks;
    private final int number;
    private final double[] releases;
    private final double[] deadlines;
    private final List<Precedence> precedences = new ArrayList<>();
    private final List<Resources.Limit> limits = new ArrayList<>();
    /** Gives a task's durations, given the numbers of the machines that may take it. */
    private BiFunction<T, int[], double[]> durations;

    private @Nullable Lists<?, T> machines;
    private @Nullable Lists<?, T> priorities;
    private Tasks.@Nullable Setups setups;
    private @Nullable Node times;

    Schedule(Declarations model, Numbering<T> tasks, ToDoubleFunction<? super T> duration) {
        this.model = model;
        this.tasks = tasks;
        number = model.schedules.size();
        durations = (task, takers) -> new double[] {time(duration.applyAsDouble(task), "duration", task)};
        releases = new double[tasks.size()];
        deadlines = new double[tasks.size()];
        Arrays.fill(deadlines, Double.POSITIVE_INFINITY);
        model.schedules.add(this);
    }

    private static double time(double time, String name, Object task) {
        return Numbering.require(time, value -> value >= 0 && value <= LONGEST, name, task, "from 0 to 1e15") + 0.0;
    }

    /** Lets each of some tasks start only when the one before it has ended. */
    public Schedule<T> inOrder(List<? extends T> sequence) {
        List<T> all = List.copyOf(sequence);
        for (int i = 1; i < all.size(); i++) {
            before(all.get(i - 1), all.get(i));
        }
        return this;
    }

    /** Lets {@code then} start only when {@code first} has ended. {@link Model#problem} refuses a cycle of precedences. */
    public Schedule<T> before(T first, T then) {
        return before(first, then, 0);
    }

    /** Lets {@code then} start no sooner than {@code delay} after the end of {@code first}. */
    public Schedule<T> before(T first, T then, double delay) {
        precedences.add(
                new Precedence(tasks.numberOf(first), tasks.numberOf(then), time(delay, "delay after the end", first)));
        return this;
    }

    /** Lets no task start before its release time. */
    public Schedule<T> releases(ToDoubleFunction<? super T> release) {
        Arrays.setAll(
                releases,
                task -> Math.max(
                        releases[task], time(release.applyAsDouble(tasks.get(task)), "release time", tasks.get(task))));
        return this;
    }

    /** Adds the hard rule "deadline", that each task ends by its own. A task with none has an infinite one. */
    public Schedule<T> deadlines(ToDoubleFunction<? super T> deadline) {
        Arrays.setAll(deadlines, task -> {
            double time = deadline.applyAsDouble(tasks.get(task));
            return Math.min(
                    deadlines[task], time == Double.POSITIVE_INFINITY ? time : time(time, "deadline", tasks.get(task)));
        });
        return this;
    }

    /**
     * Has each task done by the owner of its list, which does one task at a time, in the order of the list. The lists
     * must be of the same tasks in the same order, and leave none out.
     */
    public Schedule<T> oneAtATime(Lists<?, T> lists) {
        model.requireOwn(lists.model, lists);
        if (machines != null || !lists.mayLeaveOut || !lists.items().equals(tasks.objects)) {
            throw new IllegalArgumentException(
                    "A schedule takes one family of lists that no other schedule has, made from the same tasks in the same order; put all machines in one call of model.lists.");
        }
        requireNoTimes("oneAtATime");
        machines = lists;
        lists.mayLeaveOut = false;
        return this;
    }

    /** As {@link #oneAtATime(Lists)}, where a task's duration depends on its machine. It replaces the schedule's own. */
    public <M> Schedule<T> oneAtATime(Lists<M, T> lists, ToDoubleBiFunction<? super T, ? super M> duration) {
        requireNonNull(duration, "duration");
        oneAtATime(lists);
        durations = (task, takers) -> Arrays.stream(takers)
                .mapToDouble(machine -> time(duration.applyAsDouble(task, lists.owners.get(machine)), "duration", task))
                .toArray();
        return this;
    }

    /**
     * Gives the time that a machine needs between a task and its next. A set-up uses no resource, and may be made while
     * the next task still waits for its predecessors. The function is called during the search.
     */
    public Schedule<T> setups(ToDoubleBiFunction<? super T, ? super T> setup) {
        requireNonNull(setup, "setup");
        if (setups != null) {
            throw new IllegalStateException("The schedule has set-up times already; give all of them in one function.");
        }
        setups = (task, next) -> {
            double time = setup.applyAsDouble(tasks.get(task), tasks.get(next));
            return time >= 0 && time <= LONGEST
                    ? time
                    : time(time, "set-up time", List.of(tasks.get(task), tasks.get(next)));
        };
        return this;
    }

    /** Adds a resource: the demands of the tasks that run at one time add up to at most {@code capacity}. */
    public Schedule<T> limit(String resource, ToIntFunction<? super T> demand, int capacity) {
        Ranges.atLeast(0, "capacity of \"" + resource + "\"", capacity);
        int[] demands = tasks.objects.stream().mapToInt(demand).toArray();
        for (int task = 0; task < demands.length; task++) {
            if (demands[task] < 0 || demands[task] > capacity) {
                throw new IllegalArgumentException(Words.state(tasks.get(task)) + " needs " + demands[task] + " of \""
                        + resource + "\", which has " + capacity + "; a demand must be from 0 to the capacity.");
            }
        }
        if (priorities == null) {
            requireNoTimes("limit");
            addPriorities();
        }
        limits.add(new Resources.Limit(capacity, demands));
        return this;
    }

    private void addPriorities() {
        priorities = new Lists<>(model, new Numbering<>(List.of("priorities"), "owners"), tasks);
        priorities.mayLeaveOut = false;
    }

    private void requireNoTimes(String method) {
        if (times != null) {
            throw new IllegalStateException("The schedule's times are in use already; call " + method
                    + " before makespan, start, end and problem.");
        }
    }

    /** Returns the time at which the last task ends. */
    public Expression makespan() {
        return new Expression(model, times(), Times.MAKESPAN, null);
    }

    /** Returns the time at which a task starts. */
    public Expression start(T task) {
        return new Expression(model, times(), Times.startOf(tasks.numberOf(task)), task);
    }

    /** Returns the time at which a task ends. */
    public Expression end(T task) {
        return new Expression(model, times(), Times.startOf(tasks.numberOf(task)) + 1, task);
    }

    /** Returns the start of each task. */
    public Expressions<T> starts() {
        return new Expressions<>(model, tasks.toMap(task -> start(tasks.get(task))));
    }

    /** Returns the end of each task. */
    public Expressions<T> ends() {
        return new Expressions<>(model, tasks.toMap(task -> end(tasks.get(task))));
    }

    /** Returns the node of all times, whose inputs are settled from then on. */
    Node times() {
        if (times == null) {
            if (machines == null && priorities == null) {
                addPriorities();
            }
            int[] lists = Stream.of(machines, priorities)
                    .filter(Objects::nonNull)
                    .flatMapToInt(family -> Arrays.stream(family.lists))
                    .toArray();
            times = Node.onLists(new Times(number, tasks.size()), lists);
        }
        return times;
    }

    Stream<Constraint> ownRules() {
        return Stream.concat(
                Stream.ofNullable(machines)
                        .map(any ->
                                new Constraint("deadlock", Constraint.Role.HARD, 0, 1, times(), Times.DEADLOCKS, null)),
                tasks.numbers()
                        .filter(task -> Double.isFinite(deadlines[task]))
                        .mapToObj(task -> new Constraint(
                                "deadline",
                                Constraint.Role.HARD,
                                0,
                                1,
                                end(tasks.get(task)).atMost(deadlines[task]).node,
                                0,
                                tasks.get(task))));
    }

    /** Takes the model's families of lists in the form in which they are searched. */
    Tasks toTasks(List<ListSpace> families) {
        if (setups != null && machines == null) {
            throw new IllegalStateException("The schedule has set-up times but no machines; call oneAtATime.");
        }
        int[] firsts = precedences.stream().mapToInt(Precedence::first).toArray();
        int[] thens = precedences.stream().mapToInt(Precedence::then).toArray();
        double[] delays = precedences.stream().mapToDouble(Precedence::delay).toArray();
        var predecessors = Tasks.Arcs.of(tasks.size(), thens, firsts, delays);
        var successors = Tasks.Arcs.of(tasks.size(), firsts, thens, delays);
        int[] order = successors.drawOrder(new SeededRandom(0));
        if (order.length < tasks.size()) {
            throw cycle(predecessors, order);
        }
        int family = machines == null ? -1 : machines.family;
        double[][] lengths = new double[tasks.size()][];
        Arrays.setAll(
                lengths,
                task -> durations.apply(
                        tasks.get(task),
                        family < 0 ? new int[0] : families.get(family).takersOf(task)));
        return new Tasks(
                lengths,
                releases.clone(),
                deadlines.clone(),
                predecessors,
                successors,
                order,
                family,
                setups,
                priorities == null ? -1 : priorities.family,
                Resources.of(limits, tasks.size()));
    }

    /** Each task that could not be ordered waits for another such task, so going back from one must come round. */
    private IllegalArgumentException cycle(Tasks.Arcs predecessors, int[] ordered) {
        var isOrdered = new BitSet();
        Arrays.stream(ordered).forEach(isOrdered::set);
        Set<Integer> seen = new LinkedHashSet<>();
        int task = isOrdered.nextClearBit(0);
        while (seen.add(task)) {
            task = Arrays.stream(
                            predecessors.tasks(),
                            predecessors.begins()[task],
                            predecessors.begins()[task + 1])
                    .filter(other -> !isOrdered.get(other))
                    .findFirst()
                    .orElseThrow();
        }
        List<Integer> back = new ArrayList<>(seen);
        List<Integer> cycle = back.subList(back.indexOf(task), back.size());
        Collections.reverse(cycle);
        return new IllegalArgumentException("The precedences form a cycle: " + Words.state(tasks.get(task)) + " before "
                + cycle.stream()
                        .limit(LONGEST_CYCLE_SHOWN)
                        .map(other -> Words.state(tasks.get(other)))
                        .collect(Collectors.joining(" before "))
                + (cycle.size() > LONGEST_CYCLE_SHOWN ? " and so on, " + cycle.size() + " tasks in all" : "")
                + "; remove one of them.");
    }
}
