package dev.foothill.real;

import dev.foothill.Score;
import dev.foothill.SearchContext;
import dev.foothill.SearchStrategy;
import dev.foothill.check.Audit;
import dev.foothill.run.Batches;
import dev.foothill.run.Migrating;
import dev.foothill.run.Run;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.random.RandomGenerator;

/**
 * Adaptive differential evolution (JADE; Zhang and Sanderson, 2009). Its steps are differences between members, so they
 * take on the scale and the direction of a valley. A population that has converged gives way to one twice its size.
 *
 * <p>Violations up to a shrinking allowance count as none (Takahama and Sakai, 2006). The members thus stay spread along
 * a thin feasible region, such as that of an equality, while they close in on it.
 */
public record DifferentialEvolution(Box box) implements SearchStrategy<double[], Object>, Migrating {
    private static final int LARGEST_POPULATION = 2000;
    private static final int MOST_NUMBERS = 2_000_000;
    private static final double LEADING_SHARE = 0.15;
    private static final double LEARNING_RATE = 0.1;
    private static final double SPREAD = 0.1;
    private static final double CONVERGED = 1e-12;

    /** The allowance shrinks by this factor in each generation that has most members within it. */
    private static final double TIGHTENING = 0.95;

    @Override
    public void search(Object problem, SearchContext<double[]> context) {
        int dimensions = box.dimensions();
        context.runOpenEnded(Math.min(50_000L * dimensions, 1_000_000_000L / dimensions));
        List<double[]> given = new ArrayList<>(context.givenStart().stream().toList());
        given.addAll(Run.of(context).recorder().knownStates());
        int size = Math.max(given.size(), Math.min(100, 15 + 3 * dimensions));
        while (context.isRunning()) {
            Member[] members = new Member[size];
            Arrays.setAll(members, i -> new Member(box.randomPoint(context.random()), 0, 0));
            for (int i = 0; i < given.size(); i++) {
                members[i] = new Member(given.get(i).clone(), 0, 0);
            }
            given.clear();
            new Population(box, members, Run.of(context)).converge();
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
        Score score = Score.of(0, 0);

        Member(double[] point, double stride, double rate) {
            this.point = point;
            this.stride = stride;
            this.rate = rate;
        }
    }

    private static final class Population {
        private final Box box;
        private final Member[] members;
        private final Run<double[]> context;
        private final RandomGenerator random;
        private final List<Member> replaced = new ArrayList<>();
        private double meanStride = 0.5;
        private double meanRate = 0.5;
        private double allowance;

        Population(Box box, Member[] members, Run<double[]> context) {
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
            allowance = members[members.length / 2].score.violation();
            allowance = Double.isFinite(allowance) ? allowance : 0;
            rank();
            Member leader = members[0];
            for (int idle = 0; idle < patience; idle++) {
                Arrays.setAll(children, this::childOf);
                if (!score(children)) {
                    return;
                }
                select(children);
                context.migrate(box.dimensions()).ifPresent(this::replaceWorst);
                tighten();
                rank();
                context.step();
                boolean settled = allowance == 0 || members[0].score.violation() > allowance;
                if (settled && !clearlyBeats(members[0], members[members.length - 1])) {
                    return;
                }
                if (!settled || clearlyBeats(members[0], leader)) {
                    leader = members[0];
                    idle = 0;
                }
            }
        }

        private void replaceWorst(double[] migrant) {
            members[members.length - 1] = new Member(migrant, meanStride, meanRate);
            members[members.length - 1].score = context.bestScore();
        }

        private void tighten() {
            if (allowance > 0
                    && Arrays.stream(members).filter(one -> excess(one) == 0).count() > members.length / 2) {
                double worst = Arrays.stream(members)
                        .mapToDouble(one -> one.score.violation())
                        .filter(v -> v <= allowance)
                        .max()
                        .orElse(0);
                allowance = TIGHTENING * worst;
            }
        }

        private double excess(Member member) {
            return member.score.violation() > allowance ? member.score.violation() : 0;
        }

        private int compare(Member one, Member other) {
            return allowance == 0 || excess(one) + excess(other) > 0
                    ? one.score.compareTo(other.score)
                    : Double.compare(one.score.cost(), other.score.cost());
        }

        private boolean clearlyBeats(Member one, Member other) {
            double violation = excess(one);
            double cost = one.score.cost();
            return violation == excess(other)
                    ? cost + CONVERGED * Math.abs(cost) < other.score.cost()
                    : compare(one, other) < 0 && violation * (1 + CONVERGED) < excess(other);
        }

        private void rank() {
            Arrays.sort(members, this::compare);
        }

        private boolean score(Member[] batch) {
            Batches.evaluate(
                    context,
                    batch.length,
                    i -> batch[i].score = Audit.scoreOf(context.problem(), batch[i].point),
                    i -> context.offer(batch[i].point, batch[i].score));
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
                int order = compare(child, members[i]);
                if (order < 0) {
                    better++;
                    strides += child.stride;
                    squaredStrides += child.stride * child.stride;
                    rates += child.rate;
                    remember(members[i]);
                }
                if (order <= 0) {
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
