package dev.foothill;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.foothill.structs.SeededRandom;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.function.IntSupplier;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/** Random numbers, neighbours and moves come with the chances that are promised. */
class DrawsTest {
    private static final int DRAWS = 4000;

    private final RandomGenerator random = new SeededRandom(1);

    /** Asserts that the numbers from 0 up are drawn in proportion to {@code weights}, to four standard deviations. */
    private static void assertDrawn(IntSupplier draw, int... weights) {
        int[] counts = new int[weights.length];
        for (int i = 0; i < DRAWS; i++) {
            counts[draw.getAsInt()]++;
        }
        for (int i = 0; i < weights.length; i++) {
            double p = (double) weights[i] / IntStream.of(weights).sum();
            assertThat((double) counts[i] / DRAWS).isCloseTo(p, within(4 * Math.sqrt(p * (1 - p) / DRAWS)));
        }
    }

    @Test
    void theGeneratorIsSplitMix() {
        RandomGenerator ours = new SeededRandom(0).restartFrom(42);
        assertThat(ours.nextLong() >>> 2).isEqualTo(42);
        assertThat(LongStream.generate(ours::nextLong).limit(20).toArray())
                .isEqualTo(LongStream.generate(new SplittableRandom(42)::nextLong)
                        .limit(20)
                        .toArray());
    }

    @Test
    void noTwoBitsOfASamplersFirstNumberGoTogether() {
        long[] firsts = LongStream.generate(() ->
                        new SeededRandom(0).restartFrom(random.nextLong() >>> 2).nextLong())
                .limit(2000)
                .toArray();
        for (int one = 0; one < Long.SIZE; one++) {
            for (int other = 0; other < one; other++) {
                long pair = 1L << one | 1L << other;
                assertThat(LongStream.of(firsts)
                                .filter(bits -> Long.bitCount(bits & pair) == 1)
                                .count())
                        .isBetween(880L, 1120L);
            }
        }
    }

    @Test
    void boundedNumbersAreUniformEvenWhereTheBoundIsNearlyTheRange() {
        // Without rejection, of three numbers in a row two would have three of the 2^32 draws each, and one two.
        assertDrawn(() -> random.nextInt(3 << 29) % 3, 1, 1, 1);
        assertDrawn(() -> (int) random.nextLong(3), 1, 1, 1);
        assertDrawn(() -> (int) (random.nextLong(3L << 40) >> 40), 1, 1, 1);
        assertThatIllegalArgumentException().isThrownBy(() -> random.nextInt(0)).withMessageContaining("positive");
    }

    @Test
    void nearbySeedsAndRunsShareNoSeed() {
        assertThat(LongStream.range(0, 900).map(i -> Search.seedOfRun(i / 30, i % 30)))
                .doesNotHaveDuplicates();
    }

    @Test
    void aNeighbourIsDrawnUniformlyFromAnyIterable() {
        for (Iterable<Integer> all : List.<Iterable<Integer>>of(
                List.of(0, 1, 2),
                new ArrayDeque<>(List.of(0, 1, 2)),
                () -> IntStream.range(0, 3).iterator())) {
            NeighborGenerator<Integer> generator = x -> all;
            assertDrawn(() -> generator.sample(9, random), 1, 1, 1);
        }
        NeighborGenerator<Integer> none = x -> List.of();
        assertThat(none.sample(9, random)).isEqualTo(9);
    }

    @Test
    void aLongLazyNeighbourhoodIsReadInAnyOrder() {
        var cursor = Problem.from(
                        -1,
                        x -> x,
                        (Integer x) -> () -> IntStream.range(0, 3000).iterator())
                .cursor(-1);
        assertThat(cursor.moveCount()).isEqualTo(3000);
        for (long move : new long[] {2999, 0, 1023, 1024, 1025, 2000, 1999, 2001}) {
            assertThat(cursor.costAfter(move)).isEqualTo((double) move);
        }
    }

    @Test
    void combinedNeighbourhoodsKeepTheirSharesAndTheirStepCosts() {
        NeighborSampler<Integer> zero = (x, any) -> 0;
        assertDrawn(() -> zero.or((x, any) -> 1, 0.25).sample(9, random), 3, 1);

        NeighborGenerator<Integer> none = x -> List.of();
        NeighborGenerator<Integer> one = x -> List.of(1);
        assertDrawn(() -> none.or(one, 0.25).sample(0, random), 0, 1);
        assertDrawn(() -> one.or(none, 0.25).sample(0, random), 0, 1);

        var dear = NeighborGenerator.<Integer>withCosts((x, successor) -> successor.accept(2, 7.5));
        Map<Integer, Double> steps = new TreeMap<>();
        one.or(dear, 0.5).successors(0, steps::put);
        assertThat(steps).isEqualTo(Map.of(1, 1.0, 2, 7.5));
        assertThat(dear.neighbors(0)).containsExactly(2);
        for (double share : new double[] {0, 1, Double.NaN}) {
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> zero.or(zero, share))
                    .withMessageContaining("share");
        }
    }

    @Test
    void theBuiltInTieBreakersCanBeCalledByAUsersOwn() {
        List<Object> tied = List.of("a", "b", "c");
        assertDrawn(() -> TieBreaker.random().choose(tied, random), 1, 1, 1);
        assertDrawn(() -> TieBreaker.first().choose(tied, random), 1, 0, 0);
        assertThat(List.of(TieBreaker.random(), TieBreaker.first())).hasToString("[random, first]");
    }

    /** Its list has gaps everywhere but at {@code moves}. */
    private record Sparse(long moveCount, List<Long> moves) implements Cursor<String> {
        @Override
        public long move(long index) {
            return moves.contains(index) ? index : NONE;
        }

        @Override
        public double cost() {
            return 0;
        }

        @Override
        public boolean atGoal() {
            return false;
        }

        @Override
        public double costAfter(long move) {
            return 0;
        }

        @Override
        public void apply(long move) {}

        @Override
        public String snapshot() {
            return "";
        }
    }

    @Test
    void aRandomMoveSkipsGapsHoweverManyTheyAre() {
        var few = new Sparse(4, List.of(0L, 1L, 3L));
        assertDrawn(() -> (int) few.randomMove(random), 1, 1, 0, 1);
        assertDrawn(() -> (int) few.kick(random), 1, 1, 0, 1);
        for (long only : new long[] {0, 777, 1999}) {
            assertThat(new Sparse(2000, List.of(only)).randomMove(random)).isEqualTo(only);
        }
        assertThat(new Sparse(2000, List.of()).randomMove(random)).isEqualTo(Cursor.NONE);
        assertThat(new Sparse(0, List.of()).randomMove(random)).isEqualTo(Cursor.NONE);
    }
}
