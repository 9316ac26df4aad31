package dev.foothill.model.graph;

import java.util.LinkedHashMap;
import java.util.Map;

/** What the cursors of one search have spent their time on, and which of their moves paid. Threads may share it. */
public final class Profile {
    private final Map<String, Long> nanos = new LinkedHashMap<>();
    private final Map<String, Long> gains = new LinkedHashMap<>();

    synchronized void addTime(String rule, long time) {
        nanos.merge(rule, time, Long::sum);
    }

    /** Counts a move that has improved the score. */
    public synchronized void addGain(String kindOfMove) {
        gains.merge(kindOfMove, 1L, Long::sum);
    }

    public synchronized Map<String, Long> nanosByRule() {
        return new LinkedHashMap<>(nanos);
    }

    public synchronized Map<String, Long> gainsByMove() {
        return new LinkedHashMap<>(gains);
    }
}
