package dev.foothill.testkit;

import static dev.foothill.Cursor.NONE;

import dev.foothill.Cursor;
import dev.foothill.Problem;
import dev.foothill.Search;
import dev.foothill.SearchContext;
import dev.foothill.Walk;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Holds a cursor's list of moves against the problem's neighbours, and its scan against the list. */
final class ListLaws<S> {
    private static final int LONGEST_LIST_TO_BUILD = 5000;
    private static final int MOST_MOVES_TO_SCAN = 50_000;
    private static final double WEIGHT = 3;

    /** The moves that a scan asks for: all, those that match the best so far, or only the best. */
    private enum Wants {
        ALL,
        NO_WORSE,
        LOWEST
    }

    private record Offer(long move, double value) {}

    /** What a scan offered and paid, and whether it ran out of budget. */
    private record Scanned(List<Offer> offers, long paid, boolean cut) {}

    private final Trial<S> trial;
    private final Cursor<S> cursor;
    private final S state;

    ListLaws(Trial<S> trial) {
        this.trial = trial;
        this.cursor = new CursorLaws<>(trial).walked();
        this.state = cursor.snapshot();
    }

    void neighbors() {
        if (!(trial.problem instanceof Problem<S> problem) || cursor.moveCount() > LONGEST_LIST_TO_BUILD) {
            return;
        }
        Set<Key> unmet = new LinkedHashSet<>();
        for (S neighbor : problem.neighbors().neighbors(state)) {
            if (unmet.add(new Key(neighbor)) && unmet.size() > LONGEST_LIST_TO_BUILD + 1) {
                throw new Fault(
                        "The cursor lists {} moves from {}, which has more neighbours.", cursor.moveCount(), state);
            }
        }
        Set<Key> all = Set.copyOf(unmet);
        for (Offer listed : listed(LONGEST_LIST_TO_BUILD)) {
            Cursor<S> fresh = problem.cursor(state);
            fresh.apply(listed.move);
            S reached = fresh.snapshot();
            if (!all.contains(new Key(reached)) && !Fault.same(reached, state)) {
                throw new Fault(
                        "{} leads from {} to {}, which is none of the problem's neighbours.",
                        cursor.describe(listed.move),
                        state,
                        reached);
            }
            double value = trial.cost(reached) + WEIGHT * trial.violation(reached);
            Fault.unlessClose(
                    listed.value, value, cursor.cost(), "Scoring the listed move from {} to {}", state, reached);
            unmet.remove(new Key(reached));
        }
        unmet.remove(new Key(state));
        if (!unmet.isEmpty()) {
            throw new Fault(
                    "The cursor lists no move from {} to its neighbour {}.",
                    state,
                    unmet.iterator().next());
        }
    }

    private List<Offer> listed(int most) {
        List<Offer> listed = new ArrayList<>();
        for (long index = 0, count = cursor.moveCount(); index < count && listed.size() < most; index++) {
            long move = cursor.move(index);
            if (move != NONE) {
                listed.add(new Offer(move, cursor.valueAfter(move, WEIGHT, Double.POSITIVE_INFINITY)));
            }
        }
        return listed;
    }

    void scan() {
        Scanned whole = scan(Double.POSITIVE_INFINITY, Wants.ALL, MOST_MOVES_TO_SCAN);
        Fault.unless(
                whole.paid >= whole.offers.size(),
                "The scan offered {} moves but paid for {}; call spend before scoring, and return when it"
                        + " refuses.",
                whole.offers.size(),
                whole.paid);
        List<Offer> listed = listed(whole.cut ? whole.offers.size() : whole.offers.size() + 1);
        requireSame(whole, listed, "no bound");
        if (!listed.isEmpty()) {
            // Just above a listed value, so that rounding cannot decide what is left out.
            double middle = listed.get(trial.random(-1).nextInt(listed.size())).value;
            double bound = middle == Math.rint(middle) ? middle : middle + 1e-6 * (1 + Math.abs(middle));
            List<Offer> within =
                    whole.offers.stream().filter(offer -> offer.value <= bound).toList();
            requireSame(scan(bound, Wants.ALL, MOST_MOVES_TO_SCAN), within, "the bound " + bound);
            requireFindsLowest(whole, Wants.NO_WORSE);
            requireFindsLowest(whole, Wants.LOWEST);
            Scanned starved = scan(Double.POSITIVE_INFINITY, Wants.ALL, listed.size() / 2);
            Fault.unless(starved.paid >= starved.offers.size(), "The scan went on after spend had refused.");
        }
        Fault.unless(
                Fault.same(cursor.snapshot(), state),
                "Scanning moved the cursor from {} to {}.",
                state,
                cursor.snapshot());
    }

    private void requireSame(Scanned scanned, List<Offer> expected, String bound) {
        List<Offer> offers = scanned.offers;
        for (int i = 0; i < expected.size() && (i < offers.size() || !scanned.cut); i++) {
            Offer next = expected.get(i);
            if (i == offers.size() || offers.get(i).move != next.move) {
                throw new Fault(
                        "With {}, the scan from {} did not offer {}, of value {}, in its place in the list.",
                        bound,
                        state,
                        cursor.describe(next.move),
                        next.value);
            }
            if (!Fault.isClose(offers.get(i).value, next.value, cursor.cost())) {
                throw new Fault(
                        "The scan from {} gives {} for {}, but valueAfter gives {}.",
                        state,
                        offers.get(i).value,
                        cursor.describe(next.move),
                        next.value);
            }
        }
        Fault.unless(
                scanned.cut || offers.size() <= expected.size(),
                "With {}, the scan from {} offered more moves than the list has.",
                bound,
                state);
    }

    private void requireFindsLowest(Scanned whole, Wants wants) {
        Scanned falling = scan(Double.POSITIVE_INFINITY, wants, MOST_MOVES_TO_SCAN);
        if (!whole.cut && !falling.cut) {
            double lowest = lowest(whole);
            Fault.unlessClose(
                    lowest(falling), lowest, cursor.cost(), "The best of a scan from {} whose bound falls", state);
            Fault.unless(
                    lowest != Math.rint(lowest) || ties(falling, lowest).equals(ties(whole, lowest)),
                    "A scan from {} whose bound falls does not offer all the moves that tie at {}, in order.",
                    state,
                    lowest);
        }
    }

    private static List<Offer> ties(Scanned scanned, double value) {
        return scanned.offers.stream()
                .filter(offer -> offer.value == value)
                .map(offer -> new Offer(offer.move, value))
                .toList();
    }

    private static double lowest(Scanned scanned) {
        return scanned.offers.stream().mapToDouble(Offer::value).min().orElse(Double.POSITIVE_INFINITY);
    }

    /** A scan spends the budget of a walk. That of an empty problem serves, and does not end at the cursor's goal. */
    private Scanned scan(double bound, Wants wants, int budget) {
        List<Offer> offers = new ArrayList<>();
        var result = Search.of(Problem.from("a scan", any -> 0, any -> List.of()))
                .using((Object problem, SearchContext<String> context) ->
                        cursor.scan(new Recorder(context.walk(), bound, wants, offers)))
                .limitEvaluations(budget + 1L)
                .run();
        return new Scanned(offers, result.evaluations() - 1, result.limit().isPresent());
    }

    private static final class Recorder extends Cursor.Scan {
        private final Wants wants;
        private final List<Offer> offers;

        Recorder(Walk<?> walk, double bound, Wants wants, List<Offer> offers) {
            super(walk);
            this.wants = wants;
            this.offers = offers;
            walk.setWeight(WEIGHT);
            setBound(bound);
        }

        @Override
        public boolean wantsOnlyLowest() {
            return wants == Wants.LOWEST;
        }

        @Override
        protected void consider(long move, double value) {
            offers.add(new Offer(move, value));
            if (wants != Wants.ALL) {
                setBound(value);
            }
        }
    }
}
