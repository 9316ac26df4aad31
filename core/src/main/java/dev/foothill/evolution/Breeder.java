package dev.foothill.evolution;

import dev.foothill.SearchContext;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.random.RandomGenerator;

/** Chooses parents and makes the children of one generation. Only those that differ from their parents are scored. */
final class Breeder<G> {
    /** An encoding's own operators are trusted after so many valid children. */
    private static final int CHILDREN_TO_CHECK = 64;

    private static final int DRAWS_PER_PARENT = 16;

    private final Recipe recipe;
    private final Encoding<?, G> encoding;
    private final SearchContext<?> context;
    private final RandomGenerator random;
    private final Population<G> population;
    private final FitnessEvaluator<?, G> evaluator;
    private final Crossover<G> crossover;
    private final Mutation<G> mutation;
    private final int[] single = new int[1];
    private final int[] family;
    private final int[] pool;
    private final BitSet inPool = new BitSet();
    private final List<G> mates = new ArrayList<>();
    private final boolean mutationAlwaysChanges;
    private long checksLeft;

    /** The type parameter of {@link Genetic} has made sure that the recipe's operators take a G. */
    @SuppressWarnings("unchecked")
    Breeder(
            Recipe recipe,
            Encoding<?, G> encoding,
            SearchContext<?> context,
            Population<G> population,
            FitnessEvaluator<?, G> evaluator) {
        this.recipe = recipe;
        this.encoding = encoding;
        this.context = context;
        this.random = context.random();
        this.population = population;
        this.evaluator = evaluator;
        var chosen = recipe.crossover == null ? encoding.crossover() : (Crossover<G>) recipe.crossover;
        recipe.check(chosen.parents());
        family = new int[chosen.parents()];
        pool = new int[recipe.classroom ? recipe.population / 2 : 0];
        crossover = chosen.forRun(encoding);
        mutation = (recipe.mutation == null ? encoding.mutation() : (Mutation<G>) recipe.mutation).forRun(encoding);
        mutationAlwaysChanges = mutation instanceof Mutations.Swap
                && encoding instanceof IntEncoding<?> ints
                && ints.shape() == IntEncoding.Shape.PERMUTATION;
        boolean trusted = (recipe.crossover == null || recipe.crossover instanceof BuiltIn)
                && (recipe.mutation == null || recipe.mutation instanceof BuiltIn);
        checksLeft = trusted ? CHILDREN_TO_CHECK : Long.MAX_VALUE;
    }

    long mostChildren() {
        return recipe.mostChildren(family.length);
    }

    void breed() {
        if (recipe.classroom) {
            mateInEveryOrder(drawParentPool(), 0);
        } else {
            int children = (int) mostChildren();
            int crossed = successes(children, recipe.crossoverRate);
            bearMany(crossed, family);
            bearMany(children - crossed, single);
        }
        if (evaluator.waiting().isEmpty()) {
            // A generation that cost nothing would never use up a budget of evaluations.
            evaluator.add(population.get(0));
        }
    }

    /** Draws half of the members as parents, or fewer if the selection keeps to a few, and returns how many. */
    private int drawParentPool() {
        recipe.selection.select(population, pool, random);
        inPool.clear();
        int distinct = 0;
        for (int i = 0; distinct < pool.length && i < DRAWS_PER_PARENT * pool.length; i++) {
            if (i >= pool.length) {
                recipe.selection.select(population, single, random);
            }
            int member = i < pool.length ? pool[i] : single[0];
            if (!inPool.get(member)) {
                inPool.set(member);
                pool[distinct++] = member;
            }
        }
        return distinct;
    }

    private void mateInEveryOrder(int parents, int chosen) {
        if (chosen == family.length) {
            single[0] = family[0];
            bear(successes(1, recipe.crossoverRate) == 1 ? family : single, successes(1, recipe.mutationRate) == 1);
            return;
        }
        for (int i = chosen; i < parents && context.isRunning(); i++) {
            family[chosen] = pool[i];
            pool[i] = pool[chosen];
            mateInEveryOrder(parents, chosen + 1);
            pool[i] = family[chosen];
        }
    }

    /** The order of children means nothing, so those made alike are made in a row, with no branch to mispredict. */
    private void bearMany(int children, int[] parents) {
        int mutated = successes(children, recipe.mutationRate);
        for (int i = 0; i < children && context.isRunning(); i++) {
            recipe.selection.select(population, parents, random);
            bear(parents, i < mutated);
        }
    }

    private void bear(int[] parents, boolean mutate) {
        Member<G> child = population.addCopyOf(population.get(parents[0]));
        if (parents.length > 1) {
            G genes = checked(crossover.cross(child.genes, matesOf(parents), random), "crossover");
            // A mate that is handed back as it is must not be mutated in place.
            for (int i = 0; i < mates.size(); i++) {
                genes = genes == mates.get(i) ? encoding.copy(genes, child.genes) : genes;
            }
            child.genes = genes;
        }
        if (mutate) {
            child.genes = checked(mutation.mutate(child.genes, random), "mutation");
        }
        boolean surelyNew = mutate && parents.length == 1 && mutationAlwaysChanges;
        if (surelyNew || !inheritsScores(child, parents)) {
            child.parent = population.get(parents[0]);
            evaluator.add(child);
        }
    }

    private boolean inheritsScores(Member<G> child, int[] parents) {
        for (int parent : parents) {
            if (encoding.same(child.genes, population.get(parent).genes)) {
                child.takeScoresOf(population.get(parent));
                return true;
            }
        }
        return false;
    }

    private List<G> matesOf(int[] parents) {
        mates.clear();
        for (int i = 1; i < parents.length; i++) {
            mates.add(population.get(parents[i]).genes);
        }
        return mates;
    }

    private G checked(G genes, String operator) {
        if (checksLeft > 0) {
            checksLeft--;
            Require.valid(encoding, genes, operator);
        }
        return genes;
    }

    /** Tosses so many coins that each succeed with {@code probability}, and counts by the sign of a difference. */
    private int successes(int coins, double probability) {
        if (probability == 1) {
            return coins;
        }
        long threshold = (long) (probability * 0x1p63);
        int successes = 0;
        for (int i = 0; i < coins; i++) {
            successes += (int) (((random.nextLong() >>> 1) - threshold) >>> 63);
        }
        return successes;
    }
}
