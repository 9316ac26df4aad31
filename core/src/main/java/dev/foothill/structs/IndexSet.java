package dev.foothill.structs;

import java.util.random.RandomGenerator;

/** A set of numbers below a bound that adds, removes and draws in constant time: a sparse set. */
public final class IndexSet {
    /** The members, and after them all other numbers. */
    private final int[] order;

    private final int[] places;
    private int size;

    /** Makes an empty set for the numbers from 0 to {@code bound - 1}. */
    public IndexSet(int bound) {
        order = new int[bound];
        for (int i = 0; i < bound; i++) {
            order[i] = i;
        }
        places = order.clone();
    }

    public int size() {
        return size;
    }

    /** Returns a member for a place below {@link #size}, and one of the other numbers for a later place. */
    public int get(int place) {
        return order[place];
    }

    public int draw(RandomGenerator random) {
        return order[random.nextInt(size)];
    }

    public boolean contains(int index) {
        return places[index] < size;
    }

    /** Adds a number, and tells whether it is new. */
    public boolean add(int index) {
        boolean absent = !contains(index);
        if (absent) {
            moveTo(size++, index);
        }
        return absent;
    }

    public void remove(int index) {
        if (contains(index)) {
            moveTo(--size, index);
        }
    }

    public void set(int index, boolean member) {
        if (member != contains(index)) {
            moveTo(member ? size++ : --size, index);
        }
    }

    public void clear() {
        size = 0;
    }

    private void moveTo(int place, int index) {
        int displaced = order[place];
        order[places[index]] = displaced;
        places[displaced] = places[index];
        order[place] = index;
        places[index] = place;
    }
}
