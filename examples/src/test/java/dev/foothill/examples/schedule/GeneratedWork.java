package dev.foothill.examples.schedule;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Writes random shops and projects: the bundled samples, and input for the tests. */
final class GeneratedWork {
    private GeneratedWork() {}

    static String jobShop(long seed, int jobs, int machines) {
        var random = new Random(seed);
        var text = new StringBuilder("# A generated job shop: jobs and machines, then each job's machines and times.\n"
                + jobs + " " + machines + "\n");
        for (int job = 0; job < jobs; job++) {
            text.append(shuffled(0, machines, random).stream()
                    .map(machine -> machine + " " + random.nextInt(5, 60))
                    .collect(Collectors.joining("  ", "", "\n")));
        }
        return text.toString();
    }

    static String flexibleShop(long seed, int jobs, int machines) {
        var random = new Random(seed);
        var text = new StringBuilder(jobs + " " + machines + "\n");
        for (int job = 0; job < jobs; job++) {
            int steps = random.nextInt(3, 7);
            text.append(steps);
            for (int step = 0; step < steps; step++) {
                int choices = random.nextInt(1, 4);
                text.append("  ").append(choices);
                shuffled(1, machines, random)
                        .subList(0, choices)
                        .forEach(machine -> text.append(" " + machine + " " + random.nextInt(2, 20)));
            }
            text.append('\n');
        }
        return text.toString();
    }

    /** The first and the last activity are dummies, as in PSPLIB. */
    static String project(long seed, int activities) {
        var random = new Random(seed);
        var precedences = new StringBuilder("PRECEDENCE RELATIONS:\njobnr. #modes #successors successors\n");
        var requests = new StringBuilder("REQUESTS/DURATIONS:\njobnr. mode duration R 1 R 2\n");
        for (int number = 1; number <= activities; number++) {
            int[] next = number == activities
                    ? new int[0]
                    : number == 1
                            ? IntStream.range(2, activities).toArray()
                            : random.ints(2, number + 1, number + 12)
                                    .map(later -> Math.min(later, activities))
                                    .distinct()
                                    .sorted()
                                    .toArray();
            precedences.append(number + " 1 " + next.length
                    + Arrays.stream(next).mapToObj(later -> " " + later).collect(Collectors.joining()) + "\n");
            requests.append(number + " 1 "
                    + (number == 1 || number == activities
                            ? "0 0 0"
                            : random.nextInt(1, 11) + " " + random.nextInt(8) + " " + random.nextInt(6))
                    + "\n");
        }
        return "A generated project.\n" + precedences + "****\n" + requests
                + "****\nRESOURCEAVAILABILITIES:\nR 1 R 2\n12 9\n****\n";
    }

    private static List<Integer> shuffled(int first, int count, Random random) {
        List<Integer> numbers =
                new ArrayList<>(IntStream.range(first, first + count).boxed().toList());
        Collections.shuffle(numbers, random);
        return numbers;
    }
}
