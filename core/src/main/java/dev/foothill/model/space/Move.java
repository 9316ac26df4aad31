package dev.foothill.model.space;

/** Packs a move into a {@code long}: its kind, which selects its family, two operands below 2^20, and 18 bits of detail. */
public final class Move {
    /** The kind that gives adjacent variables one value. Its operands are the first of them and the code. */
    public static final int FILL = 0;

    public static final int SWAP = 1;
    public static final int COPY = 2;
    public static final int REARRANGE = 3;
    public static final int CHAIN = 4;
    public static final int TUPLE = 5;
    public static final int LIST = 6;
    public static final int SCHEDULE = 7;
    public static final int CHAIN_SHIFT = 8;
    public static final int TRANSFER = 9;

    public static final int DETAILS = 1 << 18;

    private static final int OPERAND_MASK = Space.LIMIT - 1;

    private Move() {}

    public static long of(int kind, int first, int second, int detail) {
        return (long) kind << 58 | (long) detail << 40 | (long) second << 20 | first;
    }

    public static long change(int variable, int code) {
        return of(FILL, variable, code, 1);
    }

    public static int kind(long move) {
        return (int) (move >>> 58);
    }

    public static int first(long move) {
        return (int) move & OPERAND_MASK;
    }

    public static int second(long move) {
        return (int) (move >>> 20) & OPERAND_MASK;
    }

    public static int detail(long move) {
        return (int) (move >>> 40) & (DETAILS - 1);
    }
}
