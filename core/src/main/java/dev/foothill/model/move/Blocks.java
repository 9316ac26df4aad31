package dev.foothill.model.move;

import dev.foothill.Cursor;
import dev.foothill.model.graph.Scorer;
import dev.foothill.model.space.Group;
import dev.foothill.model.space.Space;
import java.util.List;
import java.util.function.Predicate;
import java.util.random.RandomGenerator;

/** The base of the proposals on variables. A block is a run of adjacent variables in one row. */
abstract class Blocks extends Proposal {
    static final int SHORT_BLOCK = 4;
    static final int LONG_BLOCK = 8;
    private static final int MOST_ROWS_READ = 64;

    final Space space;
    final int[] codes;

    /** Whether some rule may care which variables are adjacent. If none does, every block is one variable. */
    final boolean inBlocks;

    private final Predicate<Group> fits;
    private final boolean fitsAll;
    int size;

    Blocks(String name, Scorer scorer, Predicate<Group> fits) {
        super(name);
        space = scorer.index.space;
        codes = scorer.pending.codes;
        inBlocks = scorer.index.readsSequences;
        this.fits = fits;
        fitsAll = space.groups.stream().allMatch(fits);
    }

    static boolean isFree(Group group) {
        return !group.permuted();
    }

    static boolean isWide(Group group) {
        return group.columns() > 1;
    }

    static boolean isFreeAndWide(Group group) {
        return isFree(group) && isWide(group);
    }

    static boolean isGrid(Group group) {
        return isFree(group) && group.rows() > 1;
    }

    static boolean isWideGrid(Group group) {
        return isGrid(group) && isWide(group);
    }

    /** Adds this proposal if it fits any variables. */
    final void addTo(List<Proposal> proposals) {
        if (space.free.length > 0 && space.groups.stream().anyMatch(fits)) {
            proposals.add(this);
        }
    }

    /** Adds this proposal only if blocks can pay. */
    final void addForSequences(List<Proposal> proposals) {
        if (inBlocks) {
            addTo(proposals);
        }
    }

    /** Draws the length of the blocks in a burst: the shorter ones more often. */
    @Override
    protected final void startBurst(RandomGenerator random) {
        size = inBlocks
                ? lengthFor(1 + Long.numberOfTrailingZeros(random.nextLong() | 1L << (SHORT_BLOCK - 1)), random)
                : 1;
    }

    int lengthFor(int usual, RandomGenerator random) {
        return usual;
    }

    @Override
    protected int anyPosition(RandomGenerator random) {
        return space.free[random.nextInt(space.free.length)];
    }

    @Override
    protected final long draw(int position, int wanted, RandomGenerator random) {
        return position < space.size && (fitsAll || fits.test(space.groupOf[position]))
                ? at(position, wanted, random)
                : Cursor.NONE;
    }

    abstract long at(int variable, int wanted, RandomGenerator random);

    final int newCode(int variable, int wanted, RandomGenerator random) {
        if (wanted >= 0) {
            return wanted;
        }
        int[] domain = space.domains[variable];
        int code = domain[random.nextInt(Math.max(1, domain.length - 1))];
        return code == codes[variable] ? domain[domain.length - 1] : code;
    }

    final int columns(int variable) {
        return space.groupOf[variable].columns();
    }

    final int blockLength(int variable) {
        return Math.min(size, columns(variable));
    }

    /** Returns the start of a block that holds the variable and fits in its row. */
    final int blockAround(int variable, int length, RandomGenerator random) {
        int column = space.columnOf[variable];
        return variable - column + Math.max(0, Math.min(column - random.nextInt(length), columns(variable) - length));
    }

    /** Returns the variable in the same column of another row. */
    final int inOtherRow(int variable, RandomGenerator random) {
        Group group = space.groupOf[variable];
        int other = group.cell(random.nextInt(group.rows() - 1), space.columnOf[variable]);
        return other < variable ? other : other + group.columns();
    }

    /** Returns the distance to the same column of another row, in which the wanted code stands if one is found nearby. */
    final int toHolder(int variable, int wanted, RandomGenerator random) {
        Group group = space.groupOf[variable];
        int other = inOtherRow(variable, random);
        for (int left = wanted < 0 ? 0 : Math.min(group.rows(), MOST_ROWS_READ);
                left > 0 && codes[other] != wanted;
                left--) {
            other += group.columns() - (other + group.columns() < group.first() + group.size() ? 0 : group.size());
        }
        return other - variable;
    }

    /** Returns the start of another block in the row, or -1 if the one drawn overlaps the block at {@code start}. */
    final int otherBlock(int start, int length, RandomGenerator random) {
        int other = space.rowStart(start) + random.nextInt(columns(start) - length + 1);
        return Math.abs(other - start) < length ? -1 : other;
    }
}
