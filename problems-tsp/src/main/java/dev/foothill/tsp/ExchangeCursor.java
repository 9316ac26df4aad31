package dev.foothill.tsp;

import dev.foothill.Cursor;
import dev.foothill.local.Agenda;
import java.util.random.RandomGenerator;

/**
 * Moves that bring in an edge from a city to one of its candidates. 2-opt and Or-opt moves are listed and drawn; deep
 * exchanges, if wanted, take their place on the agenda; double bridges, and with one-way distances reversals, are the kicks. They work on a {@link
 * SymmetricGraph}, whose nodes are called cities here.
 *
 * <p>A move holds, from its lowest bit: a side (1 bit), a kind (4 bits), a city (27 bits), and the rank of a candidate
 * or the seed of a kick. The side picks the city's lower- or higher-numbered neighbour, so a move means the same
 * wherever a copy of the tour starts and whichever way it runs.
 */
final class ExchangeCursor implements Cursor.Focused<Tour> {
    // Kinds 2 to 7 are Or-opt: twice the length of the stretch, plus 1 to insert it on the candidate's far side.
    private static final int TWO_OPT = 0;
    private static final int DEEP = 8;
    private static final int KICK = 9;
    private static final int REVERSAL = 10;
    private static final int KICKS_PER_REVERSAL = 16;
    private static final int LISTED_PER_CANDIDATE = 16;
    private static final int LISTED_PER_CITY = LISTED_PER_CANDIDATE * Candidates.MOST;

    private final SymmetricGraph graph;
    private final int size;
    private final Tsp.Distance distances;
    private final Candidates candidates;
    private final boolean deep;
    private final Ring ring;
    private final Agenda agenda;
    private final DeepExchange deepExchange;
    private final DoubleBridge doubleBridge;
    private final OneWayReversal reversal;
    private double length;

    private final Flips plan = new Flips();
    private long planned = NONE;
    private double plannedChange;
    private long lostEdge;
    private long gainedEdge;

    private int cityInHand;
    private int movesInHand;

    private final Flips journal = new Flips();
    private boolean marked;
    private boolean settledAtMark;
    private double lengthAtMark;
    private long changeSinceMark;

    ExchangeCursor(SymmetricGraph graph, Tour tour, boolean deep) {
        this.graph = graph;
        size = graph.size();
        distances = graph.newDistance();
        candidates = graph.candidates();
        this.deep = deep;
        int[] cycle = graph.cycle(tour);
        ring = new Ring(cycle);
        agenda = new Agenda(size);
        agenda.addAll(cycle);
        deepExchange = new DeepExchange(distances, candidates, ring, plan);
        doubleBridge = new DoubleBridge(distances, ring, graph);
        reversal = new OneWayReversal(distances, ring, graph);
        length = graph.length(tour);
    }

    private static long encode(int city, int kind, int side, int detail) {
        return (long) detail << 32 | (long) city << 5 | (long) kind << 1 | side;
    }

    private static int city(long move) {
        return (int) move >>> 5;
    }

    private static int kind(long move) {
        return ((int) move >> 1) & 15;
    }

    private static int detail(long move) {
        return (int) (move >> 32);
    }

    @Override
    public double cost() {
        return length;
    }

    @Override
    public boolean atGoal() {
        return false;
    }

    @Override
    public int size() {
        return size;
    }

    @Override
    public Tour snapshot() {
        return graph.tour(ring.copyInto(new int[size]));
    }

    @Override
    public long moveCount() {
        return (long) size * LISTED_PER_CITY;
    }

    @Override
    public long move(long index) {
        int city = (int) (index / LISTED_PER_CITY);
        int rank = (int) (index % LISTED_PER_CITY) / LISTED_PER_CANDIDATE;
        int kind = (int) (index % LISTED_PER_CANDIDATE) / 2;
        if (kind == 1 || rank >= candidates.of(city).cities().length) {
            return NONE;
        }
        long move = encode(city, kind, (int) index & 1, rank);
        return plan(move) ? move : NONE;
    }

    /** Draws 2-opt and Or-opt equally often. */
    @Override
    public long randomMove(RandomGenerator random) {
        for (int draws = 0; draws < 32; draws++) {
            int city = random.nextInt(size);
            int rank = random.nextInt(candidates.of(city).cities().length);
            int choice = random.nextInt(24);
            long move = encode(city, choice < 12 ? TWO_OPT : choice / 2 - 4, choice & 1, rank);
            if (plan(move)) {
                return move;
            }
        }
        return Focused.super.randomMove(random);
    }

    @Override
    public long kick(RandomGenerator random) {
        if (graph.freeEdges() < DoubleBridge.FEWEST_FREE_EDGES) {
            return randomMove(random);
        }
        if (graph.nodesPerCity() > 1 && random.nextInt(KICKS_PER_REVERSAL) == 0) {
            long move = encode(random.nextInt(size), REVERSAL, 0, random.nextInt() >>> 1);
            if (plan(move)) {
                return move;
            }
        }
        return encode(random.nextInt(size), KICK, random.nextInt(2), random.nextInt() >>> 1);
    }

    @Override
    public long nextOnAgenda() {
        while (movesInHand > 0 || !agenda.isEmpty()) {
            if (movesInHand == 0) {
                cityInHand = agenda.take();
                movesInHand = deep ? 2 : LISTED_PER_CITY;
            }
            movesInHand--;
            long move = deep
                    ? encode(cityInHand, DEEP, movesInHand, 0)
                    : move((cityInHand + 1L) * LISTED_PER_CITY - 1 - movesInHand);
            if (move != NONE) {
                return move;
            }
        }
        return NONE;
    }

    @Override
    public double costAfter(long move) {
        require(move);
        return length + plannedChange;
    }

    @Override
    public void apply(long move) {
        require(move);
        planned = NONE;
        length += plannedChange;
        if (movesInHand > 0) {
            movesInHand = 0;
            agenda.add(cityInHand);
        }
        plan.make(ring, agenda);
        if (marked) {
            journal.addAll(plan);
            changeSinceMark += plan.fingerprint();
            if (changeSinceMark == 0 && settledAtMark) {
                agenda.clear(); // The kick has been undone, and this tour has been searched already.
            }
        }
    }

    @Override
    public void mark() {
        marked = true;
        settledAtMark = agenda.isEmpty() && movesInHand == 0;
        lengthAtMark = length;
        changeSinceMark = 0;
        journal.clear();
    }

    @Override
    public void rewind() {
        if (!marked) {
            throw new IllegalStateException("There is no tour to rewind to; call mark() first.");
        }
        journal.undo(ring);
        journal.clear();
        changeSinceMark = 0;
        length = lengthAtMark;
        planned = NONE;
        movesInHand = 0;
        agenda.clear();
        if (!settledAtMark) {
            agenda.addAll(ring.copyInto(new int[size]));
        }
    }

    @Override
    public long loses(long move) {
        require(move);
        return kind(move) < DEEP ? lostEdge : move;
    }

    @Override
    public long gains(long move) {
        require(move);
        return kind(move) < DEEP ? gainedEdge : move;
    }

    @Override
    public String describe(long move) {
        String name = switch (kind(move)) {
            case TWO_OPT -> "2-opt move";
            case DEEP -> "deep exchange";
            case KICK -> "double bridge";
            case REVERSAL -> "reversal";
            default -> "Or-opt move";
        };
        return "the " + name + " at " + graph.describe(city(move));
    }

    private void require(long move) {
        if (move != planned && !plan(move)) {
            throw new IllegalArgumentException(
                    "This tour does not allow " + describe(move) + "; take moves from the cursor.");
        }
    }

    /** Works out the flips of a move and its change in length, or returns false if the tour does not allow it. */
    private boolean plan(long move) {
        int city = city(move);
        int kind = kind(move);
        boolean forward = ring.facesLower(city) == ((move & 1) == 0);
        plan.clear();
        planned = NONE;
        if (kind == DEEP) {
            plannedChange = -deepExchange.search(city, forward);
        } else if (kind == KICK) {
            plannedChange = doubleBridge.plan(city, forward, detail(move), plan);
        } else if (kind == REVERSAL) {
            plannedChange = reversal.plan(city, detail(move), plan);
        } else {
            Candidates.Near near = candidates.of(city);
            int candidate = near.cities()[detail(move)];
            plannedChange = near.distances()[detail(move)];
            if (!(kind == TWO_OPT ? planTwoOpt(city, forward, candidate) : planOrOpt(city, forward, candidate, kind))) {
                return false;
            }
        }
        if (!Double.isFinite(plannedChange)) {
            return false; // It would take out a fixed edge, or bring in a forbidden one.
        }
        planned = move;
        return true;
    }

    private boolean planTwoOpt(int a, boolean forward, int c) {
        int b = ring.step(a, forward);
        int d = ring.step(c, forward);
        if (c == b || d == a) {
            return false;
        }
        plan.add(a, b, c, d);
        plannedChange += distances.between(b, d) - distances.between(a, b) - distances.between(c, d);
        lostEdge = Math.min(Tour.edge(a, b), Tour.edge(c, d));
        gainedEdge = Math.min(Tour.edge(a, c), Tour.edge(b, d));
        return true;
    }

    /** Moves the stretch that starts at {@code first} between {@code c} and a neighbour of it (Or, 1976). */
    private boolean planOrOpt(int first, boolean forward, int c, int kind) {
        boolean beyond = (kind & 1) == 1;
        int d = ring.step(c, forward == beyond);
        int before = ring.step(first, !forward);
        int last = first;
        int after = first;
        for (int taken = 0; taken < kind / 2 * graph.nodesPerCity(); taken++) {
            last = after;
            after = ring.step(last, forward);
            if (last == c || last == d) {
                return false;
            }
        }
        if (c == before || d == before || c == after || d == after) {
            return false; // An edge would go and come back, which leaves a 2-opt move or a shorter stretch.
        }
        int near = beyond ? c : d;
        int far = beyond ? d : c;
        plan.add(before, first, near, far);
        plan.add(before, near, after, last);
        if (beyond) {
            plan.add(near, last, first, far);
        }
        plannedChange += distances.between(last, d)
                + distances.between(before, after)
                - distances.between(before, first)
                - distances.between(last, after)
                - distances.between(c, d);
        lostEdge = Math.min(Tour.edge(c, d), Math.min(Tour.edge(before, first), Tour.edge(last, after)));
        gainedEdge = Math.min(Tour.edge(before, after), Math.min(Tour.edge(first, c), Tour.edge(last, d)));
        return true;
    }
}
