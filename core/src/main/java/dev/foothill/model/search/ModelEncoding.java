package dev.foothill.model.search;

import dev.foothill.evolution.Crossover;
import dev.foothill.evolution.Encoding;
import dev.foothill.evolution.IntEncoding;
import dev.foothill.evolution.Mutation;
import dev.foothill.model.graph.ScoreTotals;
import dev.foothill.model.space.Group;
import dev.foothill.model.space.ListSpace;
import dev.foothill.model.space.Space;
import dev.foothill.model.space.State;
import dev.foothill.run.GreedilyStarted;
import dev.foothill.structs.Permutations;
import dev.foothill.structs.SeededRandom;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/**
 * A gene for each variable, which is the rank of its value in its domain, and two for each item of a list: 1 plus its
 * owner, and a number by which the items of a list are sorted. Decoding mends what an operator has made illegal.
 */
public final class ModelEncoding<S> implements IntEncoding<S>, GreedilyStarted {
    private final CompiledModel model;
    private final Space space;
    private final Wrapper<S> wrapper;

    public ModelEncoding(CompiledModel model, Wrapper<S> wrapper) {
        this.model = model;
        this.wrapper = wrapper;
        space = model.space;
    }

    @Override
    public Shape shape() {
        return Shape.VECTOR;
    }

    @Override
    public int length() {
        return 2 * space.positions() - space.size;
    }

    private int ownerGene(int family, int item) {
        return 2 * (space.firstPosition[family] + item) - space.size;
    }

    @Override
    public int highest(int gene) {
        if (gene < space.size) {
            return space.domains[gene].length - 1;
        }
        ListSpace lists = space.families[space.familyOfPosition((gene + space.size) / 2)];
        return (gene - space.size) % 2 == 0 ? lists.owners : 2 * lists.items;
    }

    @Override
    public int[] encode(S wrapped) {
        State state = wrapper.unwrap(wrapped);
        int[] genes = new int[length()];
        for (int v = 0; v < space.size; v++) {
            genes[v] = Arrays.binarySearch(space.domains[v], state.codes()[v]);
        }
        for (int family = 0; family < space.families.length; family++) {
            for (int owner = 0; owner < space.families[family].owners; owner++) {
                int[] list = state.lists()[family][owner];
                for (int at = 0; at < list.length; at++) {
                    genes[ownerGene(family, list[at])] = 1 + owner;
                    genes[ownerGene(family, list[at]) + 1] = 2 * at + 1;
                }
            }
        }
        return genes;
    }

    @Override
    public S decode(int[] genes) {
        return wrapper.wrap(stateOf(genes, new int[space.size]));
    }

    private State stateOf(int[] genes, int[] codes) {
        for (int v = 0; v < codes.length; v++) {
            codes[v] = space.domains[v][genes[v]];
        }
        if (space.hasPermutations) {
            space.legalize(codes);
        }
        int[][][] lists = new int[space.families.length][][];
        Arrays.setAll(lists, family -> {
            ListSpace of = space.families[family];
            int[] order = IntStream.range(0, of.items).toArray();
            Permutations.sortBy(
                    order,
                    order.length,
                    IntStream.range(0, of.items)
                            .mapToDouble(item -> genes[ownerGene(family, item) + 1])
                            .toArray());
            return of.legalize(of.deal(
                    order,
                    IntStream.range(0, of.items)
                            .map(item -> genes[ownerGene(family, item)] - 1)
                            .toArray()));
        });
        return new State(codes, lists);
    }

    /** Each genome is scored as a move from the one before, so only the rules in which they differ are read. */
    @Override
    public Optional<Encoding.Scorer<int[]>> newScorer() {
        int[] codes = new int[space.size];
        var graph = new dev.foothill.model.graph.Scorer(model.index, space.draw(new SeededRandom(0)));
        return Optional.of(new Encoding.Scorer<>() {
            private ScoreTotals goTo(int[] genes) {
                graph.newMove().setAll(stateOf(genes, codes));
                graph.commit();
                return graph.totals;
            }

            @Override
            public double cost(int[] genes) {
                return goTo(genes).cost(0);
            }

            @Override
            public double violation(int[] genes) {
                return goTo(genes).violation();
            }

            @Override
            public boolean isGoal(int[] genes, double cost, double violation) {
                return violation == 0 && !model.hasCost;
            }
        });
    }

    /** Takes each row of a grid, each of the other variables and each list from either parent; a lone permutation is mixed. */
    @Override
    public Crossover<int[]> crossover() {
        return (child, mates, random) -> {
            int[] mate = mates.get(0);
            for (Group group : space.groups) {
                if (group.permuted() && group.rows() == 1) {
                    mixPermutation(group, child, mate, random);
                    continue;
                }
                int piece = group.rows() == 1 ? 1 : group.columns();
                for (int v = group.first(); v < group.first() + group.size(); v += piece) {
                    if (random.nextBoolean()) {
                        System.arraycopy(mate, v, child, v, piece);
                    }
                }
            }
            long choices = space.families.length == 0 ? 0 : random.nextLong();
            for (int gene = space.size; gene < child.length; gene += 2) {
                if (SeededRandom.derive(choices, mate[gene]) < 0) {
                    System.arraycopy(mate, gene, child, gene, 2);
                }
            }
            return child;
        };
    }

    /** The free variables of a permutation share one domain, so their genes are a permutation too. */
    private void mixPermutation(Group group, int[] child, int[] mate, RandomGenerator random) {
        int[] free = IntStream.range(group.first(), group.first() + group.size())
                .filter(v -> highest(v) > 0)
                .toArray();
        int[] ours = Arrays.stream(free).map(v -> child[v]).toArray();
        int[] theirs = Arrays.stream(free).map(v -> mate[v]).toArray();
        if (Space.sortedSet(Arrays.stream(ours)).length == free.length
                && Space.sortedSet(Arrays.stream(theirs)).length == free.length
                && free.length > 1) {
            int[] mixed = Crossover.pmx().cross(ours, List.of(theirs), random);
            IntStream.range(0, free.length).forEach(i -> child[free[i]] = mixed[i]);
        }
    }

    /** Changes a variable, swaps two of a permutation or moves an item, and now and then more. */
    @Override
    public Mutation<int[]> mutation() {
        int[] free = model.moves.listed.free;
        return (genes, random) -> {
            for (boolean more = free.length > 0; more; more = random.nextInt(4) == 0) {
                int v = free[random.nextInt(free.length)];
                if (v >= space.size) {
                    moveItem(genes, v, random);
                } else if (space.groupOf[v].permuted()) {
                    int other = space.rowStart(v) + random.nextInt(space.groupOf[v].columns());
                    Permutations.swap(genes, v, highest(other) > 0 ? other : v);
                } else {
                    genes[v] = (genes[v] + 1 + random.nextInt(highest(v))) % (highest(v) + 1);
                }
            }
            return genes;
        };
    }

    /** Puts an item beside another, or now and then on any list or none. */
    private void moveItem(int[] genes, int position, RandomGenerator random) {
        int family = space.familyOfPosition(position);
        int gene = 2 * position - space.size;
        int other = ownerGene(family, random.nextInt(space.families[family].items));
        genes[gene] = random.nextInt(4) == 0 ? random.nextInt(highest(gene) + 1) : genes[other];
        genes[gene + 1] = Math.max(0, Math.min(highest(gene + 1), genes[other + 1] + (random.nextBoolean() ? 1 : -1)));
    }
}
