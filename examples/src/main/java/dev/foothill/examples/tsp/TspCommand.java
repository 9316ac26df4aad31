package dev.foothill.examples.tsp;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.foothill.Search;
import dev.foothill.SearchResult;
import dev.foothill.examples.cli.InputFile;
import dev.foothill.examples.cli.Instance;
import dev.foothill.examples.cli.OutputFile;
import dev.foothill.examples.cli.Places;
import dev.foothill.examples.cli.Reports;
import dev.foothill.examples.cli.StrategyChoice;
import dev.foothill.examples.cli.Terminal;
import dev.foothill.examples.watch.Scene;
import dev.foothill.examples.watch.WatchedCommand;
import dev.foothill.experiments.Table;
import dev.foothill.tsp.Tour;
import dev.foothill.tsp.Tsp;
import dev.foothill.tsp.TspFile;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.TypeConversionException;

/** Finds a short tour through the cities of a TSPLIB or CSV file. */
@Command(
        name = "tsp",
        description = "Find a short tour through the cities of a TSPLIB or CSV file.",
        footer = "%nExamples:%n  examples/run tsp examples/samples/towns200.tsp%n"
                + "  examples/run tsp examples/samples/towns200.tsp --time 2s --tour towns200.tour%n"
                + "  examples/run tsp examples/samples/towns200.tsp --strategy annealing --moves 2-opt")
public final class TspCommand extends WatchedCommand {
    private static final int LONGEST_LIST = 1000;
    private static final int CITIES_IN_SUMMARY = 10;

    /** Shows a TSPLIB file that was saved from a spreadsheet. */
    private static final Pattern TSPLIB_KEYWORD = Pattern.compile("(?i)\"?EDGE_WEIGHT_TYPE");

    @Parameters(
            paramLabel = "FILE",
            description = "A TSP or ATSP of TSPLIB, or a .csv with x and y, or lat and lon, and perhaps a name.")
    Path file = Path.of("");

    @Option(
            names = "--moves",
            paramLabel = "MOVES",
            converter = MovesConverter.class,
            description = "lin-kernighan (default), or-opt, or 2-opt for the plain neighbourhood of all reversals.")
    Tsp.Moves moves = Tsp.Moves.LIN_KERNIGHAN;

    @Option(names = "--open", description = "Do not go back to the first city.")
    boolean open;

    @Option(names = "--from", paramLabel = "CITY", description = "Start an open tour at this city, by number or name.")
    @Nullable
    String from;

    @Option(
            names = "--to",
            paramLabel = "CITY",
            description = "End an open tour at this city; with the same --from, a round trip.")
    @Nullable
    String to;

    @Option(names = "--start", paramLabel = "FILE", description = "A .tour file to start from.")
    @Nullable
    Path startFile;

    @Option(names = "--tour", paramLabel = "FILE", description = "Write the best tour as a .tour file.")
    @Nullable
    Path tourFile;

    @Option(names = "--csv", paramLabel = "FILE", description = "Write the best tour as a table, one row a stop.")
    @Nullable
    Path csvFile;

    /** Makes the command. */
    public TspCommand(Terminal terminal) {
        super(terminal);
    }

    @Override
    public List<Instance<Tour>> instances() {
        // A better tour may replace the one that the search started from.
        requireOutput("--tour", tourFile, "--start");
        requireOutput("--csv", csvFile);
        if (Places.isTable(file.toString())) {
            InputFile input = InputFile.read(file);
            if (input.lines().stream().noneMatch(line -> line.startsWith(TSPLIB_KEYWORD))) {
                var places = new Places(input);
                Tsp problem = Tsp.of(places.points(), places.metric());
                return List.of(new Cities(TspFile.of(nameOf(file), problem), places.names()));
            }
        }
        try {
            return List.of(new Cities(TspFile.read(file), List.of()));
        } catch (IOException e) {
            throw InputFile.unreadable(file, e);
        }
    }

    /** Returns the one city with this name, or else with this number. */
    private static int city(String option, String given, TspFile cities, List<String> names) {
        boolean byName = names.contains(given);
        int[] found = IntStream.range(0, cities.problem().size())
                .filter(city -> given.equals(byName ? names.get(city) : String.valueOf(cities.number(city))))
                .toArray();
        if (found.length != 1) {
            throw new IllegalArgumentException(option + " is " + given + ", which fits " + found.length
                    + " cities; give the number or the exact name of one city in the file.");
        }
        return found[0];
    }

    private static Tour readTour(TspFile cities, Path path) {
        try {
            return cities.readTour(path);
        } catch (IOException e) {
            throw InputFile.unreadable(path, e);
        }
    }

    private final class Cities implements Scene.Source<Tour> {
        private final TspFile cities;
        private final List<String> names;
        private final @Nullable Tour start;

        /** Takes a name for each city, or none. */
        Cities(TspFile read, List<String> names) {
            Tsp problem = open ? read.problem().withOpenEnds() : read.problem();
            problem = from == null ? problem : problem.withStart(city("--from", from, read, names));
            problem = to == null ? problem : problem.withEnd(city("--to", to, read, names));
            cities = read.withProblem(problem.withMoves(moves));
            this.names = names;
            start = startFile == null ? null : readTour(cities, startFile);
        }

        @Override
        public String name() {
            return cities.name();
        }

        @Override
        public Search<Tour, ?> search(StrategyChoice strategy) {
            Search<Tour, Tsp> search = strategy.search(cities.problem());
            return start == null ? search : search.startingFrom(start);
        }

        @Override
        public boolean isAnswer(SearchResult<Tour> result) {
            return true;
        }

        @Override
        public Scene<Tour> scene() {
            return new TourScene(cities);
        }

        @Override
        public void print(SearchResult<Tour> result, PrintWriter out) {
            int[] numbers = cities.numbers(result.best());
            boolean all = numbers.length <= LONGEST_LIST;
            out.println(name() + ": " + numbers.length + (numbers.length == 1 ? " city" : " cities") + ", length "
                    + Reports.number(result.cost()));
            out.print(cities.problem().isRoundTrip() ? "tour:" : "open tour:");
            for (int i = 0; i < (all ? numbers.length : CITIES_IN_SUMMARY); i++) {
                out.print(" " + numbers[i]);
            }
            out.println(all ? "" : " ... (--tour FILE and --json give all of it)");
            if (all && !names.isEmpty()) {
                out.println("names: " + Reports.printable(String.join(" > ", names(result.best()))));
            }
        }

        private List<String> names(Tour tour) {
            return Arrays.stream(tour.toArray()).mapToObj(names::get).toList();
        }

        @Override
        public void writeFields(SearchResult<Tour> result, JsonGenerator json) throws IOException {
            int[] numbers = cities.numbers(result.best());
            json.writeFieldName("solution");
            json.writeArray(numbers, 0, numbers.length);
            if (!names.isEmpty()) {
                Reports.writeTexts(json, "names", names(result.best()));
            }
        }

        @Override
        public void save(SearchResult<Tour> result) {
            if (tourFile != null) {
                try {
                    cities.writeTour(result.best(), tourFile);
                } catch (IOException e) {
                    throw OutputFile.unwritable(tourFile, e);
                }
            }
            if (csvFile != null) {
                OutputFile.write(csvFile, stops(result.best()).toCsv());
            }
        }

        /** Returns a row for each stop, and for a round trip one for the way back. */
        private Table stops(Tour tour) {
            int[] order = tour.toArray();
            List<List<?>> rows = new ArrayList<>();
            double total = 0;
            for (int stop = 0; stop < order.length + (cities.problem().isRoundTrip() ? 1 : 0); stop++) {
                int city = order[stop % order.length];
                double leg = stop == 0 ? 0 : cities.problem().distance(order[stop - 1], city);
                total += leg;
                rows.add(List.of(stop + 1, cities.number(city), names.isEmpty() ? "" : names.get(city), leg, total));
            }
            return new Table(name(), List.of("stop", "city", "name", "distance", "total"), rows);
        }
    }

    static final class MovesConverter implements ITypeConverter<Tsp.Moves> {
        @Override
        public Tsp.Moves convert(String text) {
            return switch (text.toLowerCase(Locale.ROOT).replaceAll("[-_]", "")) {
                case "2opt", "twoopt" -> Tsp.Moves.TWO_OPT;
                case "oropt" -> Tsp.Moves.OR_OPT;
                case "linkernighan", "lk" -> Tsp.Moves.LIN_KERNIGHAN;
                default ->
                    throw new TypeConversionException("'" + text + "' is none of lin-kernighan, or-opt and 2-opt");
            };
        }
    }
}
