package dev.foothill.model;

import dev.foothill.evolution.Crossover;
import dev.foothill.evolution.Encoding;
import dev.foothill.evolution.IntEncoding;
import dev.foothill.evolution.Mutation;
import java.util.Arrays;
import java.util.Optional;
import java.util.random.RandomGenerator;

/**
 * A gene for each variable: the rank of its value in its domain. The default operators keep permutations whole. If
 * another operator breaks one, decoding replaces the repeated values.
 */
record ModelEncoding(ModelProblem problem, Space space) implements IntEncoding<Assignment> {
    @Override
    public Shape shape() {
        return Shape.VECTOR;
    }

    @Override
    public int length() {
        return space.size;
    }

    @Override
    public int highest(int gene) {
        return space.domains[gene].length - 1;
    }

    @Override
    public int[] encode(Assignment state) {
        int[] codes = problem.own(state).codes;
        int[] genes = new int[codes.length];
        Arrays.setAll(genes, v -> Arrays.binarySearch(space.domains[v], codes[v]));
        return genes;
    }

    @Override
    public Assignment decode(int[] genes) {
        int[] codes = new int[genes.length];
        decodeInto(codes, genes);
        return new Assignment(problem, codes);
    }

    void decodeInto(int[] codes, int[] genes) {
        for (int v = 0; v < codes.length; v++) {
            codes[v] = space.domains[v][genes[v]];
        }
        if (space.hasPermutations) {
            space.legalize(codes);
        }
    }

    @Override
    public Optional<Encoding.Scorer<int[]>> newScorer() {
        return Optional.of(new GeneScorer(this));
    }

    /** Takes each row of a grid, and each of the other variables, from either parent; a lone permutation is mixed. */
    @Override
    public Crossover<int[]> crossover() {
        return (child, mates, random) -> {
            for (Group group : space.groups) {
                if (group.permuted() && group.rows() == 1) {
                    mixPermutation(group, child, mates.get(0), random);
                } else {
                    mixPieces(group, child, mates.get(0), random);
                }
            }
            return child;
        };
    }

    private static void mixPieces(Group group, int[] child, int[] mate, RandomGenerator random) {
        int piece = group.rows() == 1 ? 1 : group.columns();
        for (int v = group.first(); v < group.first() + group.size(); v += piece) {
            if (random.nextBoolean()) {
                System.arraycopy(mate, v, child, v, piece);
            }
        }
    }

    /** Swaps the mate's values into place along a random stretch. The free variables share one domain, so ranks match. */
    private void mixPermutation(Group group, int[] child, int[] mate, RandomGenerator random) {
        int end = group.first() + group.size();
        int[] holder = new int[group.size()];
        Arrays.fill(holder, -1);
        for (int v = group.first(); v < end; v++) {
            if (highest(v) > 0) {
                holder[child[v]] = v;
            }
        }
        int from = random.nextInt(group.first(), end);
        for (int v = from, to = random.nextInt(from, end); v <= to; v++) {
            int other = highest(v) > 0 ? holder[mate[v]] : -1;
            if (other >= 0) {
                swap(child, v, other);
                holder[child[other]] = other;
                holder[child[v]] = v;
            }
        }
    }

    /** Changes a variable or swaps two of a permutation, and now and then more. */
    @Override
    public Mutation<int[]> mutation() {
        return (genes, random) -> {
            for (boolean more = space.free.length > 0; more; more = random.nextInt(4) == 0) {
                int v = space.free[random.nextInt(space.free.length)];
                if (space.groupOf[v].permuted()) {
                    int other = space.rowStart(v) + random.nextInt(space.groupOf[v].columns());
                    swap(genes, v, highest(other) > 0 ? other : v);
                } else {
                    genes[v] = (genes[v] + 1 + random.nextInt(highest(v))) % (highest(v) + 1);
                }
            }
            return genes;
        };
    }

    private static void swap(int[] genes, int one, int other) {
        int gene = genes[one];
        genes[one] = genes[other];
        genes[other] = gene;
    }
}
