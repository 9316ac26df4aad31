package dev.foothill.local;

import dev.foothill.Cursor;
import dev.foothill.GeneralStrategy;
import dev.foothill.Landscape;
import dev.foothill.SearchContext;
import dev.foothill.TieBreaker;
import dev.foothill.Walk;
import dev.foothill.convention.Words;
import dev.foothill.run.ConflictScanning;
import dev.foothill.run.CriticalMoves;
import dev.foothill.run.CursorWalk;
import dev.foothill.run.DefaultLimits;
import dev.foothill.run.Migrating;
import dev.foothill.run.Run;
import java.util.function.LongPredicate;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** Tabu search with aspiration. */
record Tabu(int tenure) implements GeneralStrategy, Migrating {
    static final int FITTED = 0;
    static final int LONGEST = 100_000;

    private static final long LARGEST_SCAN = 20_000;
    private static final int SAMPLE = 500;

    // A walk on critical moves goes back to the best state whenever it has not improved on it for so long.
    private static final long LEAST_IDLE_ROUNDS = 2000;
    private static final long IDLE_ROUNDS_PER_POSITION = 100;

    @Override
    public void search(Landscape<?> problem, SearchContext<Object> context) {
        Run<Object> run = Run.of(context);
        CursorWalk<Object> walk = problem instanceof ConflictProblem ? run.walk(Swaps.open(context)) : run.walk();
        Cursor<Object> cursor = walk.cursor();
        context.runOpenEnded(DefaultLimits.evaluations(walk) * movesPerConflict(cursor));
        int usual = tenure == FITTED ? 5 + (int) Math.sqrt(cursor.size()) / 2 : tenure;
        var allowed = new AllowedMoves(walk, usual);
        var penalties = new MeasuredPenalties(walk, run);
        while (context.isRunning()) {
            walk.migrateByBest();
            if (criticalMoves(walk.cursor()) == null) { // Critical moves break no rule, and so need no weights.
                penalties.adapt();
            }
            CriticalMoves critical = criticalMoves(walk.cursor());
            if (critical != null && stepOn(critical, walk, allowed)) {
                if (allowed.idleRounds() % (LEAST_IDLE_ROUNDS + IDLE_ROUNDS_PER_POSITION * cursor.size()) == 0) {
                    walk.jumpTo(run.bestState());
                }
                continue;
            }
            if (critical != null && critical.isOptimal()) {
                if (problem.furtherCosts().isEmpty()) {
                    run.paths().proveExhausted();
                }
                return;
            }
            allowed.find();
            long move = allowed.isEmpty() ? walk.randomMove() : allowed.pick();
            if (move == Cursor.NONE || (allowed.isEmpty() && !walk.spend(1))) {
                return;
            }
            double value = allowed.isEmpty() ? walk.valueAfter(move) : allowed.lowest();
            if (value < Double.POSITIVE_INFINITY || value == walk.value()) {
                allowed.forbid(walk.cursor().loses(move), tenure == FITTED ? allowed.drawTenure() : tenure);
                walk.apply(move, value);
            }
        }
    }

    private static @Nullable CriticalMoves criticalMoves(Cursor<?> cursor) {
        return cursor instanceof ConflictScanning<?> scanning ? scanning.criticalMoves() : null;
    }

    /** Makes the allowed move with the best estimate, or any if none is allowed. Tells whether there was one. */
    private boolean stepOn(CriticalMoves critical, Walk<Object> walk, AllowedMoves allowed) {
        long move = allowed.choose(critical);
        if (move == Cursor.NONE || !walk.spend(1)) {
            return false;
        }
        int rounds = tenure == FITTED ? critical.drawTenure(move, walk.random()) : tenure;
        critical.forEachLost(move, key -> allowed.forbid(key, rounds));
        walk.apply(move, walk.valueAfter(move));
        return true;
    }

    /** The moves at a position in conflict are read off one row of a table, so the default limit counts them as one. */
    private static long movesPerConflict(Cursor<?> cursor) {
        if (criticalMoves(cursor) != null) {
            return Math.min(32, 1 + cursor.size() / 32);
        }
        boolean scansConflicts = cursor instanceof ConflictScanning<?> conflicts && conflicts.conflictCount() > 0;
        return scansConflicts ? Math.max(1, Math.min(32, cursor.moveCount() / Math.max(1, cursor.size()) - 1)) : 1;
    }

    /** The best moves that are not tabu, or that beat the best value so far. */
    private static final class AllowedMoves extends BestMoves<Object> {
        private final Walk<Object> walk;

        // A hash table in which a newcomer evicts; it is so sparse that this seldom cuts a tenure short.
        private final long[] keys;
        private final long[] freeAt;

        private final int usualTenure;

        private int conflicts;
        private long round;
        private long improvedIn;
        private @Nullable CriticalMoves critical;
        private final LongPredicate isTabu = this::isTabu;
        private double aspiration = Double.POSITIVE_INFINITY;

        AllowedMoves(Walk<Object> walk, int tenure) {
            super(walk, TieBreaker.random());
            this.walk = walk;
            usualTenure = tenure;
            keys = new long
                    [Integer.highestOneBit(tenure)
                            * (criticalMoves(walk.cursor()) == null || tenure > 1000 ? 64 : 512)];
            freeAt = new long[keys.length];
        }

        private void beginRound(@Nullable CriticalMoves moves) {
            round++;
            critical = moves;
            if (walk.below(walk.value()) < aspiration) {
                aspiration = walk.below(walk.value());
                improvedIn = round;
            }
            reset(Double.POSITIVE_INFINITY);
        }

        /** Returns the rounds since the best value was reached, this one included. */
        long idleRounds() {
            return round - improvedIn + 1;
        }

        long choose(CriticalMoves moves) {
            beginRound(moves);
            long any = moves.scan(this, walk.random());
            return isEmpty() ? any : pick();
        }

        void find() {
            beginRound(null);
            if (walk.cursor() instanceof ConflictScanning<?> cursor) {
                conflicts = cursor.conflictCount();
                if (conflicts > 0) {
                    cursor.scanConflicts(this);
                    return;
                }
            }
            long count = walk.cursor().moveCount();
            if (count > 0 && count <= LARGEST_SCAN) {
                walk.cursor().scan(this);
            } else {
                for (int i = 0; i < SAMPLE && score(walk.randomMove()); ) {
                    i++;
                }
            }
        }

        @Override
        protected void consider(long move, double value) {
            if (value <= aspiration
                    || !(critical == null ? isTabu(walk.cursor().gains(move)) : critical.gainsAny(move, isTabu))) {
                super.consider(move, value);
            }
        }

        /** Among conflicts it follows Galinier and Hao (1999), with a long tenure now and then to break cycles. */
        int drawTenure() {
            RandomGenerator random = walk.random();
            if (conflicts == 0) {
                return 1 + random.nextInt(2 * usualTenure);
            }
            return 1 + random.nextInt(random.nextInt(64) == 0 ? 200 : 10) + Math.min(conflicts, 500) * 3 / 5;
        }

        void forbid(long key, int rounds) {
            keys[slot(key)] = key;
            freeAt[slot(key)] = round + rounds + 1;
        }

        private boolean isTabu(long key) {
            return keys[slot(key)] == key && freeAt[slot(key)] > round;
        }

        private int slot(long key) {
            return (int) ((key * 0x9E3779B97F4A7C15L) >>> 40) & (keys.length - 1);
        }
    }

    @Override
    public String toString() {
        return "tabu search" + Words.settings(tenure == FITTED ? "" : "tenure " + tenure);
    }
}
