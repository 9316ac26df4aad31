package dev.foothill.benchmarks.ours;

import dev.foothill.benchmarks.jobs.Checks;
import java.time.Duration;
import dev.foothill.benchmarks.rows.Entry;
import java.io.IOException;
import dev.foothill.examples.cli.InputFile;
import java.util.stream.IntStream;
import dev.foothill.benchmarks.rows.Library;
import java.util.List;
import java.nio.file.Path;
import dev.foothill.Search;
import java.util.Set;
import dev.foothill.benchmarks.rows.Solver;
import dev.foothill.tsp.Tsp;
import dev.foothill.tsp.TspFile;

import dev.foothill.benchmarks.rows.Solver.Outcome;

/** Foothill on whole instances, as the examples state them and with the default search. */
public final class FoothillSolvers implements Library {
    private static final String NAME = "Foothill";
    private static final Solver TOURS = new Solver(NAME, Set.of("atsp", "tsplib"), FoothillSolvers::tour);

    @Override
    public List<Solver> solvers() {
        return List.of(TOURS);
    }

    @Override
    public List<Entry> entries() {
        return List.of();
    }

    /** A search of a second or more is compiled for its own problem, whatever came before. */
    @Override
    public void exercise(long seed) {}

    private static Outcome tour(Path file, Duration limit, long seed) {
        try {
            Tsp tsp = TspFile.read(file).problem();
            int[] cities = Search.of(tsp).limit(limit).seed(seed).run().best().toArray();
            Checks.requirePermutation(cities, tsp.size());
            return Outcome.of(IntStream.range(0, cities.length).mapToDouble(i -> tsp.distance(cities[i], cities[(i + 1) % cities.length])).sum());
        } catch (IOException e) {
            throw InputFile.unreadable(file, e);
        }
    }
}
