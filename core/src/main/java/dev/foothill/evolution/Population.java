package dev.foothill.evolution;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/** One generation, the children that are bred from it, and the rules for who survives. */
final class Population<G> implements Selection.Pool {
    private final Encoding<?, G> encoding;
    private final Supplier<G> newGenome;
    private final Member<G>[] members;
    private final List<Member<G>> brood = new ArrayList<>(); // The children, and after them the spare members.
    private final List<Member<G>> ranked = new ArrayList<>();
    private final List<Member<G>> repeats = new ArrayList<>();
    private final int[] shuffled;
    private final Ranking ranking;
    private final Wheel wheel;
    private final NonDominatedSorting<G> sorting = new NonDominatedSorting<>();
    private boolean wheelIsCurrent;
    private boolean settled; // The members are in order, and none is a repeat that any child would replace.
    private int children;

    @SuppressWarnings("unchecked")
    Population(int size, Encoding<?, G> encoding, Supplier<G> newGenome) {
        this.encoding = encoding;
        this.newGenome = newGenome;
        members = (Member<G>[]) new Member<?>[size];
        shuffled = IntStream.range(0, size).toArray();
        ranking = new Ranking(size);
        wheel = new Wheel(size, encoding.zeroFitnessCost());
    }

    Member<G> get(int member) {
        return members[member];
    }

    void set(int index, Member<G> member) {
        members[index] = member;
        settled = false;
    }

    /** Readies the members for selection, once all of them are scored. */
    void rank() {
        ranking.rank(members);
        wheelIsCurrent = false;
    }

    /** Returns a new child that is a copy of {@code parent}. */
    Member<G> addCopyOf(Member<G> parent) {
        if (children == brood.size()) {
            brood.add(new Member<>(newGenome.get()));
        }
        Member<G> child = brood.get(children++);
        child.genes = encoding.copy(parent.genes, child.genes);
        return child;
    }

    /** Replaces all but the best {@code elites} members with the children, of whom there are just enough. */
    void replaceAllBut(int elites) {
        if (elites == 1) {
            int best = best();
            Member<G> first = members[0];
            members[0] = members[best];
            members[best] = first;
        } else if (elites > 1) {
            Arrays.sort(members, Member::compare);
        }
        for (int i = 0; i < children; i++) {
            members[elites + i] = brood.set(i, members[elites + i]);
        }
        endGeneration();
    }

    /** Keeps the fittest of members and children. Children win ties, so that a population drifts across plateaus. */
    void keepFittest(boolean distinct) {
        if (settled) {
            dropChildrenBelow(members[members.length - 1]);
        }
        if (children > 0) {
            merge(distinct);
            endGeneration();
        }
    }

    /** Keeps the members and children of the first non-dominated fronts. */
    void keepNonDominated() {
        gather();
        sorting.sort(ranked, members.length);
        Arrays.setAll(members, ranked::get);
        for (int i = 0; i < children; i++) {
            brood.set(i, ranked.get(members.length + i));
        }
        children = 0;
        ranking.rankInOrder();
        wheelIsCurrent = false;
    }

    private void gather() {
        ranked.clear();
        for (int i = 0; i < children; i++) {
            ranked.add(brood.get(i));
        }
        Collections.addAll(ranked, members);
    }

    private void dropChildrenBelow(Member<G> worst) {
        int contenders = 0;
        for (int i = 0; i < children; i++) {
            if (!worst.beats(brood.get(i))) {
                Collections.swap(brood, i, contenders++);
            }
        }
        children = contenders;
    }

    private void merge(boolean distinct) {
        gather();
        ranked.sort(Member::compare);
        int kept = 0;
        int spare = 0;
        for (Member<G> candidate : ranked) {
            if (kept == members.length) {
                brood.set(spare++, candidate);
            } else if (distinct && isAmongFirst(kept, candidate)) {
                repeats.add(candidate);
            } else {
                members[kept++] = candidate;
            }
        }
        settled = kept == members.length;
        for (Member<G> repeat : repeats) {
            if (kept < members.length) {
                members[kept++] = repeat;
            } else {
                brood.set(spare++, repeat);
            }
        }
        repeats.clear();
    }

    /** Equal genomes rank alike, so they stand close. Looking only so far back keeps a large population linear. */
    private boolean isAmongFirst(int kept, Member<G> candidate) {
        for (int i = kept - 1; i >= Math.max(0, kept - 32) && !members[i].beats(candidate); i--) {
            if (encoding.same(members[i].genes, candidate.genes)) {
                return true;
            }
        }
        return false;
    }

    private void endGeneration() {
        children = 0;
        rank();
    }

    int best() {
        int best = 0;
        for (int i = 1; i < members.length; i++) {
            // The later of equals is the younger, so that an elite too drifts across plateaus.
            best = isBetter(best, i) ? best : i;
        }
        return best;
    }

    @Override
    public int size() {
        return members.length;
    }

    @Override
    public double cost(int member) {
        return members[member].cost;
    }

    @Override
    public boolean isBetter(int member, int other) {
        return ranking.key(member) < ranking.key(other);
    }

    @Override
    public int drawBestOf(int draws, RandomGenerator random) {
        return ranking.drawBestOf(draws, random);
    }

    @Override
    public int drawAnother(int drawn, RandomGenerator random) {
        int slot = drawn + random.nextInt(shuffled.length - drawn);
        int member = shuffled[slot];
        shuffled[slot] = shuffled[drawn];
        shuffled[drawn] = member;
        return member;
    }

    @Override
    public int drawByFitness(RandomGenerator random) {
        if (!wheelIsCurrent) {
            wheel.layOut(members, ranking);
            wheelIsCurrent = true;
        }
        return wheel.spin(random);
    }
}
