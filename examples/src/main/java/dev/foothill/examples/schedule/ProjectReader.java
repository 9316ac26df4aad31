package dev.foothill.examples.schedule;

import dev.foothill.examples.cli.InputFile;
import dev.foothill.text.Line;
import dev.foothill.text.Tokens;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** Reads a project in PSPLIB's layout, with one mode for each activity and renewable resources. */
final class ProjectReader {
    private static final Pattern PRECEDENCES = heading("PRECEDENCE\\s*RELATIONS");
    private static final Pattern REQUESTS = heading("REQUESTS\\s*/\\s*DURATIONS");
    private static final Pattern CAPACITIES = heading("RESOURCE\\s*AVAILABILITIES");
    private static final Pattern INFORMATION = heading("PROJECT\\s*INFORMATION");
    private static final Pattern SECTION_END = heading("(\\*|PRECEDENCE|REQUESTS|RESOURCE)");
    private static final Pattern OTHER_RESOURCES = heading("-\\s*(nonrenewable|doubly constrained)\\s*:\\s*[1-9]");
    private static final Pattern ROW = Pattern.compile("[-+]?\\d");

    private ProjectReader() {}

    private static Pattern heading(String regex) {
        return Pattern.compile(regex, Pattern.CASE_INSENSITIVE);
    }

    static boolean recognizes(InputFile file) {
        return file.lines().stream().anyMatch(line -> line.startsWith(PRECEDENCES) || line.startsWith(INFORMATION));
    }

    static Workload read(InputFile file) {
        refuseOtherKinds(file);
        List<List<Integer>> successors = successors(section(file, PRECEDENCES, "PRECEDENCE RELATIONS"));
        List<Line> requests = section(file, REQUESTS, "REQUESTS/DURATIONS");
        List<Integer> capacities =
                numbers(words(section(file, CAPACITIES, "RESOURCEAVAILABILITIES"), file), "a capacity");
        if (requests.size() != successors.size()) {
            throw requests.get(requests.size() - 1)
                    .error("there are durations for " + requests.size() + " activities and precedences for "
                            + successors.size() + "; give each activity one line in both.");
        }
        List<Task> tasks = new ArrayList<>();
        for (Line line : requests) {
            int index = tasks.size();
            Tokens words = activity(line, index);
            var duration =
                    new TreeMap<>(Map.of(Task.NO_MACHINE, words.integer("the duration", 0, Workload.LONGEST_TASK)));
            List<Integer> demands = numbers(words, "a demand");
            if (demands.size() != capacities.size()) {
                throw line.error("the activity has " + demands.size() + " demands for " + capacities.size()
                        + " resources; give one for each.");
            }
            tasks.add(new Task(
                    index, 0, index + 1, Collections.unmodifiableSortedMap(duration), demands, successors.get(index)));
        }
        return new Workload(List.copyOf(tasks), List.of(), capacities);
    }

    private static void refuseOtherKinds(InputFile file) {
        for (Line line : file.lines()) {
            if (line.startsWith(OTHER_RESOURCES)) {
                throw line.error("only renewable resources are supported; take a single-mode (.sm) file.");
            }
        }
        for (Line line : rows(file, INFORMATION)) {
            Tokens words = words(line);
            words.next("the project's number");
            words.next("the number of activities");
            words.integer("the project's release date", 0, 0);
        }
    }

    private static List<List<Integer>> successors(List<Line> lines) {
        List<List<Integer>> all = new ArrayList<>();
        for (Line line : lines) {
            Tokens words = activity(line, all.size());
            int count = words.integer("the number of successors", 0, lines.size());
            List<Integer> successors = new ArrayList<>();
            while (words.hasNumber()) {
                successors.add(words.integer("a successor", 1, lines.size()) - 1);
            }
            if (successors.size() != count) {
                throw line.error("the line announces " + count + " successors and lists " + successors.size()
                        + "; correct one or the other.");
            }
            all.add(List.copyOf(successors));
        }
        return all;
    }

    /** Returns the words of an activity's line that follow its number and its mode. */
    private static Tokens activity(Line line, int index) {
        Tokens words = words(line);
        int number = words.integer("the activity's number", 1, Workload.MOST_TASKS);
        if (number != index + 1) {
            throw line.error(
                    "activity " + number + " stands where " + (index + 1) + " is due; list them in order from 1.");
        }
        if (words.integer("the mode", 1, Integer.MAX_VALUE) != 1) {
            throw line.error("the activity has several modes; take a single-mode (.sm) file.");
        }
        return words;
    }

    private static List<Integer> numbers(Tokens words, String what) {
        List<Integer> numbers = new ArrayList<>();
        while (words.hasNumber()) {
            numbers.add(words.integer(what, 0, Integer.MAX_VALUE));
        }
        return List.copyOf(numbers);
    }

    private static Tokens words(Line line) {
        return new Tokens("", List.of(line).iterator(), ",;");
    }

    private static Tokens words(List<Line> lines, InputFile file) {
        return new Tokens(file.name(), lines.iterator(), ",;");
    }

    private static List<Line> section(InputFile file, Pattern heading, String name) {
        List<Line> rows = rows(file, heading);
        if (rows.isEmpty()) {
            throw file.error("there are no numbers under a heading " + name
                    + "; the file may be cut short, or not a PSPLIB project.");
        }
        return rows;
    }

    private static List<Line> rows(InputFile file, Pattern heading) {
        return file.lines().stream()
                .dropWhile(line -> !line.startsWith(heading))
                .skip(1)
                .takeWhile(line -> !line.startsWith(SECTION_END))
                .filter(line -> line.startsWith(ROW))
                .toList();
    }
}
