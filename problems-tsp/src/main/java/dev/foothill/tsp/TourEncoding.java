package dev.foothill.tsp;

import dev.foothill.evolution.Crossover;
import dev.foothill.evolution.IntEncoding;
import dev.foothill.evolution.Mutation;
import java.util.Optional;
import java.util.random.RandomGenerator;

/** A tour as the order of its cities, with operators that keep most edges. Fixed ends are moved into place. */
record TourEncoding(Tsp problem) implements IntEncoding<Tour> {
    @Override
    public Shape shape() {
        return Shape.PERMUTATION;
    }

    @Override
    public int length() {
        return problem.size();
    }

    @Override
    public int highest(int gene) {
        return problem.size() - 1;
    }

    @Override
    public int[] encode(Tour tour) {
        return problem.requireFit(tour).toArray();
    }

    @Override
    public Tour decode(int[] genes) {
        return problem.tour(problem.graph.ends().enforce(genes));
    }

    @Override
    public Crossover<int[]> crossover() {
        return Crossover.order();
    }

    @Override
    public Mutation<int[]> mutation() {
        return this::joinToCandidate;
    }

    /** Brings a city next to one of its candidates: by a reversal, or with one-way distances by moving the candidate. */
    private int[] joinToCandidate(int[] genes, RandomGenerator random) {
        if (genes.length < 2) {
            return genes;
        }
        int from = random.nextInt(genes.length);
        int to = Tour.indexOf(genes, problem.graph.drawSuccessor(genes[from], random));
        if (!problem.distances.isOneWay()) {
            int shift = random.nextInt(2);
            Tour.reverse(genes, Math.min(from, to) + shift, Math.max(from, to) + shift - 1);
        } else if (from < to) {
            Tour.reverse(genes, from + 1, to - 1);
            Tour.reverse(genes, from + 1, to);
        } else {
            Tour.reverse(genes, to + 1, from);
            Tour.reverse(genes, to, from);
        }
        return genes;
    }

    @Override
    public Optional<Scorer<int[]>> newScorer() {
        Ends ends = problem.graph.ends();
        return Optional.of(new Scorer<>() {
            @Override
            public double cost(int[] genes) {
                return ends.length(problem.distances, ends.enforce(genes));
            }

            @Override
            public boolean isGoal(int[] genes, double cost, double violation) {
                return false;
            }
        });
    }
}
