package dev.foothill.path;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The states that a best-first search has reached, numbered from 0, each with its cost and its parent.
 *
 * <p>A node is two words: the key, and the cost as a float beside the parent. A cost that no float holds exactly goes
 * to a side page. For a problem with no packed keys the key is the hash code, and the state is kept as well. Pages are
 * added as the search grows, so a small search is cheap and a large one never copies.
 *
 *
 * @param <S> the type of a state
 */
final class Nodes<S> {
    static final int NONE = -1;

    private static final int PAGE_BITS = 13;
    private static final int PAGE = 1 << PAGE_BITS;
    private static final int FIRST_PAGE = 32;
    private static final int SMALL_TABLE = 1 << 19;
    private static final int MOST_SLOTS = 1 << 30;
    private static final long CLOSED = 1L << 31;

    private static final int COST_IS_ASIDE = -1;

    private final Memory memory;
    private long[][] words = {new long[2 * FIRST_PAGE]};
    private double[][] costs = {new double[0]};
    private Object[][] states = {new Object[0]};
    private int capacity = FIRST_PAGE;
    private int size;

    /** Open addressing. A slot holds its node plus 1 in the low bits, and the hash's unused bits above them. */
    private int[] slots = new int[4 * FIRST_PAGE];

    Nodes(Memory memory) {
        this.memory = memory;
    }

    int size() {
        return size;
    }

    /** Returns the node of a state, or else a negative number for {@link #add}. A packed state is null. */
    int find(long key, @Nullable Object state) {
        int[] table = slots;
        int mask = table.length - 1;
        int hash = hash(key);
        // Growing strides, because states with equal hash codes would make long runs of full slots.
        for (int at = hash & mask, stride = 1; ; at = (at + stride++) & mask) {
            int slot = table[at];
            if (slot == 0) {
                return ~at;
            }
            if (((slot ^ hash) & ~mask) == 0) {
                int node = (slot & mask) - 1;
                if (state == null ? key(node) == key : state.equals(state(node))) {
                    return node;
                }
            }
        }
    }

    /** Adds a state for which {@link #find} has just returned {@code vacancy}, and opens it. */
    int add(int vacancy, long key, @Nullable S state, double cost, int parent) {
        if (size == capacity) {
            addRoom();
        }
        int node = size;
        long[] page = words[node >>> PAGE_BITS];
        page[2 * offset(node)] = key;
        page[2 * offset(node) + 1] = link(node, cost, parent);
        if (state != null) {
            keep(node, state);
        }
        slots[state == null ? ~vacancy : moveAside(~vacancy, key)] = (hash(key) & -slots.length) | (node + 1);
        if (++size > slots.length - (slots.length >> 2)) {
            rehash();
        }
        return node;
    }

    /**
     * Frees the first slot of a hash code if an older state with that code holds it, and returns the slot to take.
     * Records of small numbers often share a code, and the state that is looked for next is mostly a recent one.
     */
    private int moveAside(int vacant, long key) {
        int first = hash(key) & (slots.length - 1);
        if (first == vacant || key((slots[first] & (slots.length - 1)) - 1) != key) {
            return vacant;
        }
        slots[vacant] = slots[first];
        return first;
    }

    /** Records the cheapest way to {@code node} so far, and marks it as not expanded. */
    void open(int node, double cost, int parent) {
        words[node >>> PAGE_BITS][2 * offset(node) + 1] = link(node, cost, parent);
    }

    private long link(int node, double cost, int parent) {
        float narrow = (float) cost;
        int bits = Float.floatToRawIntBits(narrow);
        if (narrow != cost) {
            setAside(node, cost);
            bits = COST_IS_ASIDE;
        }
        return (long) bits << 32 | parent;
    }

    /** Marks {@code node} as expanded, and tells whether that is news. */
    boolean close(int node) {
        long link = link(node);
        words[node >>> PAGE_BITS][2 * offset(node) + 1] = link | CLOSED;
        return (link & CLOSED) == 0;
    }

    long key(int node) {
        return words[node >>> PAGE_BITS][2 * offset(node)];
    }

    double cost(int node) {
        int bits = (int) (link(node) >> 32);
        return bits == COST_IS_ASIDE ? costs[node >>> PAGE_BITS][offset(node)] : Float.intBitsToFloat(bits);
    }

    /** Returns the node before {@code node} on its path. The start, which is node 0, is its own parent. */
    int parent(int node) {
        return (int) (link(node) & (CLOSED - 1));
    }

    @SuppressWarnings("unchecked")
    S state(int node) {
        return (S) states[node >>> PAGE_BITS][offset(node)];
    }

    private long link(int node) {
        return words[node >>> PAGE_BITS][2 * offset(node) + 1];
    }

    private static int offset(int node) {
        return node & (PAGE - 1);
    }

    private static int hash(long key) {
        long mixed = (key ^ (key >>> 29)) * 0x9E3779B97F4A7C15L;
        return (int) ((mixed >>> 32) ^ (mixed >>> 47));
    }

    private void keep(int node, S state) {
        int page = node >>> PAGE_BITS;
        if (offset(node) >= states[page].length) {
            int length = words[page].length / 2;
            states[page] =
                    memory.allocate(4L * (length - states[page].length), () -> Arrays.copyOf(states[page], length));
        }
        states[page][offset(node)] = state;
        memory.keepState();
    }

    private void setAside(int node, double cost) {
        int page = node >>> PAGE_BITS;
        if (offset(node) >= costs[page].length) {
            int length = words[page].length / 2;
            costs[page] = memory.allocate(8L * (length - costs[page].length), () -> Arrays.copyOf(costs[page], length));
        }
        costs[page][offset(node)] = cost;
    }

    private void addRoom() {
        if (capacity < PAGE) {
            words[0] = memory.allocate(3 * 16L * capacity, () -> Arrays.copyOf(words[0], 4 * 2 * capacity));
            capacity *= 4;
            return;
        }
        int page = capacity >>> PAGE_BITS;
        if (page == words.length) {
            words = Arrays.copyOf(words, 2 * page);
            costs = Arrays.copyOf(costs, 2 * page);
            states = Arrays.copyOf(states, 2 * page);
        }
        words[page] = memory.allocate(16L * PAGE, () -> new long[2 * PAGE]);
        costs[page] = new double[0];
        states[page] = new Object[0];
        capacity += PAGE;
    }

    private void rehash() {
        if (slots.length == MOST_SLOTS) {
            throw new Halt(Ending.FULL);
        }
        int length = slots.length * (slots.length < SMALL_TABLE ? 4 : 2);
        memory.release(4L * slots.length);
        slots = new int[0]; // The nodes hold the keys, so the old table can go before the new one comes.
        int[] table = memory.allocate(4L * length, () -> new int[length]);
        int mask = length - 1;

        for (int node = 0; node < size; node++) {

            int hash = hash(key(node));
            int at = hash & mask;
            for (int stride = 1; table[at] != 0; stride++) {
                at = (at + stride) & mask;
            }
            table[at] = (hash & ~mask) | (node + 1);
        }
        slots = table;
    }
}
