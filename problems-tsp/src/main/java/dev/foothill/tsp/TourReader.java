package dev.foothill.tsp;

import dev.foothill.text.Line;
import dev.foothill.text.Tokens;
import java.util.Arrays;
import java.util.List;

/** Reads the first tour of a TSPLIB tour file. */
final class TourReader {
    private TourReader() {}

    /** Returns the cities in order. Takes the city numbers of the instance, in rising order. */
    static int[] read(Tokens words, int[] numbers) {
        while (words.hasNext()) {
            String key = TspReader.keyword(words);
            switch (key) {
                case "NAME", "COMMENT" -> words.skipLine();
                case "TYPE" -> TspReader.requireType(words, List.of("TOUR"), "a tour file has the TYPE TOUR.");
                case "DIMENSION" -> {
                    int dimension = words.integer("the DIMENSION", 1, Coordinates.MOST_CITIES);
                    if (dimension != numbers.length) {
                        throw words.error("the DIMENSION is " + dimension + ", but the instance has " + numbers.length
                                + " cities; the tour belongs to another one.");
                    }
                }
                case "TOUR_SECTION" -> {
                    return readCities(words, numbers);
                }
                default ->
                    throw words.error(Line.quote(key)
                            + " is not a keyword of a TSPLIB tour; list the cities after a line with TOUR_SECTION.");
            }
        }
        throw words.error("the file ends with no TOUR_SECTION; it is cut short, or not a TSPLIB tour.");
    }

    private static int[] readCities(Tokens words, int[] numbers) {
        int[] order = new int[numbers.length];
        boolean[] seen = new boolean[numbers.length];
        int count = 0;
        while (words.hasNumber()) {
            int number = words.integer("the city number", -1, Integer.MAX_VALUE);
            if (number == -1) {
                break;
            }
            int city = Arrays.binarySearch(numbers, number);
            if (city < 0 || seen[city]) {
                throw words.error("city " + number + (city < 0 ? " is not in the instance" : " is visited twice")
                        + "; a tour lists each city once.");
            }
            seen[city] = true;
            order[count++] = city;
        }
        if (count < order.length) {
            throw words.error("the tour ends after " + count + " cities; it must visit all " + order.length + ".");
        }
        return order;
    }
}
