package dev.foothill.model.list;

import dev.foothill.convention.Rounding;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The times along a list. One who comes early waits. One who comes late is taken back to the end of the window, and
 * this time warp is the lateness (Nagata and others, 2010; Vidal and others, 2013).
 */
public final class TimeWindows implements Summary<TimeWindows.Segment> {
    /** A lateness of this part of the time itself is only rounding. */
    private static final double NOISE = 64 * Rounding.FEW_ULPS;

    /** Some visits in a row. */
    public static final class Segment {
        private int first;
        private int last;
        private double duration;
        private double warp;
        /** When the first visit may begin if the duration and the warp are to be least. */
        private double earliest;

        private double latest;

        private Segment() {}

        public Segment(int place, double service, double opens, double closes) {
            first = place;
            last = place;
            duration = service;
            earliest = opens;
            latest = closes;
        }
    }

    final Roads times;
    private final Segment[] visits;
    private final Segment[] starts;
    private final Segment[] ends;
    private final boolean lateness;
    // For each place, where the last way into it came from and how long it took. Most joins repeat the last way.
    private final int[] cameFrom;
    private final double[] took;

    /** Takes the first and the last time of each owner. The value is the lateness, or else the duration. */
    public TimeWindows(Roads times, Segment[] visits, double[] from, double[] until, boolean lateness) {
        this.times = times;
        this.visits = visits;
        this.lateness = lateness;
        cameFrom = new int[0];
        took = new double[0];
        starts = IntStream.range(0, from.length)
                .mapToObj(owner -> new Segment(times.starts[owner], 0, from[owner], until[owner]))
                .toArray(Segment[]::new);
        ends = IntStream.range(0, from.length)
                .mapToObj(owner -> new Segment(times.ends[owner], 0, from[owner], until[owner]))
                .toArray(Segment[]::new);
    }

    private TimeWindows(TimeWindows shared) {
        times = shared.times;
        visits = shared.visits;
        starts = shared.starts;
        ends = shared.ends;
        lateness = shared.lateness;
        cameFrom = new int[visits.length];
        took = new double[visits.length];
        Arrays.fill(cameFrom, -1);
    }

    @Override
    public TimeWindows open() {
        return new TimeWindows(this);
    }

    private double travel(int from, Segment to) {
        if (to.first >= cameFrom.length) {
            return times.between(from, to.first);
        }
        if (cameFrom[to.first] != from) {
            cameFrom[to.first] = from;
            took[to.first] = to.first == to.last ? times.into(from, to.first) : times.between(from, to.first);
        }
        return took[to.first];
    }

    @Override
    public Segment blank() {
        return new Segment();
    }

    @Override
    public Segment ofItem(int item) {
        return visits[item];
    }

    @Override
    public Segment ofStart(int owner) {
        return starts[owner];
    }

    @Override
    public Segment ofEnd(int owner) {
        return ends[owner];
    }

    @Override
    public void join(Segment left, Segment right, Segment into) {
        double travel = travel(left.last, right);
        double offset = left.duration - left.warp + travel;
        double early = right.earliest - offset - left.latest;
        double wait = early > 0 ? early : 0;
        double warp = warp(left.earliest + offset, right.latest);
        double earliest = right.earliest - offset;
        double latest = right.latest - offset;
        into.earliest = (left.earliest > earliest ? left.earliest : earliest) - wait;
        into.latest = (left.latest < latest ? left.latest : latest) + warp;
        into.duration = left.duration + right.duration + travel + wait;
        into.warp = left.warp + right.warp + warp;
        into.first = left.first;
        into.last = right.last;
    }

    private static double warp(double arrival, double latest) {
        return arrival - latest > NOISE * Math.abs(arrival) ? arrival - latest : 0;
    }

    @Override
    public double value(Segment whole) {
        return lateness ? whole.warp : whole.duration;
    }

    @Override
    public Object kindOf(int owner) {
        return List.of(starts[owner].first, ends[owner].first, starts[owner].earliest, starts[owner].latest);
    }

    @Override
    public boolean grows() {
        return true;
    }

    @Override
    public boolean clash(Segment left, Segment right) {
        return lateness && warp(left.earliest + left.duration - left.warp, right.latest) > 0;
    }

    /** Returns when each visit begins if the owner leaves as early as it may. A late visit makes the next ones later. */
    public List<Double> beginnings(int owner, int[] items) {
        List<Double> all = new ArrayList<>();
        Segment before = starts[owner];
        double time = before.earliest;
        for (int item : items) {
            time = Math.max(visits[item].earliest, time + before.duration + times.between(before.last, item));
            before = visits[item];
            all.add(time);
        }
        return List.copyOf(all);
    }
}
