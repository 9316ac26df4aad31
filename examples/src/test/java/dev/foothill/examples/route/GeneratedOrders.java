package dev.foothill.examples.route;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Writes random work in each format: the bundled samples, and input for the tests. */
final class GeneratedOrders {
    static final int CAPACITY = 50;
    private static final int DAY = 600;
    private static final int SERVICE = 10;
    private static final List<String> TRADES = List.of("Bakery", "Cafe", "Florist", "Grocer", "Hotel", "School");

    private record Site(int x, int y, int demand, int opens, int closes, int service) {}

    private final List<Site> sites = new ArrayList<>(List.of(new Site(50, 50, 0, 0, DAY, 0)));

    /** Draws stops that can each be served alone. Two that follow each other can also be served in that order. */
    GeneratedOrders(long seed, int stops) {
        var random = new Random(seed);
        for (int i = 0; i < stops; i++) {
            int opens = i % 2 == 0 ? 30 * random.nextInt(4) : 150 + 30 * random.nextInt(4);
            sites.add(new Site(
                    random.nextInt(101), random.nextInt(101), 1 + random.nextInt(9), opens, opens + 270, SERVICE));
        }
    }

    /** Returns the text of each sample by the name of its file. */
    static Map<String, String> samples() {
        var few = new GeneratedOrders(2, 20);
        return Map.of(
                "orders.csv",
                new GeneratedOrders(1, 60).csv(),
                "orders.vrp",
                few.vrplib(),
                "orders.txt",
                few.solomon(),
                "shipments.txt",
                few.pairs());
    }

    private String rows(BiFunction<Integer, Site, String> row) {
        return IntStream.range(0, sites.size())
                .mapToObj(i -> row.apply(i, sites.get(i)) + "\n")
                .collect(Collectors.joining());
    }

    private static String spaced(int... numbers) {
        return IntStream.of(numbers).mapToObj(Integer::toString).collect(Collectors.joining(" "));
    }

    /** The day starts at 8:00 here, and at 0 in the other formats. */
    String csv() {
        IntFunction<String> clock = minute -> String.format(Locale.ROOT, "%02d:%02d", 8 + minute / 60, minute % 60);
        return "name,x,y,demand,service,opens,closes\n"
                + rows((i, site) -> (i == 0 ? "Depot" : TRADES.get(i % TRADES.size()) + " " + (i + 1)) + ","
                        + spaced(site.x, site.y, site.demand, site.service).replace(' ', ',') + ","
                        + clock.apply(site.opens) + "," + clock.apply(site.closes));
    }

    String vrplib() {
        return "NAME: orders\nCOMMENT: Generated\nTYPE: VRPTW\nDIMENSION: " + sites.size() + "\nVEHICLES: 8\nCAPACITY: "
                + CAPACITY + "\nSERVICE_TIME: " + SERVICE + "\nEDGE_WEIGHT_TYPE: EUC_2D\n"
                + "NODE_COORD_SECTION\n" + rows((i, site) -> spaced(i + 1, site.x, site.y))
                + "DEMAND_SECTION\n" + rows((i, site) -> spaced(i + 1, site.demand))
                + "TIME_WINDOW_SECTION\n" + rows((i, site) -> spaced(i + 1, site.opens, site.closes))
                + "DEPOT_SECTION\n1\n-1\nEOF\n";
    }

    String solomon() {
        return "orders\n\nVEHICLE\nNUMBER CAPACITY\n8 " + CAPACITY
                + "\n\nCUSTOMER\nCUST NO. XCOORD. YCOORD. DEMAND READY TIME DUE DATE SERVICE TIME\n"
                + rows((i, site) -> spaced(i, site.x, site.y, site.demand, site.opens, site.closes, site.service));
    }

    /** Each odd stop is the pickup for the next, so the number of stops must be even. */
    String pairs() {
        return "8 15 1\n"
                + rows((i, site) -> {
                    boolean delivers = i > 0 && i % 2 == 0;
                    return spaced(
                            i,
                            site.x,
                            site.y,
                            delivers ? -sites.get(i - 1).demand : site.demand,
                            site.opens,
                            site.closes,
                            site.service,
                            delivers ? i - 1 : 0,
                            i % 2 == 1 ? i + 1 : 0);
                });
    }
}
