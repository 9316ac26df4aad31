package dev.foothill.tsp;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.foothill.Cursor;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class CursorTest {
    @Property(seed = "1", tries = 200)
    void everyMoveCostsWhatItSaysAndMeansTheSameOnASnapshot(
            @ForAll @IntRange(min = 4, max = 70) int n, @ForAll Tsp.Moves moves, @ForAll long seed) {
        Tsp tsp = Cities.anyForm(n, seed).withMoves(moves);
        var random = new Random(seed);
        Cursor<Tour> cursor = tsp.cursor(Cities.shuffled(tsp, random));
        for (int i = 0; i < 60; i++) {
            long move = anyMove(cursor, random);
            Cursor<Tour> fresh = tsp.cursor(cursor.snapshot());
            double forecast = cursor.costAfter(move);
            cursor.costAfter(cursor.randomMove(random));
            cursor.apply(move);
            fresh.apply(move);

            Tour tour = tsp.tour(cursor.snapshot().toArray());
            assertThat(forecast).isCloseTo(tsp.length(tour), within(1e-6));
            assertThat(cursor.cost()).isCloseTo(forecast, within(1e-6));
            assertThat(fresh.snapshot()).isEqualTo(tour);
        }
    }

    private static long anyMove(Cursor<Tour> cursor, Random random) {
        long move = cursor instanceof Cursor.Focused<Tour> focused && random.nextBoolean()
                ? focused.nextOnAgenda()
                : Cursor.NONE;
        return move != Cursor.NONE ? move : random.nextBoolean() ? cursor.kick(random) : cursor.randomMove(random);
    }

    @Property(seed = "2", tries = 30)
    void rewindReturnsToTheMarkAgainAndAgain(@ForAll @IntRange(min = 4, max = 300) int n, @ForAll long seed) {
        var random = new Random(seed);
        Tsp tsp = Cities.anyForm(n, seed);
        var cursor = (Cursor.Focused<Tour>) tsp.cursor(Cities.shuffled(tsp, random));
        Tour marked = cursor.snapshot();
        double cost = cursor.cost();
        cursor.mark();
        for (int round = 0; round < 3; round++) {
            for (int i = 0; i < 40; i++) {
                cursor.apply(anyMove(cursor, random));
            }
            cursor.rewind();

            assertThat(cursor.snapshot()).isEqualTo(marked);
            assertThat(cursor.cost()).isEqualTo(cost);
        }
    }

    @Property(seed = "3", tries = 20)
    void plainTwoOptListsEachReversalOnce(@ForAll @IntRange(min = 4, max = 12) int n) {
        var reversals = new HashSet<Tour>();
        for (int from = 0; from < n; from++) {
            for (int to = from; to < n; to++) {
                int low = from;
                int high = to;
                reversals.add(Tour.of(IntStream.range(0, n)
                        .map(i -> i < low || i > high ? i : low + high - i)
                        .toArray()));
            }
        }
        Tour tour = Tour.of(IntStream.range(0, n).toArray());
        reversals.remove(tour);

        assertThat(Cities.any(n, 1).withMoves(Tsp.Moves.TWO_OPT).neighbors().neighbors(tour))
                .containsExactlyInAnyOrderElementsOf(reversals);
    }

    @Test
    void doubleBridgeReplacesFourEdges() {
        Tsp tsp = Tsp.of(Cities.points(500, 2, 1000, 1));
        var random = new Random(1);
        Tour start = Cities.shuffled(tsp, random);
        Cursor<Tour> cursor = tsp.cursor(start);
        cursor.apply(cursor.kick(random));

        List<Long> added = edges(cursor.snapshot());
        added.removeAll(edges(start));
        assertThat(added).hasSize(4);
    }

    private static List<Long> edges(Tour tour) {
        List<Long> edges = new ArrayList<>();
        for (int i = 0; i < tour.size(); i++) {
            edges.add(Tour.edge(tour.order[i], tour.order[(i + 1) % tour.size()]));
        }
        return edges;
    }
}
