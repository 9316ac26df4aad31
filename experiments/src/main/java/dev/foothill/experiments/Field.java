package dev.foothill.experiments;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** The candidates of a race, known by their places in the experiment: who is still in it, and how each has ranked. */
final class Field {
    private final List<String> names;
    private final int[] runsOf;
    private final double[] meanRankOf;
    private List<Integer> survivors;

    /** For each block so far, the ranks of the survivors among themselves. */
    private final List<double[]> ranks = new ArrayList<>();

    Field(List<String> names) {
        this.names = names;
        runsOf = new int[names.size()];
        meanRankOf = new double[names.size()];
        survivors = IntStream.range(0, names.size()).boxed().toList();
    }

    /** Takes the single runs of the survivors, block after block, and drops those that are now clearly behind. */
    void add(List<Summary> runs) {
        int width = survivors.size();
        for (int from = 0; from < runs.size(); from += width) {
            ranks.add(Ranking.of(runs.subList(from, from + width)));
        }
        var test = new Friedman(ranks);
        for (int i = 0; i < width; i++) {
            runsOf[survivors.get(i)] = blocks();
            meanRankOf[survivors.get(i)] = test.meanRank(i);
        }
        List<Integer> kept =
                IntStream.range(0, width).filter(i -> !test.isBehind(i)).boxed().toList();
        survivors = kept.stream().map(survivors::get).toList();
        ranks.replaceAll(block -> Ranking.among(block, kept));
    }

    int blocks() {
        return ranks.size();
    }

    long runs() {
        return IntStream.of(runsOf).sum();
    }

    List<Integer> survivors() {
        return survivors;
    }

    /** Returns all candidates: those that lasted longer first, and then by their mean rank in their last test. */
    List<Integer> bestFirst() {
        return IntStream.range(0, names.size())
                .boxed()
                .sorted(Comparator.<Integer>comparingInt(i -> -runsOf[i]).thenComparingDouble(i -> meanRankOf[i]))
                .toList();
    }

    List<String> namesOfSurvivors() {
        return bestFirst().stream().limit(survivors.size()).map(names::get).toList();
    }

    Table table() {
        return new Table(
                "Candidates",
                List.of("candidate", "runs", "mean rank in its last test", "dropped"),
                bestFirst().stream()
                        .map(i -> List.of(
                                names.get(i),
                                runsOf[i],
                                blocks() == 0 ? Double.NaN : meanRankOf[i],
                                survivors.contains(i) ? "no" : "yes"))
                        .toList());
    }
}
