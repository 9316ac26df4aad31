package dev.foothill.examples.schedule;

import dev.foothill.examples.cli.InputFile;
import java.util.List;
import java.util.Locale;

/**
 * The tasks of a shop, which has machines, or of a project, which has resources.
 *
 * @param machines the machines' numbers as in the file, ascending
 * @param capacities how much there is of each resource
 */
public record Workload(List<Task> tasks, List<Integer> machines, List<Integer> capacities) {
    static final int MOST_TASKS = 1_000_000;
    static final int LONGEST_TASK = 1_000_000_000;

    /** The layouts of a file. */
    public enum Format {
        JOBSHOP,
        FLEXIBLE,
        PROJECT;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** Reads a file in the one format that it fits. */
    public static Workload read(InputFile file) {
        return ProjectReader.recognizes(file) ? ProjectReader.read(file) : ShopReader.readEither(file);
    }

    /** Reads a file in the given format. */
    public static Workload read(InputFile file, Format format) {
        return format == Format.PROJECT ? ProjectReader.read(file) : new ShopReader(file).read(format);
    }

    /** Tells whether the tasks share resources instead of machines. */
    public boolean isProject() {
        return machines.isEmpty();
    }
}
