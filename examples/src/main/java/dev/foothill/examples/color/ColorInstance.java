package dev.foothill.examples.color;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.foothill.Search;
import dev.foothill.SearchResult;
import dev.foothill.examples.cli.Instance;
import dev.foothill.examples.cli.Reports;
import dev.foothill.examples.cli.StrategyChoice;
import dev.foothill.model.Assignment;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.Arrays;
import java.util.stream.Collectors;

/** A graph and a number of colours, as the command line searches and shows them. */
record ColorInstance(String name, Graph graph, int colors) implements Instance<Assignment> {
    private static final int MOST_SHOWN = 1000;

    @Override
    public Search<Assignment, ?> search(StrategyChoice strategy) {
        return strategy.search(Coloring.problem(graph, colors));
    }

    /** Returns the number of edges whose ends have the same colour. */
    @Override
    public double cost(SearchResult<Assignment> result) {
        return result.violation();
    }

    @Override
    public void print(SearchResult<Assignment> result, PrintWriter out) {
        int[] colorOf = result.best().toArray();
        out.println(
                result.isSolved()
                        ? graph.vertices() + " vertices and " + graph.edges().size() + " edges, coloured with "
                                + Arrays.stream(colorOf).distinct().count() + " colour(s)."
                        : "No colouring with " + colors + " colour(s) was found. In the best one, "
                                + Reports.number(cost(result)) + " edge(s) join equal colours.");
        String more = colorOf.length > MOST_SHOWN ? ",... (--json prints them all)" : "";
        out.println(Arrays.stream(colorOf)
                .limit(MOST_SHOWN)
                .mapToObj(Integer::toString)
                .collect(Collectors.joining(",", "colours: ", more)));
    }

    @Override
    public void writeFields(SearchResult<Assignment> result, JsonGenerator json) throws IOException {
        int[] colorOf = result.best().toArray();
        json.writeFieldName("solution");
        json.writeArray(colorOf, 0, colorOf.length);
        json.writeBooleanField("feasible", result.isFeasible());
    }
}
