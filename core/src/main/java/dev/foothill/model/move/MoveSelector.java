package dev.foothill.model.move;

import dev.foothill.Cursor;
import dev.foothill.model.graph.Scorer;
import dev.foothill.model.graph.Term;
import dev.foothill.model.space.PendingMove;
import dev.foothill.structs.AdaptiveMix;
import dev.foothill.structs.IndexSet;
import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/**
 * Draws moves, more often in the ways that have lately paid. A way is a proposal together with an aim: any position, one
 * that a broken hard rule blames, or one that a rule with a cost blames.
 */
public final class MoveSelector {
    private static final int ANYWHERE = 0;
    private static final int AT_BROKEN = 1;
    private static final int AT_COSTLY = 2;
    private static final int AIMS = 3;

    /** In half of the bursts that aim at a cost, the dearest is taken of so many more rules, or few large costs would be lost among the small. */
    private static final int RIVALS = 8;

    private static final int MOST_TRIES = 256;

    /** Moves come in bursts of one way and size, which lets the processor foresee most of their branches. */
    private static final int BURST = 32;

    // Work is counted, not timed, so that a seed gives one result. Its unit is one draw.
    private static final double WORK_PER_CHANGE = 0.7;
    private static final double EFFECT_OF_NO_CHANGE = 0.1;

    private final Scorer scorer;
    private final Moves moves;
    private final Proposal[] proposals;
    private final AdaptiveMix mix;
    private final RecentChanges recent;
    private int leftInBurst;
    private int way;
    private int rivals;
    private int lastChanges;
    private Proposal proposal;
    private @Nullable IndexSet aim;
    private long lastMove = Cursor.NONE;

    /** Takes one or more proposals. */
    public MoveSelector(Scorer scorer, Moves moves, List<Proposal> proposals) {
        this.scorer = scorer;
        this.moves = moves;
        List<Proposal> all = new ArrayList<>(proposals);
        recent = new RecentChanges(scorer, all);
        this.proposals = all.toArray(Proposal[]::new);
        proposal = this.proposals[0];
        mix = new AdaptiveMix(AIMS * this.proposals.length);
    }

    /** Drafts and returns a move, or returns NONE if many tries gave none. */
    public long draw(RandomGenerator random) {
        for (int tries = 0; tries < MOST_TRIES; tries++) {
            if (--leftInBurst < 0) {
                startBurst(random);
            }
            PendingMove pending = scorer.newMove();
            long move = propose(random);
            if (move != Cursor.NONE && moves.draft(move, pending)) {
                mix.charge(way, 1 + WORK_PER_CHANGE * pending.changes + pending.work);
                lastMove = move;
                lastChanges = pending.changes;
                return move;
            }
        }
        return Cursor.NONE;
    }

    private void startBurst(RandomGenerator random) {
        leftInBurst = BURST - 1;
        way = mix.draw(BURST, random);
        aim = way % AIMS == ANYWHERE ? null : way % AIMS == AT_BROKEN ? scorer.totals.broken : scorer.totals.costly;
        rivals = way % AIMS == AT_COSTLY && random.nextBoolean() ? RIVALS : 0;
        proposal = proposals[way / AIMS];
        proposal.startBurst(random);
    }

    private long propose(RandomGenerator random) {
        if (aim != null && aim.size() > 0) {
            Term term = scorer.totals.rules[aim.draw(random)];
            for (int i = rivals; i > 0; i--) {
                Term rival = scorer.totals.rules[aim.draw(random)];
                term = rival.value * rival.soft > term.value * term.soft ? rival : term;
            }
            int position = term.blame(0, random);
            if (position != Term.NOBODY) {
                return proposal.draw(position, term.wanted(), random);
            }
        }
        return proposal.draw(proposal.anyPosition(random), -1, random);
    }

    /** Notes that a move was made, and whether it changed the score. */
    public void made(long move, boolean changedScore) {
        if (move == lastMove) {
            mix.reward(way, changedScore ? 1 : EFFECT_OF_NO_CHANGE);
            for (int i = 0; i < Math.min(2, lastChanges); i++) {
                recent.note(scorer.pending.changed[i]);
            }
        }
    }

    /** Returns the name of the proposal that drew {@code move}, if it was the last one drawn. */
    public String nameOf(long move) {
        return move == lastMove ? proposal.name : "listed move";
    }
}
