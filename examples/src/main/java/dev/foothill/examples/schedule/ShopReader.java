package dev.foothill.examples.schedule;

import dev.foothill.examples.cli.InputFile;
import dev.foothill.examples.schedule.Workload.Format;
import dev.foothill.text.Line;
import dev.foothill.text.Tokens;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Reads a job shop in the OR-Library's layout, or a flexible one in Brandimarte's. */
final class ShopReader {
    private static final int MOST_MACHINES = 100_000;
    private static final int END_OF_JOB = -1;
    private static final Pattern NUMBERS = Pattern.compile("[-+]?\\d[\\d.]*+([\\s,;]++[-+\\d]|[\\s,;]*+$)");

    private final Tokens words;
    private final List<Task> tasks = new ArrayList<>();
    private final BitSet used = new BitSet();
    /** The lines of the jobs that have not one step for each machine, and no mark at their end. */
    private final List<Line> irregular = new ArrayList<>();

    private int machines;

    /** Passes over comments, and over any title above the first numbers. */
    ShopReader(InputFile file) {
        List<Line> lines = file.lines().stream()
                .dropWhile(line -> !line.startsWith(NUMBERS))
                .toList();
        if (lines.isEmpty()) {
            throw file.error(
                    "no line gives the numbers of jobs and machines; a shop starts with one such as \"10 5\".");
        }
        words = new InputFile(file.name(), lines).tokens(",;");
    }

    /** Reads a file in both ways. If neither fits, it reports the fault of the way that came further. */
    static Workload readEither(InputFile file) {
        var fixed = new ShopReader(file);
        var flexible = new ShopReader(file);
        Workload asFixed;
        try {
            asFixed = fixed.read(Format.JOBSHOP);
        } catch (IllegalArgumentException noJobShop) {
            try {
                return flexible.read(Format.FLEXIBLE);
            } catch (IllegalArgumentException notFlexible) {
                boolean further = flexible.tasks.size() > fixed.tasks.size()
                        || flexible.words.line().number() > fixed.words.line().number();
                throw new IllegalArgumentException(
                        (further ? notFlexible : noJobShop).getMessage() + " The file was read as --format "
                                + (further ? Format.FLEXIBLE : Format.JOBSHOP) + ".",
                        notFlexible);
            }
        }
        try {
            flexible.read(Format.FLEXIBLE);
        } catch (IllegalArgumentException notFlexible) {
            return asFixed;
        }
        throw new IllegalArgumentException(file.name()
                + ": the numbers fit both a job shop and a flexible one; add --format jobshop or --format flexible.");
    }

    Workload read(Format format) {
        int jobs = words.integer("the number of jobs", 1, Workload.MOST_TASKS);
        machines = words.integer("the number of machines", 1, MOST_MACHINES);
        if (format == Format.FLEXIBLE && words.hasNextOnLine()) {
            words.skipLine(); // The mean number of machines for a step follows from the rest.
        }
        requireEndOfLine("the numbers of jobs and machines");
        for (int job = 1; job <= jobs; job++) {
            add(job, format == Format.FLEXIBLE ? flexibleSteps(job) : fixedSteps(job));
            requireEndOfLine("the last step of job " + job);
        }
        if (words.hasNumber()) {
            words.next("more");
            throw words.error(
                    "there are more than the " + jobs + " jobs that the first line gives; correct that number.");
        }
        if (irregular.size() == 1 && jobs > 1) {
            throw irregular
                    .get(0)
                    .error("only this job has not " + machines
                            + " steps; complete it, or end its line with -1 -1 if that is meant.");
        }
        int first = used.get(0) || (format == Format.JOBSHOP && !used.get(machines)) ? 0 : 1;
        return new Workload(
                List.copyOf(tasks),
                IntStream.range(first, first + machines).boxed().toList(),
                List.of());
    }

    private void requireEndOfLine(String after) {
        if (words.hasNextOnLine()) {
            String rest = words.restOfLine();
            if (!rest.startsWith("#")) {
                throw words.error(Line.quote(rest) + " follows " + after + "; remove it, or correct the counts.");
            }
        }
    }

    private List<SortedMap<Integer, Integer>> fixedSteps(int job) {
        List<SortedMap<Integer, Integer>> steps = new ArrayList<>();
        do {
            int machine = machine(job, steps.isEmpty() ? 0 : END_OF_JOB);
            if (machine == END_OF_JOB) {
                words.integer("the second number of the mark at the end of job " + job, END_OF_JOB, END_OF_JOB);
                return steps;
            }
            steps.add(new TreeMap<>(Map.of(machine, duration(job, true))));
        } while (words.hasNextOnLine() && words.hasNumber());
        if (steps.size() != machines) {
            irregular.add(words.line());
        }
        return steps;
    }

    private List<SortedMap<Integer, Integer>> flexibleSteps(int job) {
        List<SortedMap<Integer, Integer>> steps = new ArrayList<>();
        for (int left = words.integer("the number of steps of job " + job, 1, Workload.MOST_TASKS); left > 0; left--) {
            SortedMap<Integer, Integer> durations = new TreeMap<>();
            for (int choices = words.integer("the number of machines for a step of job " + job, 1, machines);
                    choices > 0;
                    choices--) {
                int machine = machine(job, 0);
                if (durations.put(machine, duration(job, false)) != null) {
                    throw words.error(
                            "a step of job " + job + " lists machine " + machine + " twice; give it one time.");
                }
            }
            steps.add(durations);
        }
        return steps;
    }

    private int machine(int job, int least) {
        int machine = words.integer("a machine of job " + job, least, machines);
        used.set(Math.max(0, machine), machine >= 0 || used.get(0));
        if (used.get(0) && used.get(machines)) {
            throw words.error("the file names both machine 0 and machine " + machines + ", but has only " + machines
                    + "; count them from 0 or from 1.");
        }
        return machine;
    }

    private int duration(int job, boolean onSameLine) {
        if (onSameLine && !words.hasNextOnLine()) {
            throw words.error(
                    "the last machine of job " + job + " has no time; give each job one line of machines and times.");
        }
        return words.integer("a time of job " + job, 0, Workload.LONGEST_TASK);
    }

    private void add(int job, List<SortedMap<Integer, Integer>> steps) {
        if (tasks.size() + steps.size() > Workload.MOST_TASKS) {
            throw words.error("there are more than " + Workload.MOST_TASKS + " steps; split the shop.");
        }
        for (int step = 1; step <= steps.size(); step++) {
            List<Integer> next = step < steps.size() ? List.of(tasks.size() + 1) : List.of();
            tasks.add(new Task(
                    tasks.size(), job, step, Collections.unmodifiableSortedMap(steps.get(step - 1)), List.of(), next));
        }
    }
}
