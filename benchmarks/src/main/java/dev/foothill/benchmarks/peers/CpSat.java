package dev.foothill.benchmarks.peers;

import dev.foothill.benchmarks.jobs.RoutingJob;
import dev.foothill.benchmarks.jobs.Schedules;
import dev.foothill.benchmarks.rows.Entry;
import dev.foothill.benchmarks.rows.Library;
import dev.foothill.benchmarks.rows.Solver;
import java.util.List;

/** The CP-SAT solver of OR-Tools 9.15. It has one worker here, and is made for eight or more. */
public final class CpSat implements Library {
    private static final Solver SOLVER = Schedules.solver("CP-SAT", Schedules.KINDS, CpSatSchedules::solve);

    @Override
    public List<Solver> solvers() {
        return List.of(SOLVER);
    }

    @Override
    public List<Entry> entries() {
        return Schedules.EQUAL_ROWS.stream()
                .map(row -> SOLVER.entry(row, RoutingJob.EQUAL_TIME, 1))
                .toList();
    }

    @Override
    public void exercise(long seed) {
        // Native code has no JIT to mislead.
    }
}
