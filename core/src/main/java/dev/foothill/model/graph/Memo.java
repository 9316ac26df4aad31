package dev.foothill.model.graph;

import dev.foothill.model.space.Space;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/** Remembers a user's function of one or two codes, so that it is called once for each argument that comes up. */
public final class Memo {
    /** A function of two integers. */
    public interface Function2 {
        double of(int first, int second);
    }

    private final Function2 function;
    private final int width;
    private final double[] known;

    /** Threads may share it, since all would write the same numbers. */
    public Memo(Function2 function, int width, int cells) {
        this.function = function;
        this.width = width;
        known = new double[cells];
        Arrays.fill(known, Double.NaN);
    }

    public double at(int code) {
        return at(0, code);
    }

    public double at(int first, int second) {
        int index = first * width + second;
        double value = index < known.length ? known[index] : Double.NaN;
        return Double.isNaN(value) ? compute(index, first, second) : value;
    }

    private double compute(int index, int first, int second) {
        double value = function.of(first, second);
        if (index < known.length) {
            known[index] = value;
        }
        return value;
    }

    /** The memos of one cursor. Rules that share a function share its memo, and past a budget nothing is remembered. */
    public static final class Store {
        private final Map<Object, Memo> memos = new HashMap<>();
        private final int codes;
        private long cellsLeft = 1 << 19;

        Store(Space space) {
            codes = space.valueOf.length;
        }

        public Memo ofCode(Object key, Function2 ofSecond) {
            return get(key, ofSecond, codes);
        }

        public Memo ofPair(Object key, Function2 function) {
            return get(key, function, (long) codes * codes);
        }

        private Memo get(Object key, Function2 function, long cells) {
            return memos.computeIfAbsent(key, unused -> {
                if (cells > cellsLeft) {
                    return new Memo(function, 0, 0);
                }
                cellsLeft -= cells;
                return new Memo(function, codes, (int) cells);
            });
        }
    }
}
