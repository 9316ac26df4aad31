package dev.foothill.benchmarks.quality;

import dev.foothill.benchmarks.rows.Inputs;
import dev.foothill.benchmarks.rows.Solver.Outcome;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The best known values, from a {@code best.tsv} in the folder of an instance or in the one above. */
final class BestKnown {
    private static final String FILE = "best.tsv";
    private static final Pattern VALUE = Pattern.compile("(?:(\\d+) vehicles, )?(\\d+(?:\\.\\d+)?)");

    private BestKnown() {}

    /** Returns the instances that {@code path} is or holds, in the order of the table, each with its best value. */
    static Map<Path, Outcome> under(Path path) {
        Path wanted = path.toAbsolutePath().normalize();
        Path table = Stream.iterate(wanted, Objects::nonNull, Path::getParent)
                .limit(3)
                .map(folder -> folder.resolve(FILE))
                .filter(Files::isRegularFile)
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("There is no " + FILE + " in " + path
                        + " or above it; name a folder of instances that has one."));
        Map<Path, Outcome> best = new LinkedHashMap<>();
        for (String line : Inputs.lines(table)) {
            String[] cells = line.split("\t", -1);
            Path file = table.resolveSibling(cells[0]);
            Matcher value = VALUE.matcher(cells.length > 1 ? cells[1] : "");
            if (file.startsWith(wanted) && value.matches()) {
                // The values for prizes are published in tenths.
                double cost = Double.parseDouble(value.group(2)) / (kindOf(file).equals("prizes") ? 10 : 1);
                best.put(file, new Outcome(cost, value.group(1) == null ? 0 : Integer.parseInt(value.group(1))));
            }
        }
        if (best.isEmpty()) {
            throw new IllegalArgumentException(table + " lists nothing under " + path + "; check the name.");
        }
        return best;
    }

    /** Returns the kind of an instance, which is the name of its folder. */
    static String kindOf(Path file) {
        return file.getName(file.getNameCount() - 2).toString();
    }
}
