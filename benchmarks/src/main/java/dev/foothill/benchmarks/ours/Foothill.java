package dev.foothill.benchmarks.ours;

import static dev.foothill.path.PathSearch.aStar;
import static dev.foothill.path.PathSearch.idaStar;

import dev.foothill.Problem;
import dev.foothill.benchmarks.jobs.Bowl;
import dev.foothill.benchmarks.jobs.Cities;
import dev.foothill.benchmarks.jobs.GridQueries;
import dev.foothill.benchmarks.jobs.Korf;
import dev.foothill.benchmarks.jobs.Lazy;
import dev.foothill.benchmarks.jobs.PlainQueens;
import dev.foothill.benchmarks.jobs.PlainTiles;
import dev.foothill.benchmarks.jobs.QueensJobs;
import dev.foothill.benchmarks.jobs.Rosters;
import dev.foothill.benchmarks.jobs.Spot;
import dev.foothill.benchmarks.jobs.Zdt;
import dev.foothill.benchmarks.rows.Entry;
import dev.foothill.benchmarks.rows.Library;
import dev.foothill.benchmarks.rows.Row;
import dev.foothill.benchmarks.rows.Trial;
import dev.foothill.queens.Queens;
import java.time.Duration;
import java.util.List;
import java.util.function.Supplier;

/** Foothill's entries beside its peers. */
public final class Foothill implements Library {
    private static final String NAME = "Foothill";

    private final Supplier<List<Trial>> others = Lazy.of(() -> List.of(
            PathTrials.plainTiles(PlainTiles.routes(2, 60), aStar()),
            PathTrials.plainTiles(PlainTiles.routes(2, 60), idaStar()),
            PathTrials.wall(Spot.routes(90), aStar()),
            PathTrials.wall(Spot.routes(-101), idaStar()),
            TourTrials.annealing(Cities.random(100), 10_000),
            TourTrials.quality(Cities.random(100), Duration.ofMillis(5))));

    @Override
    public List<Entry> entries() {
        return List.of(
                Entry.of(Row.QUEENS_8, NAME, () -> LocalTrials.queensDescent(8)),
                Entry.of(Row.QUEENS_100, NAME, () -> LocalTrials.queensDescent(100)),
                Entry.of(Row.QUEENS_10K, NAME, () -> LocalTrials.queensSolving(QueensJobs.SOLVED_SIZE)),
                Entry.of(Row.QUEENS_10K_GREEDY, NAME, () -> LocalTrials.queensSolving(QueensJobs.SOLVED_SIZE)),
                Entry.of(Row.QUEENS_3M, NAME, () -> LocalTrials.queensSolvingByOwnClock(QueensJobs.HUGE_SIZE)),
                Entry.of(Row.QUEENS_3M_COLD, NAME, ColdQueens::trial).launches(5),
                Entry.of(Row.QUEENS_3M_BYTES, NAME, () -> LocalTrials.queensMemory(QueensJobs.HUGE_SIZE))
                        .shots(3),
                Entry.of(
                        Row.ANNEALING_QUEENS,
                        NAME,
                        () -> LocalTrials.queensAnnealing(QueensJobs.ANNEALED_SIZE, QueensJobs.MOVES)),
                Entry.of(
                        Row.PLAIN_DESCENT,
                        NAME,
                        () -> LocalTrials.plainQueensDescent(PlainQueens.SIZE, PlainQueens.CLIMBS)),
                Entry.of(Row.PLAIN_DESCENT_CHEAP, NAME, () -> LocalTrials.bowlDescent(Bowl.CLIMBS)),
                Entry.of(Row.PLAIN_ANNEALING, NAME, () -> LocalTrials.bowlAnnealing(Bowl.MOVES)),
                Entry.of(Row.ANNEALING_TOUR, NAME, () -> TourTrials.annealing(Cities.pr1002(), Cities.MOVES)),
                Entry.of(Row.TOUR_QUALITY, NAME, () -> TourTrials.quality(Cities.pr1002(), Cities.OUR_TIME))
                        .shots(5),
                Entry.of(Row.GENETIC, NAME, GeneticTrials::queens),
                Zdt.timed(NAME, GeneticTrials::front),
                Zdt.judged(NAME, GeneticTrials::front),
                Entry.of(Row.ASTAR, NAME, () -> Korf.timed(PathTrials.puzzle(aStar()))),
                Entry.of(Row.ASTAR_BYTES, NAME, () -> Korf.weighed(PathTrials.puzzle(aStar())))
                        .shots(1),
                Entry.of(Row.IDASTAR, NAME, () -> Korf.timed(PathTrials.puzzle(idaStar()))),
                Entry.of(Row.PLAIN_ASTAR, NAME, () -> PathTrials.plainTiles(PlainTiles.routes(8, 300), aStar())),
                Entry.of(Row.PLAIN_ASTAR_CHEAP, NAME, () -> PathTrials.wall(Spot.routes(0), aStar())),
                Entry.of(Row.GRID, NAME, () -> GridQueries.published(ExampleTrials.GRID)),
                Entry.of(Row.ROSTER, NAME, () -> ExampleTrials.roster(Rosters.ward()))
                        .shots(3),
                Entry.of(
                        Row.OVERHEAD_ANNEALING,
                        NAME,
                        () -> LocalTrials.queensAnnealing(QueensJobs.ANNEALED_SIZE, QueensJobs.MOVES)),
                Entry.of(Row.OVERHEAD_TOUR, NAME, () -> TourTrials.annealing(Cities.random(1000), Cities.MOVES)),
                Entry.of(Row.STARTUP, NAME, Floors::commandLine).launches(10));
    }

    @Override
    public void exercise(long seed) {
        LocalTrials.queensDescent(20).run(seed);
        LocalTrials.climbs(Queens.permutation(12), 40, seed);
        LocalTrials.plainQueensDescent(6, 40).run(seed);
        LocalTrials.bowlDescent(10).run(seed);
        LocalTrials.queensSolving(500).run(seed);
        LocalTrials.queensAnnealing(200, 10_000).run(seed);
        LocalTrials.anneal(Queens.byColumn(50), 1, 10_000, seed);
        LocalTrials.bowlAnnealing(10_000).run(seed);
        var queens =
                Problem.sampled(random -> PlainQueens.random(6, random), PlainQueens::conflicts, PlainQueens::neighbor);
        LocalTrials.anneal(queens, 1, 10_000, seed);
        GeneticTrials.exercise(seed);
        PathTrials.puzzle(aStar()).solve(Korf.easy(), null);
        PathTrials.puzzle(idaStar()).solve(Korf.easy(), null);
        others.get().forEach(trial -> trial.run(seed));
        GridQueries.acrossEmptyMap(100, ExampleTrials.GRID).run(seed);
    }
}
