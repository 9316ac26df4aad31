package dev.foothill.benchmarks;

import dev.foothill.benchmarks.ours.Floors;
import dev.foothill.benchmarks.ours.Foothill;
import dev.foothill.benchmarks.ours.FoothillSolvers;
import dev.foothill.benchmarks.ours.Scaling;
import dev.foothill.benchmarks.peers.Aima;
import dev.foothill.benchmarks.peers.Baseline;
import dev.foothill.benchmarks.peers.CpSat;
import dev.foothill.benchmarks.peers.Hipster;
import dev.foothill.benchmarks.peers.James;
import dev.foothill.benchmarks.peers.Jgrapht;
import dev.foothill.benchmarks.peers.JspritRouting;
import dev.foothill.benchmarks.peers.NativeQueens;
import dev.foothill.benchmarks.peers.OrToolsRouting;
import dev.foothill.benchmarks.rows.Entry;
import dev.foothill.benchmarks.rows.Library;
import dev.foothill.benchmarks.rows.Row;
import dev.foothill.benchmarks.rows.Solver;
import java.util.List;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.stream.Stream;

/** Everything that enters for a row. Foothill comes first. */
final class Libraries {
    private Libraries() {}

    static Stream<Library> all() {
        return Stream.concat(
                Stream.of(
                        new Foothill(),
                        new FoothillSolvers(),
                        new James(),
                        new Aima(),
                        new Hipster(),
                        new Jgrapht(),
                        new Scaling(),
                        new Floors(),
                        new OrToolsRouting(),
                        new JspritRouting(),
                        Baseline.ROUTING,
                        new CpSat(),
                        Baseline.JOB_SHOP,
                        new NativeQueens()),
                ServiceLoader.load(Library.class).stream().map(ServiceLoader.Provider::get));
    }

    static List<Solver> solvers() {
        return all().flatMap(library -> library.solvers().stream()).toList();
    }

    static boolean hasNewerPeers() {
        return ServiceLoader.load(Library.class).findFirst().isPresent();
    }

    static List<Entry> entries(Row row) {
        return all().flatMap(library -> library.entries().stream())
                .filter(entry -> entry.row() == row)
                .toList();
    }

    static Library owning(String id) {
        return all().filter(library -> entry(library, id).isPresent())
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("No library has the entry " + id + "."));
    }

    static Optional<Entry> entry(Library library, String id) {
        return library.entries().stream().filter(entry -> entry.id().equals(id)).findFirst();
    }
}
