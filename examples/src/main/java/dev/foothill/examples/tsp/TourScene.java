package dev.foothill.examples.tsp;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.foothill.examples.watch.Changes;
import dev.foothill.examples.watch.Points;
import dev.foothill.examples.watch.Scene;
import dev.foothill.tsp.Tour;
import dev.foothill.tsp.TspFile;
import java.io.IOException;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * The tour at each improvement. The page numbers the cities along the best tour, so that any other tour is a short list
 * of stretches of it.
 */
final class TourScene implements Scene<Tour> {
    private static final int MOST_DRAWN = 100_000;
    private static final int MOST_LABELLED = 5000;

    private final TspFile cities;
    private final int everyNth;
    private int[] placeInBest = {};

    TourScene(TspFile cities) {
        this.cities = cities;
        everyNth = (size() - 1) / MOST_DRAWN + 1;
    }

    @Override
    public String script() {
        return "tsp";
    }

    @Override
    public Frames frames() {
        return Frames.IMPROVEMENTS;
    }

    @Override
    public String costName() {
        return "length";
    }

    @Override
    public int size() {
        return cities.problem().size();
    }

    @Override
    public void writeSetting(Tour best, JsonGenerator json) throws IOException {
        int[] order = best.toArray();
        placeInBest = places(order);
        int[] drawn = IntStream.iterate(0, i -> i < order.length, i -> i + everyNth)
                .map(i -> order[i])
                .toArray();
        json.writeNumberField("cities", order.length);
        json.writeNumberField("everyNth", everyNth);
        json.writeBooleanField("roundTrip", cities.problem().isRoundTrip());
        json.writeBooleanField("located", cities.position(0).isPresent());
        Points.write(Arrays.stream(drawn).mapToObj(this::position).toArray(double[][]::new), json);
        json.writeFieldName("numbers");
        json.writeArray(cities.numbers(best), 0, order.length <= MOST_LABELLED ? order.length : 0);
    }

    /** Cities that have only distances stand on a circle, in the order of the best tour. */
    private double[] position(int city) {
        double angle = 2 * Math.PI * placeInBest[city] / size();
        return cities.position(city).orElseGet(() -> new double[] {Math.sin(angle), Math.cos(angle)});
    }

    /** Writes the first and the last place of each stretch that the tour shares with the best one. */
    @Override
    public void writeState(Tour tour, JsonGenerator json) throws IOException {
        int[] places = Arrays.stream(tour.toArray())
                .map(city -> placeInBest[city])
                .filter(place -> place % everyNth == 0)
                .map(place -> place / everyNth)
                .toArray();
        json.writeStartArray();
        for (int i = 0; i < places.length; i++) {
            if (i == 0 || Math.abs(places[i] - places[i - 1]) != 1) {
                json.writeNumber(places[i]);
            }
            if (i == places.length - 1 || Math.abs(places[i + 1] - places[i]) != 1) {
                json.writeNumber(places[i]);
            }
        }
        json.writeEndArray();
    }

    @Override
    public String move(Tour from, Tour to) {
        int[] before = places(from.toArray());
        int[] order = to.toArray();
        int n = order.length;
        boolean roundTrip = cities.problem().isRoundTrip();
        return "to the edges "
                + Changes.of(
                        roundTrip ? n : n - 1,
                        i -> {
                            int apart = Math.abs(before[order[i]] - before[order[(i + 1) % n]]);
                            return apart != 1 && !(roundTrip && apart == n - 1);
                        },
                        i -> cities.number(order[i]) + "-" + cities.number(order[(i + 1) % n]));
    }

    private static int[] places(int[] order) {
        int[] places = new int[order.length];
        for (int i = 0; i < order.length; i++) {
            places[order[i]] = i;
        }
        return places;
    }
}
