package dev.foothill.path;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class OpenListTest {
    private record Entry(double priority, double cost) {}

    @Property(seed = "1", tries = 30)
    void nodesLeaveInOrderFromBucketsAndFromTheHeapThatTakesOver(@ForAll long seed) {
        var random = new Random(seed);
        var open = new OpenList(new Memory(Long.MAX_VALUE), new StepCosts());
        var oracle = new PriorityQueue<>(
                Comparator.comparingDouble(Entry::priority).thenComparingDouble(entry -> -entry.cost));
        List<Entry> nodes = new ArrayList<>();
        while (nodes.size() < 600 || !oracle.isEmpty()) {
            if (nodes.size() < 600 && (oracle.isEmpty() || random.nextInt(3) > 0)) {
                double scale = nodes.size() < 300
                        ? 1
                        : Math.scalb(random.nextBoolean() ? 1.0 : -1.0, 300 * random.nextInt(-3, 4));
                var entry = new Entry(scale * (1 + random.nextInt(40)), random.nextInt(40));
                open.push(nodes.size(), entry.priority, entry.cost);
                nodes.add(entry);
                oracle.add(entry);
            } else {
                assertThat(nodes.get(open.pop())).isEqualTo(oracle.peek());
                assertThat(open.priority()).isEqualTo(oracle.remove().priority);
            }
        }
        assertThat(open.pop()).isEqualTo(Nodes.NONE);
    }
}
