package dev.foothill.tsp;

/**
 * Looks for a chain of exchanges that shortens the tour (Lin and Kernighan, 1973). Each link is the most promising
 * sequential 3-opt move, as in Helsgaun (2000). The names are the papers': the edges t1-t2, t3-t4 and t5-t6 go, and
 * t2-t3, t4-t5 and t6-t1 come. The outcome depends on the tour's edges alone, not on how they are stored.
 */
final class DeepExchange {
    private static final int MOST_LINKS = 20;
    private static final double NOISE = 1e-10;

    private final Tsp.Distance distances;
    private final Candidates candidates;
    private final Flips plan;
    private final TrialPath path;

    private int t1;
    private double noise;
    private double closedGain;

    private double bestOpenGain;
    private int best3;
    private int best4;
    private int best5;
    private int best6;

    DeepExchange(Tsp.Distance distances, Candidates candidates, Ring ring, Flips plan) {
        this.distances = distances;
        this.candidates = candidates;
        this.plan = plan;
        path = new TrialPath(ring, plan, 2 * MOST_LINKS);
    }

    /** Plans the first chain found that starts by taking out an edge of {@code city}; returns its gain, or 0 if none. */
    double search(int city, boolean forward) {
        t1 = city;
        int t2 = path.open(city, forward);
        double gain = distances.between(t1, t2);
        noise = NOISE * gain;
        closedGain = 0;
        for (int link = 0; link < MOST_LINKS; link++) {
            bestOpenGain = 0;
            chooseLink(t2, gain);
            if (closedGain == 0 && (bestOpenGain == 0 || link == MOST_LINKS - 1)) {
                break;
            }
            makeLink(t2);
            if (closedGain > 0) {
                return closedGain;
            }
            t2 = best6;
            gain = bestOpenGain;
        }
        plan.clear();
        return 0;
    }

    private void chooseLink(int t2, double gain) {
        Candidates.Near near = candidates.of(t2);
        int[] cities = near.cities();
        double[] away = near.distances();
        for (int i = 0; i < cities.length && away[i] < gain; i++) {
            int t3 = cities[i];
            long place3 = path.place(t3);
            int before = path.beside(t3, place3, false);
            if (t3 == t1 || before == t2) {
                continue;
            }
            if (before >= 0) {
                double open = gain - away[i] + distances.between(t3, before);
                if (closes(open, t3, before, -1, before) || chooseThirdEdge(t2, t3, place3, before, false, open)) {
                    return;
                }
            }
            int after = path.beside(t3, place3, true);
            if (after >= 0
                    && chooseThirdEdge(t2, t3, place3, after, true, gain - away[i] + distances.between(t3, after))) {
                return;
            }
        }
    }

    /** With t4 after t3, the stretch from t2 to t3 has become a loop, which the third edge must break open. */
    private boolean chooseThirdEdge(int t2, int t3, long place3, int t4, boolean loop, double gain) {
        Candidates.Near near = candidates.of(t4);
        int[] cities = near.cities();
        double[] away = near.distances();
        for (int i = 0; i < cities.length && away[i] < gain; i++) {
            int t5 = cities[i];
            if (t5 == t3 || t5 == t1) {
                continue;
            }
            long place5 = path.place(t5);
            boolean early = place5 < place3;
            if (loop && !early) {
                continue;
            }
            if (weigh(gain - away[i], t3, t4, t5, path.beside(t5, place5, early))
                    || (loop && t5 != t2 && weigh(gain - away[i], t3, t4, t5, path.beside(t5, place5, false)))) {
                return true;
            }
        }
        return false;
    }

    private boolean weigh(double gain, int t3, int t4, int t5, int t6) {
        if (t6 < 0 || t6 == t4) {
            return false;
        }
        double open = gain + distances.between(t5, t6);
        if (closes(open, t3, t4, t5, t6)) {
            return true;
        }
        if (open > bestOpenGain && open > candidates.of(t6).distances()[0]) {
            bestOpenGain = open;
            choose(t3, t4, t5, t6);
        }
        return false;
    }

    private boolean closes(double openGain, int t3, int t4, int t5, int looseEnd) {
        double gain = openGain - distances.between(looseEnd, t1);
        if (!(gain > noise)) {
            return false;
        }
        closedGain = gain;
        choose(t3, t4, t5, looseEnd);
        return true;
    }

    private void choose(int t3, int t4, int t5, int t6) {
        best3 = t3;
        best4 = t4;
        best5 = t5;
        best6 = t6;
    }

    private void makeLink(int t2) {
        if (path.place(best4) < path.place(best3)) {
            path.reverse(t2, best4);
            if (best5 >= 0) {
                path.reverse(best4, best6);
            }
        } else if (path.place(best6) < path.place(best5)) {
            path.reverse(t2, best6);
            path.reverse(best5, best3);
        } else {
            path.reverse(t2, best5);
            path.reverse(best6, best3);
            path.reverse(best5, best6);
        }
    }
}
