package dev.foothill.benchmarks.kinds;

import dev.foothill.benchmarks.rows.Inputs;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.PrimitiveIterator;
import java.util.Set;
import java.util.stream.IntStream;

/** The public instances of set covering, knapsacks, bin packing and quadratic assignment, if they are there. */
final class TextbookFiles {
    private static final Set<String> HELD_OUT = Set.of("HARD0");

    private TextbookFiles() {}

    /** Returns a kind for each line of {@code best.tsv} in a folder, or none if there is no such file. */
    static List<Kind> in(Path folder) {
        Path index = folder.resolve("best.tsv");
        return !Files.exists(index)
                ? List.of()
                : Inputs.lines(index).stream()
                        .skip(1)
                        .map(line -> line.split("\t", -1))
                        .map(cells -> kind(folder, cells[0], Double.parseDouble(cells[1])))
                        .toList();
    }

    private static Kind kind(Path folder, String file, double best) {
        String family = file.substring(0, file.indexOf('/'));
        String name = file.substring(family.length() + 1, file.lastIndexOf('.'));
        return new Kind(family + "-" + name, !HELD_OUT.contains(name), () -> read(family, folder.resolve(file), best));
    }

    private static Instance read(String family, Path file, double best) {
        PrimitiveIterator.OfInt in = Inputs.lines(file).stream()
                .flatMap(line -> Arrays.stream(line.split("\\s+")))
                .mapToInt(Integer::parseInt)
                .iterator();
        int first = in.nextInt();
        int second = in.nextInt();
        return switch (family) {
            case "cover" -> {
                int[] prices = row(in, second);
                int[][] columnsOfRow = new int[first][];
                Arrays.setAll(
                        columnsOfRow,
                        i -> Arrays.stream(row(in, in.nextInt()))
                                .map(column -> column - 1)
                                .toArray());
                yield new Cover(prices, columnsOfRow, best).asModel();
            }
            case "knapsack" -> new Knapsack(row(in, first), rows(in, second, first), row(in, second), best).asModel();
            case "bins" -> new Bins(row(in, first), second, best).asModel();
            case "qap" -> {
                in.nextInt(); // The best known cost, as in the index.
                yield new QuadraticAssignment(rows(in, first, first), rows(in, first, first), best).asVector();
            }
            default -> throw new IllegalArgumentException("There is no reader for " + file + ".");
        };
    }

    private static int[] row(PrimitiveIterator.OfInt in, int length) {
        return IntStream.range(0, length).map(i -> in.nextInt()).toArray();
    }

    private static int[][] rows(PrimitiveIterator.OfInt in, int count, int length) {
        return IntStream.range(0, count).mapToObj(i -> row(in, length)).toArray(int[][]::new);
    }
}
