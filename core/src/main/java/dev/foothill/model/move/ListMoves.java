package dev.foothill.model.move;

import static dev.foothill.model.space.ListSpace.NONE;

import dev.foothill.Cursor;
import dev.foothill.model.graph.Scorer;
import dev.foothill.model.space.EditableLists;
import dev.foothill.model.space.Move;
import dev.foothill.model.space.PendingMove;
import dev.foothill.model.space.Space;
import dev.foothill.structs.Permutations;
import java.util.Arrays;
import java.util.List;
import java.util.random.RandomGenerator;

/**
 * Moves on lists. The first operand is an item, and the second another item or an owner. The detail holds the family, the
 * type of the move and the length of the string that it moves.
 */
public final class ListMoves implements MoveFamily {
    /** A string from the item goes after, or before, another item; to the start of an owner's list; or off all lists. */
    public static final int AFTER = 0;

    public static final int BEFORE = 1;
    public static final int TO_START = 2;
    public static final int LEAVE_OUT = 3;

    /** Two items change places. */
    public static final int SWAP = 4;

    /**
     * The second item comes to follow the first: by a reversal within a list, or by an exchange of two lists' tails. The
     * type after this one instead reverses the head of one list and the tail of the other, so that both heads meet.
     */
    private static final int JOIN = 5;

    private static final List<String> NAMES = List.of(
            "move after",
            "move before",
            "move to the start",
            "leave out",
            "swap",
            "reverse or exchange tails",
            "join heads");
    private static final int LONGEST_STRING = 3;

    /** The items that lie near an item. */
    public interface Nearness {
        /** Returns some items in order of their distance, or none if there is no such measure. */
        int[] near(int family, int item);
    }

    private final Nearness nearness;

    public ListMoves(Nearness nearness) {
        this.nearness = nearness;
    }

    public static long of(int family, int type, int item, int target, int length) {
        return Move.of(Move.LIST, item, target, family << 5 | type << 2 | length);
    }

    /** Returns a key for the item of a move together with what stands before it now, for tabu search. */
    public static long placeOfItem(long move, PendingMove state) {
        EditableLists lists = state.lists[familyOf(move)];
        int item = Move.first(move);
        int owner = lists.ownerOf[item];
        int at = lists.positionOf[item];
        return of(
                familyOf(move),
                owner == NONE ? LEAVE_OUT : at == 0 ? TO_START : AFTER,
                item,
                owner == NONE ? 0 : at == 0 ? owner : lists.items[owner][at - 1],
                1);
    }

    public static int familyOf(long move) {
        return Move.detail(move) >>> 5;
    }

    public static int typeOf(long move) {
        return Move.detail(move) >>> 2 & 7;
    }

    @Override
    public void draft(long move, PendingMove pending) {
        EditableLists lists = pending.lists[familyOf(move)];
        int item = Move.first(move);
        int target = Move.second(move);
        int type = typeOf(move);
        if (type <= LEAVE_OUT) {
            relocate(lists, type, item, target, Move.detail(move) & 3);
        } else if (item != target && lists.ownerOf[item] != NONE && (type == SWAP || lists.ownerOf[target] != NONE)) {
            if (type == SWAP) {
                swap(lists, item, target);
            } else if (lists.ownerOf[item] == lists.ownerOf[target]) {
                reverse(lists, item, target);
            } else {
                join(lists, item, target, type != JOIN);
            }
            pending.work += lists.displaced.size();
        }
    }

    private static void relocate(EditableLists lists, int type, int item, int target, int length) {
        int from = lists.ownerOf[item];
        int at = lists.positionOf[item];
        int count = from == NONE || type == LEAVE_OUT ? 1 : Math.min(length, lists.length[from] - at);
        int to = type == LEAVE_OUT ? NONE : type == TO_START ? target : lists.ownerOf[target];
        boolean intoItself = type < TO_START
                && to == from
                && lists.positionOf[target] >= at
                && lists.positionOf[target] < at + count;
        if (intoItself || lists.space.isPinned(item) || (to == NONE && type != LEAVE_OUT)) {
            return;
        }
        int companion = count == 1 && to != from ? lists.space.companion(item) : NONE;
        if (from != NONE) {
            lists.splice(from, at, at + count, lists.committed(from), 0, 0);
        }
        if (companion != NONE) {
            lists.remove(companion);
        }
        if (to == NONE) {
            return;
        }
        int place = type == TO_START ? lists.firstFree(to) : lists.positionOf[target] + (type == AFTER ? 1 : 0);
        if (from == NONE) {
            lists.insert(to, place, item);
        } else {
            lists.splice(to, place, place, lists.committed(from), at, count);
        }
        if (companion != NONE) {
            lists.insert(to, place + (lists.space.comesSecond[companion] ? 1 : 0), companion);
        }
    }

    private static void swap(EditableLists lists, int item, int other) {
        int owner = lists.ownerOf[item];
        int at = lists.positionOf[item];
        int otherOwner = lists.ownerOf[other];
        int otherAt = lists.positionOf[other];
        lists.remove(item);
        lists.remove(other);
        if (otherOwner == owner && otherAt < at) {
            lists.insert(owner, otherAt, item);
        }
        lists.insert(owner, at, other);
        if (otherOwner != NONE && lists.ownerOf[item] == NONE) {
            lists.insert(otherOwner, otherAt, item);
        }
    }

    private static void reverse(EditableLists lists, int item, int other) {
        int owner = lists.ownerOf[item];
        int from = Math.min(lists.positionOf[item], lists.positionOf[other]) + 1;
        int to = Math.max(lists.positionOf[item], lists.positionOf[other]) + 1;
        lists.splice(owner, from, to, reversed(lists.committed(owner), from, to), 0, to - from);
    }

    private static int[] reversed(int[] list, int from, int to) {
        int[] part = Arrays.copyOfRange(list, from, to);
        Permutations.reverse(part, 0, part.length);
        return part;
    }

    private static void join(EditableLists lists, int item, int other, boolean heads) {
        int owner = lists.ownerOf[item];
        int otherOwner = lists.ownerOf[other];
        int[] ours = lists.committed(owner);
        int[] theirs = lists.committed(otherOwner);
        int cut = lists.positionOf[item] + 1;
        int otherCut = lists.positionOf[other] + (heads ? 1 : 0);
        lists.splice(owner, cut, ours.length, ours, 0, 0);
        if (heads) {
            lists.splice(otherOwner, 0, otherCut, reversed(ours, cut, ours.length), 0, ours.length - cut);
            lists.splice(owner, cut, cut, reversed(theirs, 0, otherCut), 0, otherCut);
        } else {
            lists.splice(otherOwner, otherCut, theirs.length, ours, cut, ours.length - cut);
            lists.splice(owner, cut, cut, theirs, otherCut, theirs.length - otherCut);
        }
    }

    @Override
    public String describe(long move, Space space) {
        return NAMES.get(typeOf(move)) + " (item " + Move.first(move) + ", " + Move.second(move) + ")";
    }

    @Override
    public void addProposals(Scorer scorer, List<Proposal> proposals) {
        Space space = scorer.index.space;
        for (int family = 0; family < space.families.length; family++) {
            for (int type = 0;
                    type < NAMES.size() && space.families[family].items > 0 && space.scheduleOf(family) == null;
                    type++) {
                proposals.add(new OfType(scorer.pending, family, type));
            }
        }
    }

    private final class OfType extends Proposal {
        private final EditableLists lists;
        private final int firstPosition;
        private final int family;
        private final int type;

        OfType(PendingMove pending, int family, int type) {
            super(NAMES.get(type));
            lists = pending.lists[family];
            firstPosition = pending.space.firstPosition[family];
            this.family = family;
            this.type = type;
        }

        @Override
        protected int anyPosition(RandomGenerator random) {
            return firstPosition + random.nextInt(lists.space.items);
        }

        @Override
        protected long draw(int position, int wanted, RandomGenerator random) {
            int item = position - firstPosition;
            if (item < 0 || item >= lists.space.items || lists.space.takersOf(item).length == 0) {
                return Cursor.NONE;
            }
            int[] targets = type == TO_START ? lists.space.takersOf(item) : nearness.near(family, item);
            int target = type == TO_START
                    ? targets[random.nextInt(targets.length)]
                    : targets.length == 0 || random.nextInt(16) == 0
                            ? random.nextInt(lists.space.items)
                            : targets[random.nextInt(1 + random.nextInt(Math.min(targets.length, 32)))];
            return of(family, type, item, target, random.nextBoolean() ? 1 : 1 + random.nextInt(LONGEST_STRING));
        }
    }
}
