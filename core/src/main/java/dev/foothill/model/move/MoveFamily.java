package dev.foothill.model.move;

import dev.foothill.model.graph.Scorer;
import dev.foothill.model.space.PendingMove;
import dev.foothill.model.space.Space;
import java.util.List;

/** One kind of move: the edits that it stands for, its name in words, and the ways in which it is drawn. */
public interface MoveFamily {
    /** Makes the edits of {@code move} pending. */
    void draft(long move, PendingMove pending);

    String describe(long move, Space space);

    /** Adds the ways to draw moves of this family that suit the problem. */
    void addProposals(Scorer scorer, List<Proposal> proposals);
}
