package dev.foothill.examples.color;

import dev.foothill.examples.cli.InputFile;
import dev.foothill.examples.color.Graph.Edge;
import dev.foothill.text.Line;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads a graph in the DIMACS text format: comments {@code c}, one header {@code p edge V E}, and edges {@code e A B}. */
public final class GraphReader {
    private static final int MOST_VERTICES = 1_000_000;
    private static final int MOST_EDGES = 10_000_000;
    private static final Pattern SEPARATOR = Pattern.compile("[\\s,;]+");
    private static final Pattern COMMENT = Pattern.compile("\"?[cC]");
    private static final Set<String> FORMATS = Set.of("edge", "edges", "col");

    private @Nullable Line header;
    private int vertices;
    private int claimed;
    private long[] pairs = {};
    private int listed;

    private GraphReader() {}

    /**
     * Reads a graph of up to a million vertices and ten million edges. Edges may be listed twice, and the header may
     * count the lines, the different edges, or each of those twice.
     *
     * @throws IllegalArgumentException with the file's name, the line and the cause, if the file is not such a graph
     */
    public static Graph read(InputFile file) {
        return read(file, warning -> {});
    }

    /** As {@link #read(InputFile)}, and tells {@code warnings} of what is odd about the file but can be read. */
    public static Graph read(InputFile file, Consumer<String> warnings) {
        var reader = new GraphReader();
        for (Line line : file.lines()) {
            reader.read(line, file.lines().size());
        }
        return reader.graph(file, warnings);
    }

    private void read(Line line, int lines) {
        if (line.startsWith(COMMENT)) {
            return;
        }
        String[] words = SEPARATOR.split(
                line.text().toLowerCase(Locale.ROOT).replace('"', ' ').strip(), 0);
        if (words.length == 0) {
            return;
        }
        switch (words[0]) {
            case "p" -> readHeader(line, words, lines);
            case "e" -> readEdge(line, words);
            case "n" ->
                throw line.error("this gives a vertex a weight, which plain colouring would ignore; remove it.");
            default -> throw line.error("a line must start with c (a comment), p (the header) or e (an edge).");
        }
    }

    private void readHeader(Line line, String[] words, int lines) {
        if (header != null) {
            throw line.error("this is a second header; the first is on line " + header.number() + ".");
        }
        if (words.length != 4 || !FORMATS.contains(words[1])) {
            throw line.error("the header must read \"p edge VERTICES EDGES\".");
        }
        header = line;
        vertices = line.integer(words[2], "the number of vertices", 0, MOST_VERTICES);
        claimed = line.integer(words[3], "the number of edges", 0, MOST_EDGES);
        pairs = new long[lines];
    }

    private void readEdge(Line line, String[] words) {
        if (header == null) {
            throw line.error("an edge comes before the header \"p edge VERTICES EDGES\".");
        }
        if (words.length != 3) {
            throw line.error("an edge must read \"e VERTEX VERTEX\".");
        }
        int one = line.integer(words[1], "the first vertex", 1, vertices) - 1;
        int other = line.integer(words[2], "the second vertex", 1, vertices) - 1;
        pairs[listed++] = (long) Math.min(one, other) * vertices + Math.max(one, other);
    }

    private Graph graph(InputFile file, Consumer<String> warnings) {
        if (header == null) {
            throw file.error("the file ends with no header \"p edge VERTICES EDGES\".");
        }
        Arrays.sort(pairs, 0, listed);
        List<Edge> edges = new ArrayList<>();
        int loops = 0;
        for (int i = 0; i < listed; i++) {
            if (i == 0 || pairs[i] != pairs[i - 1]) {
                var edge = new Edge((int) (pairs[i] / vertices), (int) (pairs[i] % vertices));
                if (edge.from() == edge.to()) {
                    loops++;
                } else {
                    edges.add(edge);
                }
            }
        }
        if (claimed != listed && claimed != edges.size() + loops) {
            // Some published headers count both directions of an edge. A self loop has one direction, or two.
            int forLoops = claimed - 2 * edges.size();
            if (forLoops != loops && forLoops != 2 * loops) {
                throw file.error("the file ends after " + listed + " edges, but the header on line " + header.number()
                        + " announces " + claimed
                        + (listed < claimed ? ". Is it cut short?" : "; correct the header."));
            }
            warnings.accept("the header announces " + claimed + " edges, which is taken to count each one twice.");
        }
        if (loops > 0) {
            warnings.accept("dropped " + loops + " self loop(s), as no vertex can differ from itself.");
        }
        return new Graph(vertices, List.copyOf(edges), loops);
    }
}
