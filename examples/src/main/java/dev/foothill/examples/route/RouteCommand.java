package dev.foothill.examples.route;

import dev.foothill.examples.cli.InputFile;
import dev.foothill.examples.cli.Instance;
import dev.foothill.examples.cli.Reports;
import dev.foothill.examples.cli.Terminal;
import dev.foothill.examples.watch.WatchedCommand;
import dev.foothill.model.Assignment;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Routes a fleet. */
@Command(
        name = "route",
        description = "Route vehicles from a depot, with capacities, time windows, prizes, or pickups and deliveries.",
        footer = "%nExamples:%n  examples/run route examples/samples/orders.csv --capacity 50 --csv plan.csv%n"
                + "  examples/run route examples/samples/orders.vrp --time 2s --html routes.html")
public final class RouteCommand extends WatchedCommand {
    @Parameters(
            paramLabel = "FILE",
            description = "VRPLIB, Solomon's or Li and Lim's text, or a .csv of stops whose first row is the depot.")
    Path file = Path.of("");

    @Option(
            names = "--distances",
            paramLabel = "round|tenths|exact",
            description = "The default is round for VRPLIB's points, tenths if they have time windows, and else exact.")
    @Nullable
    Rounding rounding;

    @Option(
            names = "--capacity",
            paramLabel = "AMOUNT",
            description = "What a vehicle carries (default: the file's, or no limit).")
    @Nullable
    Double capacity;

    @Option(names = "--vehicles", paramLabel = "N", description = "The most routes (default: the file's, or no limit).")
    @Nullable
    Integer vehicles;

    @Option(
            names = "--speed",
            paramLabel = "SPEED",
            description = "The distance driven in 60 units of time, such as km/h if times are minutes (default: 60).")
    @Nullable
    Double speed;

    @Option(
            names = "--fewest-vehicles",
            description = "Put fewer vehicles before less distance, as Li and Lim's files always do.")
    boolean fewestVehicles;

    @Option(names = "--csv", paramLabel = "FILE", description = "Write the plan as a table, one row a stop.")
    @Nullable
    Path csvFile;

    /** Makes the command. */
    public RouteCommand(Terminal terminal) {
        super(terminal);
    }

    @Override
    public List<Instance<Assignment>> instances() {
        requireOutput("--csv", csvFile);
        Deliveries read = Deliveries.read(InputFile.read(file));
        if (capacity != null && !read.stops().isEmpty() && read.stops().stream().allMatch(stop -> stop.demand() == 0)) {
            throw new IllegalArgumentException(
                    "--capacity is given, but no stop of " + file + " has a demand; add a column named demand.");
        }
        Deliveries work = read.with(
                fleet(read.fleet()),
                rounding == null ? read.roads() : read.roads().with(rounding));
        return List.of(new RouteInstance(nameOf(file), new Routing(work), csvFile));
    }

    private Fleet fleet(Fleet read) {
        return new Fleet(
                vehicles == null ? read.vehicles() : (int) positive("--vehicles", vehicles),
                capacity == null ? read.capacity() : positive("--capacity", capacity),
                speed == null ? read.pace() : 60 / positive("--speed", speed),
                fewestVehicles || read.fewestFirst());
    }

    private static double positive(String option, double value) {
        if (!(value >= 1 / Stop.LARGEST && value <= Stop.LARGEST)) {
            throw new IllegalArgumentException(
                    option + " is " + Reports.number(value) + "; it must be above 0, and at most 1e9.");
        }
        return value;
    }
}
