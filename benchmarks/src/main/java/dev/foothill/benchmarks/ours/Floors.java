package dev.foothill.benchmarks.ours;

import dev.foothill.Cursor;
import dev.foothill.benchmarks.jobs.Checks;
import dev.foothill.benchmarks.jobs.Cities;
import dev.foothill.benchmarks.jobs.FastRandom;
import dev.foothill.benchmarks.jobs.Programs;
import dev.foothill.benchmarks.jobs.QueensJobs;
import dev.foothill.benchmarks.rows.Entry;
import dev.foothill.benchmarks.rows.Inputs;
import dev.foothill.benchmarks.rows.Library;
import dev.foothill.benchmarks.rows.Row;
import dev.foothill.benchmarks.rows.Tally;
import dev.foothill.benchmarks.rows.Trial;
import dev.foothill.queens.Board;
import dev.foothill.queens.Queens;
import dev.foothill.tsp.Tour;
import dev.foothill.tsp.Tsp;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** What Foothill's overheads are measured against: a bare loop on its cursors, and a JVM that does nothing. */
public final class Floors implements Library {
    private static final String BARE = "bare loop";

    @Override
    public List<Entry> entries() {
        return List.of(
                Entry.of(Row.OVERHEAD_ANNEALING, BARE, Floors::queens),
                Entry.of(Row.OVERHEAD_TOUR, BARE, Floors::tour),
                Entry.of(Row.STARTUP, "one line of Java", Floors::oneLine).launches(10));
    }

    /** The bare loop stands for code that is written for one problem, so it meets no other. */
    @Override
    public void exercise(long seed) {}

    private static Trial queens() {
        Queens problem = Queens.permutation(QueensJobs.ANNEALED_SIZE);
        return seed -> {
            var random = new FastRandom(seed);
            Cursor<Board> cursor = problem.cursor(problem.initialState(random));
            long accepted = anneal(cursor, QueensJobs.TEMPERATURE, QueensJobs.MOVES, random);
            return () -> QueensJobs.annealed(cursor.snapshot().toArray(), cursor.cost(), QueensJobs.MOVES, accepted);
        };
    }

    private static Trial tour() {
        Cities cities = Cities.random(1000);
        Tsp problem = TourTrials.twoOpt(cities);
        Tour start = Tour.of(cities.nearestNeighborTour());
        return seed -> {
            Cursor<Tour> cursor = problem.cursor(start);
            long accepted = anneal(cursor, Cities.TEMPERATURE, Cities.MOVES, new FastRandom(seed));
            return () -> cities.annealed(cursor.snapshot().toArray(), cursor.cost(), Cities.MOVES, accepted);
        };
    }

    /** Metropolis steps with the library's cheap coin and rough logarithm, but no budget, best state, goal or check. */
    private static long anneal(Cursor<?> cursor, double temperature, int moves, FastRandom random) {
        double perBit = temperature * Math.log(2);
        double cost = cursor.cost();
        long accepted = 0;
        long bits = random.nextLong();
        for (int i = 0; i < moves; i++) {
            long move = cursor.randomMove(random);
            bits = bits * 6364136223846793005L + 1;
            double roughLog2 = (double) Double.doubleToRawLongBits((double) (bits >>> 1)) * 0x1p-52 - 1086;
            double limit = cost - perBit * roughLog2;
            double after = cursor.valueAfter(move, 0, limit);
            if (after <= limit
                    && (after <= limit - 0.0861 * perBit
                            || after <= cost - temperature * Math.log((double) (bits >>> 1) * 0x1p-63))) {
                cursor.apply(move);
                cost = after;
                accepted++;
            }
        }
        return accepted;
    }

    /** Returns the trial that solves 8 queens from the command line, which has been built by then. */
    static Trial commandLine() {
        String run = Inputs.root().resolve("examples/run").toString();
        Programs.run(run, "queens", "8");
        return seed -> {
            String output = Programs.run(run, "queens", "8");
            return () -> {
                Checks.require(output.contains("Q . ") || output.contains(" . Q"), "a board is printed");
                return new Tally(1, 0);
            };
        };
    }

    /** The program runs from a folder of its own, as a long class path would slow it. */
    private static Trial oneLine() {
        Path folder = Inputs.root().resolve("benchmarks/target/one-line");
        try {
            Path source = Files.writeString(
                    Files.createDirectories(folder).resolve("Hello.java"),
                    "class Hello { public static void main(String[] args) { System.out.println(\"Hello\"); } }");
            Programs.run(Programs.java() + "c", source.toString());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return seed -> {
            String output = Programs.run(Programs.java(), "-cp", folder.toString(), "Hello");
            return () -> {
                Checks.require(output.equals("Hello"), "the line is printed");
                return new Tally(1, 0);
            };
        };
    }
}
