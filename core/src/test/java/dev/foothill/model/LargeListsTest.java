package dev.foothill.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.foothill.Search;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Lists that are too large for brute force, with optima that are known by construction. */
class LargeListsTest {
    private record Point(int id, double x, double y) {
        double to(Point other) {
            return Math.sqrt((x - other.x) * (x - other.x) + (y - other.y) * (y - other.y));
        }
    }

    private static final Point DEPOT = new Point(-1, 0, 0);

    private static List<Integer> vans(int count) {
        return IntStream.range(0, count).boxed().toList();
    }

    @Test
    void manyPlacesNeedNoTableOfAllPairsAndEachClusterGetsItsVan() {
        // Each of 500 tight clusters fills one van, so the best plan drives to each cluster and back.
        var random = new Random(1);
        List<Point> stops = new ArrayList<>();
        double bound = 0;
        for (int cluster = 0; cluster < 500; cluster++) {
            var centre = new Point(-1, 100 * (1 + cluster % 25), 100 * (1 + cluster / 25));
            bound += 2 * centre.to(DEPOT);
            for (int i = 0; i < 8; i++) {
                stops.add(new Point(
                        stops.size(), centre.x + random.nextDouble() / 100, centre.y + random.nextDouble() / 100));
            }
        }
        Collections.shuffle(stops, random);
        var calls = new AtomicLong();
        var model = new Model();
        var tours = model.lists(vans(600), stops);
        model.hard("capacity", tours.count().atMost(8));
        model.minimize(
                "distance",
                tours.travel(van -> DEPOT, stop -> stop, (from, to) -> {
                            calls.incrementAndGet();
                            return from.to(to);
                        })
                        .length());

        Assignment best = Search.of(model.problem())
                .seed(1)
                .limitEvaluations(20_000)
                .run()
                .best();

        assertThat(best.isFeasible()).isTrue();
        assertThat(best.cost()).isBetween(bound, 1.001 * bound);
        assertThat(calls.get()).isLessThan((long) stops.size() * stops.size());
    }

    @Test
    void theFewestVansAreFoundWhereGreedyPackingNeedsMore() {
        // The loads are cut from ten vans that are all but full.
        var random = new Random(2);
        List<Point> stops = new ArrayList<>();
        Map<Point, Integer> kilos = new HashMap<>();
        for (int van = 0; van < 10; van++) {
            int first = 250 + random.nextInt(200);
            int second = 250 + random.nextInt(100);
            for (int load : new int[] {first, second, 990 - first - second}) {
                stops.add(new Point(stops.size(), random.nextInt(100), random.nextInt(100)));
                kilos.put(stops.get(stops.size() - 1), load);
            }
        }
        var model = new Model();
        var tours = model.lists(vans(30), stops);
        model.hard("capacity", tours.sum(kilos::get).atMost(1000));
        model.level(1).minimize("vans", tours.used());
        model.level(2)
                .minimize(
                        "distance",
                        tours.travel(van -> DEPOT, stop -> stop, Point::to).length());
        var search = Search.of(model.problem()).seed(1);

        assertThat(search.limitEvaluations(80).run().cost()).isGreaterThan(10);
        assertThat(search.limitEvaluations(400_000).run().score())
                .matches(score -> score.isFeasible() && score.cost() == 10);
    }

    @Test
    void oneLongListFindsTheTourRoundACircle() {
        List<Point> stops = new ArrayList<>(IntStream.range(1, 400)
                .mapToObj(i -> new Point(i, Math.cos(i * Math.PI / 200) - 1, Math.sin(i * Math.PI / 200)))
                .toList());
        Collections.shuffle(stops, new Random(3));
        var model = new Model();
        model.minimize(
                "distance",
                model.lists(vans(1), stops)
                        .travel(van -> DEPOT, stop -> stop, Point::to)
                        .length());

        double cost = Search.of(model.problem())
                .seed(1)
                .limitEvaluations(60_000)
                .run()
                .cost();

        assertThat(cost).isCloseTo(800 * Math.sin(Math.PI / 400), within(1e-9));
    }
}
