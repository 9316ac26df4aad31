package dev.foothill;

import dev.foothill.convention.Costs;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.random.RandomGenerator;

/**
 * Adaptive differential evolution (JADE; Zhang and Sanderson, 2009). Its steps are differences between members, so they
 * take on the scale and the direction of a valley. A population that has converged gives way to one twice its size.
 */
record DifferentialEvolution(Box box) implements SearchStrategy<double[], Object> {
    private static final int LARGEST_POPULATION = 2000;
    private static final int MOST_NUMBERS = 2_000_000;
    private static final double LEADING_SHARE = 0.15;
    private static final double LEARNING_RATE = 0.1;
    private static final double SPREAD = 0.1;
    private static final double CONVERGED = 1e-12;

    @Override
    public void search(Object problem, SearchContext<double[]> context) {
        int dimensions = box.dimensions();
        context.runOpenEnded(Math.min(50_000L * dimensions, 1_000_000_000L / dimensions));
        double[] given = context.givenStart().map(box::requireInside).orElse(null);
        int size = Math.min(100, 15 + 3 * dimensions);
        while (context.isRunning()) {
            Member[] members = new Member[size];
            Arrays.setAll(members, i -> new Member(box.randomPoint(context.random()), 0, 0));
            if (given != null) {
                members[0] = new Member(given.clone(), 0, 0);
                given = null;
            }
            new Population(box, members, context).converge();
            size = Math.min(2 * size, Math.min(LARGEST_POPULATION, MOST_NUMBERS / dimensions));
        }
    }

    @Override
    public String toString() {
        return "differential evolution";
    }

    /** A point, with the length of step and the rate of crossover that made it. */
    private static final class Member {
        final double[] point;
        final double stride;
        final double rate;
        double cost;
        double violation;

        Member(double[] point, double stride, double rate) {
            this.point = point;
            this.stride = stride;
            this.rate = rate;
        }

        boolean beats(Member other) {
            return Costs.isBetter(violation, cost, other.violation, other.cost);
        }

        boolean clearlyBeats(Member other) {
            return violation == other.violation
                    ? cost + CONVERGED * Math.abs(cost) < other.cost
                    : Costs.isBetter(violation * (1 + CONVERGED), cost, other.violation, other.cost);
        }
    }

    private static final class Population {
        private final Box box;
        private final Member[] members;
        private final SearchContext<double[]> context;
        private final RandomGenerator random;
        private final List<Member> replaced = new ArrayList<>();
        private double meanStride = 0.5;
        private double meanRate = 0.5;

        Population(Box box, Member[] members, SearchContext<double[]> context) {
            this.box = box;
            this.members = members;
            this.context = context;
            this.random = context.random();
        }

        void converge() {
            if (!score(members)) {
                return;
            }
            int patience = 200 + 20 * box.dimensions();
            Member[] children = new Member[members.length];
            rank();
            Member leader = members[0];
            for (int idle = 0; idle < patience; idle++) {
                Arrays.setAll(children, this::childOf);
                if (!score(children)) {
                    return;
                }
                select(children);
                rank();
                context.step();
                if (!members[0].clearlyBeats(members[members.length - 1])) {
                    return;
                }
                if (members[0].clearlyBeats(leader)) {
                    leader = members[0];
                    idle = 0;
                }
            }
        }

        private void rank() {
            Arrays.sort(members, (one, other) -> one.beats(other) ? -1 : other.beats(one) ? 1 : 0);
        }

        private boolean score(Member[] batch) {
            int done = context.evaluateAll(batch.length, i -> {
                batch[i].cost = context.costOf(batch[i].point);
                batch[i].violation = context.violationOf(batch[i].point);
            });
            for (int i = 0; i < done; i++) {
                context.offer(batch[i].point, batch[i].cost, batch[i].violation);
            }
            return context.isRunning();
        }

        /** Steps towards one of the leaders, and along the difference of two others. */
        private Member childOf(int index) {
            double[] parent = members[index].point;
            double[] leader = members[random.nextInt(1 + (int) (LEADING_SHARE * members.length))].point;
            double[] plus = members[random.nextInt(members.length)].point;
            int pick = random.nextInt(members.length + replaced.size());
            double[] minus = (pick < members.length ? members[pick] : replaced.get(pick - members.length)).point;
            double stride = drawStride();
            double rate = Math.max(0, Math.min(1, meanRate + SPREAD * random.nextGaussian()));
            double[] child = parent.clone();
            int surely = random.nextInt(child.length);
            for (int i = 0; i < child.length; i++) {
                if (i == surely || random.nextDouble() < rate) {
                    double step = stride * ((leader[i] - parent[i]) + (plus[i] - minus[i]));
                    child[i] = box.inside(i, parent[i], parent[i] + step);
                }
            }
            return new Member(child, stride, rate);
        }

        /** Draws from a Cauchy distribution, cut to the range from 0 to 1. */
        private double drawStride() {
            double stride;
            do {
                stride = meanStride + SPREAD * random.nextGaussian() / random.nextGaussian();
            } while (!(stride > 0));
            return Math.min(1, stride);
        }

        /** Lets each child replace its parent unless it is worse, and learns from those that are better. */
        private void select(Member[] children) {
            int better = 0;
            double strides = 0;
            double squaredStrides = 0;
            double rates = 0;
            for (int i = 0; i < members.length; i++) {
                Member child = children[i];
                if (child.beats(members[i])) {
                    better++;
                    strides += child.stride;
                    squaredStrides += child.stride * child.stride;
                    rates += child.rate;
                    remember(members[i]);
                }
                if (!members[i].beats(child)) {
                    members[i] = child;
                }
            }
            if (better > 0) {
                meanStride += LEARNING_RATE * (squaredStrides / strides - meanStride);
                meanRate += LEARNING_RATE * (rates / better - meanRate);
            }
        }

        private void remember(Member parent) {
            if (replaced.size() < members.length) {
                replaced.add(parent);
            } else {
                replaced.set(random.nextInt(replaced.size()), parent);
            }
        }
    }
}
