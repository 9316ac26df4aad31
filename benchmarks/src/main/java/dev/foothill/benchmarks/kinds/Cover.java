package dev.foothill.benchmarks.kinds;

import dev.foothill.model.Model;
import dev.foothill.model.Rule;
import dev.foothill.model.Variables;
import dev.foothill.vector.Vectors;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The cheapest choice of columns that covers every row. */
final class Cover {
    private static final int MOST_ROWS_OF_A_COLUMN = 12;

    private final int[] prices;
    private final int[][] columnsOfRow;
    private final double best;

    Cover(int[] prices, int[][] columnsOfRow, double best) {
        this.prices = prices;
        this.columnsOfRow = columnsOfRow;
        this.best = best;
    }

    /**
     * Gives each row a worth. No column costs less than its rows are worth, and the planted columns cost just that and
     * cover each row once.
     */
    static Cover planted(int rows, int columns, Random random) {
        int[] worth = random.ints(rows, 5, 30).toArray();
        int[] prices = new int[columns];
        IntStream.Builder[] lists =
                Stream.generate(IntStream::builder).limit(rows).toArray(IntStream.Builder[]::new);
        int covered = 0;
        for (int column : Orders.shuffled(columns, random)) {
            int size = 1 + random.nextInt(Math.min(rows, MOST_ROWS_OF_A_COLUMN));
            boolean planted = covered < rows;
            IntStream own = planted
                    ? IntStream.range(covered, Math.min(rows, covered + size))
                    : random.ints(0, rows).distinct().limit(size);
            for (int row : own.toArray()) {
                lists[row].add(column);
                prices[column] += worth[row];
            }
            prices[column] += planted ? 0 : 1 + random.nextInt(prices[column] / 2);
            covered += size;
        }
        return new Cover(
                prices,
                Stream.of(lists).map(list -> list.build().toArray()).toArray(int[][]::new),
                IntStream.of(worth).sum());
    }

    Instance asVector() {
        var problem = Vectors.subsets(prices.length)
                .minimize(take -> take.dot(prices))
                .withViolation(take -> {
                    int uncovered = 0;
                    for (int[] columns : columnsOfRow) {
                        int i = 0;
                        while (i < columns.length && !take.isSet(columns[i])) {
                            i++;
                        }
                        uncovered += i == columns.length ? 1 : 0;
                    }
                    return uncovered;
                });
        return new Instance(problem, best, greedyPrice());
    }

    Instance asModel() {
        var model = new Model();
        Variables take = model.variables(prices.length, 2);
        for (int[] columns : columnsOfRow) {
            model.hard("covered", take.select(columns), Rule.count(1).atLeast(1));
        }
        model.minimize("price", take, Rule.weightedSum(prices).costing(sum -> sum));
        return new Instance(model.problem(), best, greedyPrice());
    }

    /** Takes the column with the lowest price for each row that it adds, until all are covered (Chvátal, 1979). */
    private double greedyPrice() {
        List<int[]> uncovered = new ArrayList<>(List.of(columnsOfRow));
        double price = 0;
        while (!uncovered.isEmpty()) {
            int[] adds = new int[prices.length];
            uncovered.forEach(columns -> IntStream.of(columns).forEach(column -> adds[column]++));
            int taken = Orders.lowest(prices.length, column -> (double) prices[column] / adds[column]);
            uncovered.removeIf(columns -> IntStream.of(columns).anyMatch(column -> column == taken));
            price += prices[taken];
        }
        return price;
    }
}
