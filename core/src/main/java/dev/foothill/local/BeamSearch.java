package dev.foothill.local;

import dev.foothill.Cursor;
import dev.foothill.Problem;
import dev.foothill.SearchContext;
import dev.foothill.SearchStrategy;
import dev.foothill.Walk;
import dev.foothill.convention.Ranges;
import dev.foothill.run.DefaultLimits;
import dev.foothill.run.Run;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Set;

/** Local and stochastic beam search (Russell and Norvig, section 4.1.3). */
record BeamSearch(int width, boolean stochastic) implements SearchStrategy<Object, Problem<?>> {
    /** The temperature of the stochastic draw, as a part of the mean distance of a neighbour from its parent's value. */
    private static final double WARMTH = 0.15;

    BeamSearch {
        Ranges.between(1, 1_000_000, "width of the beam", width);
    }

    @Override
    public void search(Problem<?> problem, SearchContext<Object> context) {
        Walk<Object> walk = context.walk();
        if (stochastic) {
            context.runOpenEnded(DefaultLimits.evaluations(walk));
        }
        DefaultLimits.forDescent(context, walk);
        Set<Object> beam = new LinkedHashSet<>(List.of(walk.cursor().snapshot()));
        for (int i = 1; i < width && context.spend(1); i++) {
            admit(Run.of(context).initialState(), beam, context);
        }
        var successors = new Successors(walk);
        while (context.isRunning()) {
            boolean improves = successors.collect(beam, context);
            if (successors.kept.isEmpty() || !(improves || stochastic)) {
                return;
            }
            beam.clear();
            for (Successor next : successors.inOrder()) {
                if (beam.isEmpty() || (beam.size() < width && context.isRunning())) {
                    walk.jumpTo(next.parent);
                    admit(walk.peek(next.move), beam, context);
                }
            }
            context.step();
        }
    }

    private static void admit(Object state, Set<Object> beam, SearchContext<Object> context) {
        if (beam.add(state)) {
            context.offer(state, context.costOf(state), context.violationOf(state));
        }
    }

    private record Successor(Object parent, long move, double rank, long order) {}

    /**
     * The neighbours of a beam with the lowest ranks; twice the width, since two parents may share one. Adding Gumbel
     * noise to the values makes that a draw without replacement, with chances in proportion to exp(-value / T).
     */
    private final class Successors extends Cursor.Scan {
        private static final Comparator<Successor> BY_RANK =
                Comparator.comparingDouble(Successor::rank).thenComparingLong(Successor::order);

        private final Walk<Object> walk;
        private final PriorityQueue<Successor> kept = new PriorityQueue<>(BY_RANK.reversed());
        private Object parent;
        private double lowest;
        private double totalDistance;
        private long seen;

        Successors(Walk<Object> walk) {
            super(walk);
            this.walk = walk;
            this.parent = walk.cursor().snapshot();
        }

        /** Returns whether a neighbour is better than every state in the beam. */
        boolean collect(Set<Object> beam, SearchContext<Object> context) {
            kept.clear();
            setBound(Double.POSITIVE_INFINITY);
            lowest = Double.POSITIVE_INFINITY;
            double lowestParent = Double.POSITIVE_INFINITY;
            for (Object state : beam) {
                if (!context.isRunning()) {
                    break;
                }
                parent = state;
                walk.jumpTo(state);
                lowestParent = Math.min(lowestParent, walk.value());
                walk.cursor().scan(this);
            }
            return lowest <= walk.below(lowestParent);
        }

        @Override
        protected void consider(long move, double value) {
            lowest = Math.min(lowest, value);
            seen++;
            double rank = stochastic ? value + noise(value) : value;
            if (kept.size() < 2 * width || rank < kept.element().rank) {
                kept.add(new Successor(parent, move, rank, seen));
            }
            if (kept.size() > 2 * width) {
                kept.remove();
                if (!stochastic) {
                    setBound(kept.element().rank);
                }
            }
        }

        private double noise(double value) {
            if (Double.isFinite(value) && Double.isFinite(walk.value())) {
                totalDistance += Math.abs(value - walk.value());
            }
            double exponential = -StrictMath.log(1 - walk.random().nextDouble()) + Double.MIN_NORMAL;
            double temperature = totalDistance == 0 ? 1 : WARMTH * totalDistance / (double) seen;
            return temperature * StrictMath.log(exponential);
        }

        List<Successor> inOrder() {
            List<Successor> sorted = new ArrayList<>(kept);
            sorted.sort(BY_RANK);
            return sorted;
        }
    }

    @Override
    public String toString() {
        return (stochastic ? "stochastic" : "local") + " beam search of width " + width;
    }
}
