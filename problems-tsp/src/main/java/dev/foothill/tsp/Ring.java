package dev.foothill.tsp;

/**
 * A tour that reverses any stretch in amortised O(√n), like the two-level list of Fredman and others (1995). The cities
 * lie in an array that is cut into blocks, and the tour is a sequence of blocks, each read up or down. A reversal cuts
 * two blocks and turns those between them. When there are too many blocks, the array is laid out afresh.
 */
final class Ring {
    private static final int SLOT_BITS = 16;

    private final int blockSize;
    private final int[] slotOf;
    private final int[] blockOf;
    private int[] cityAt;
    private int[] spare;

    private final int[] firstSlot;
    private final int[] lastSlot;
    private final int[] stride;
    private final int[] rankOf;
    private final int[] sequence;
    private int blocks;

    Ring(int[] order) {
        int n = order.length;
        blockSize = Math.max(2, (int) (2 * Math.sqrt(n)));
        int capacity = n / blockSize + (int) (2 * Math.sqrt(n)) + 4;
        slotOf = new int[n];
        blockOf = new int[n];
        cityAt = order.clone();
        spare = new int[n];
        firstSlot = new int[capacity];
        lastSlot = new int[capacity];
        stride = new int[capacity];
        rankOf = new int[capacity];
        sequence = new int[capacity];
        cutIntoBlocks();
    }

    private void cutIntoBlocks() {
        blocks = 0;
        for (int from = 0; from < cityAt.length; from += blockSize) {
            int block = blocks++;
            int to = Math.min(from + blockSize, cityAt.length);
            firstSlot[block] = from;
            lastSlot[block] = to - 1;
            stride[block] = 1;
            place(block, block);
            for (int slot = from; slot < to; slot++) {
                slotOf[cityAt[slot]] = slot;
                blockOf[cityAt[slot]] = block;
            }
        }
    }

    /** Writes the cities into {@code order}, as the ring runs, and returns it. */
    int[] copyInto(int[] order) {
        int count = 0;
        for (int rank = 0; rank < blocks; rank++) {
            int block = sequence[rank];
            for (int slot = firstSlot[block], end = lastSlot[block] + stride[block];
                    slot != end;
                    slot += stride[block]) {
                order[count++] = cityAt[slot];
            }
        }
        return order;
    }

    /** Returns the city after {@code city}, or the one before it. */
    int step(int city, boolean forward) {
        int block = blockOf[city];
        int slot = slotOf[city];
        if (forward) {
            return slot != lastSlot[block] ? cityAt[slot + stride[block]] : cityAt[firstSlot[after(block)]];
        }
        return slot != firstSlot[block] ? cityAt[slot - stride[block]] : cityAt[lastSlot[before(block)]];
    }

    private int after(int block) {
        int rank = rankOf[block] + 1;
        return sequence[rank == blocks ? 0 : rank];
    }

    private int before(int block) {
        int rank = rankOf[block];
        return sequence[(rank == 0 ? blocks : rank) - 1];
    }

    /** Tells whether forward leads to the lower-numbered neighbour: a direction that any copy of the tour agrees on. */
    boolean facesLower(int city) {
        return step(city, true) < step(city, false);
    }

    /** Returns a number that grows from 0 in one direction round the tour, from the city with this {@link #key}. */
    int progress(int originKey, boolean forward, int city) {
        int difference = key(city) - originKey;
        return (forward ? difference : -difference) & Integer.MAX_VALUE;
    }

    /** Returns a number that grows along the sequence of blocks, with gaps. */
    int key(int city) {
        int block = blockOf[city];
        return (rankOf[block] << SLOT_BITS) + (slotOf[city] - firstSlot[block]) * stride[block];
    }

    /** Replaces the edges a-b and c-d by a-c and b-d. Going from a to b must be the same direction as from c to d. */
    void flip(int a, int b, int c, int d) {
        if (b == c || a == d) {
            return;
        }
        if (step(a, true) == b) {
            reverse(b, c, d, a);
        } else {
            reverse(c, b, a, d);
        }
    }

    /** Reverses the stretch from {@code from} forward to {@code to}, or the rest of the tour, which is as good. */
    private void reverse(int from, int to, int restFrom, int restTo) {
        if (reverseInBlock(from, to) || reverseInBlock(restFrom, restTo)) {
            return;
        }
        if (blocks + 2 > sequence.length) {
            int[] old = cityAt;
            cityAt = copyInto(spare);
            spare = old;
            cutIntoBlocks();
        }
        cutBefore(from);
        cutBefore(restFrom);
        int rank = rankOf[blockOf[from]];
        int restRank = rankOf[blockOf[restFrom]];
        int count = restRank - rank + (restRank < rank ? blocks : 0);
        if (2 * count <= blocks) {
            turn(rank, count);
        } else {
            turn(restRank, blocks - count);
        }
    }

    private boolean reverseInBlock(int from, int to) {
        if (blockOf[from] != blockOf[to] || key(from) > key(to)) {
            return false;
        }
        int low = Math.min(slotOf[from], slotOf[to]);
        int high = Math.max(slotOf[from], slotOf[to]);
        for (; low < high; low++, high--) {
            int up = cityAt[low];
            int down = cityAt[high];
            cityAt[low] = down;
            slotOf[down] = low;
            cityAt[high] = up;
            slotOf[up] = high;
        }
        return true;
    }

    /** Makes {@code city} the first of its block. The shorter part becomes a new block. */
    private void cutBefore(int city) {
        int block = blockOf[city];
        int slot = slotOf[city];
        if (slot == firstSlot[block]) {
            return;
        }
        int added = blocks++;
        int way = stride[block];
        boolean headIsShorter = Math.abs(slot - firstSlot[block]) <= Math.abs(lastSlot[block] - slot);
        stride[added] = way;
        firstSlot[added] = headIsShorter ? firstSlot[block] : slot;
        lastSlot[added] = headIsShorter ? slot - way : lastSlot[block];
        if (headIsShorter) {
            firstSlot[block] = slot;
        } else {
            lastSlot[block] = slot - way;
        }
        for (int i = firstSlot[added], end = lastSlot[added] + way; i != end; i += way) {
            blockOf[cityAt[i]] = added;
        }
        int rank = rankOf[block] + (headIsShorter ? 0 : 1);
        for (int i = blocks - 1; i > rank; i--) {
            place(sequence[i - 1], i);
        }
        place(added, rank);
    }

    private void turn(int fromRank, int count) {
        int low = fromRank;
        int high = (fromRank + count - 1) % blocks;
        for (int left = count; left > 0; left -= 2) {
            int up = sequence[low];
            int down = sequence[high];
            turnRound(up);
            if (left > 1) {
                turnRound(down);
                place(up, high);
                place(down, low);
            }
            low = low + 1 == blocks ? 0 : low + 1;
            high = (high == 0 ? blocks : high) - 1;
        }
    }

    private void turnRound(int block) {
        int first = firstSlot[block];
        firstSlot[block] = lastSlot[block];
        lastSlot[block] = first;
        stride[block] = -stride[block];
    }

    private void place(int block, int rank) {
        sequence[rank] = block;
        rankOf[block] = rank;
    }
}
