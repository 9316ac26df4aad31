package dev.foothill.model.move;

import dev.foothill.model.graph.ConstraintIndex;
import dev.foothill.model.graph.Scorer;
import dev.foothill.model.space.Move;
import dev.foothill.model.space.PendingMove;
import dev.foothill.model.space.Space;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** All families of moves on one problem. */
public final class Moves {
    public final MoveList listed;
    private final MoveFamily[] byKind;

    public Moves(ConstraintIndex index, ListMoves.Nearness nearness, MoveFamily onSchedules, MoveFamily onChains) {
        listed = new MoveList(index.space);
        byKind = new MoveFamily[] {
            new Fill(),
            new Swap(),
            new Copy(),
            new Rearrange(),
            new KempeChain(index),
            new TupleMoves(index),
            new ListMoves(nearness),
            onSchedules,
            onChains,
            new Transfer()
        };
    }

    /** Makes a move the pending one, and tells whether it is legal and changes something. Nothing else may be pending. */
    public boolean draft(long move, PendingMove pending) {
        byKind[Move.kind(move)].draft(move, pending);
        return pending.finish(move);
    }

    public String describe(long move, Space space) {
        return byKind[Move.kind(move)].describe(move, space);
    }

    public List<Proposal> proposals(Scorer scorer) {
        List<Proposal> proposals = new ArrayList<>();
        Arrays.stream(byKind).forEach(family -> family.addProposals(scorer, proposals));
        return proposals;
    }
}
