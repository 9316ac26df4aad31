package dev.foothill.model.graph;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Predicate;

/**
 * An operator applied to variables, to lists, or to the outputs of earlier nodes. A node can only be made of nodes that
 * exist already, so the graph has no cycle, and the order of making is a topological order.
 */
public final class Node {
    private static final AtomicLong MADE = new AtomicLong();
    private static final int[] NO_SOURCES = {};

    /** One output of a node. */
    public record Cell(Node node, int output) {}

    public final Operator operator;
    public final int[] variables;

    /** The lists, numbered through all families. */
    public final int[] lists;

    public final List<Cell> cells;
    /** The highest number among the variables, or -1. */
    final int lastVariable;

    final long rank = MADE.incrementAndGet();

    private Node(Operator operator, int[] variables, int[] lists, List<Cell> cells) {
        this.operator = operator;
        this.variables = variables;
        this.lists = lists;
        this.cells = cells;
        int last = -1;
        for (int variable : variables) {
            last = Math.max(last, variable);
        }
        lastVariable = last;
    }

    public static Node onVariables(Operator operator, int[] variables) {
        return new Node(operator, variables, NO_SOURCES, List.of());
    }

    public static Node onLists(Operator operator, int[] lists) {
        return new Node(operator, NO_SOURCES, lists, List.of());
    }

    public static Node onCells(Operator operator, List<Cell> cells) {
        return new Node(operator, NO_SOURCES, NO_SOURCES, List.copyOf(cells));
    }

    public int inputCount() {
        return variables.length + lists.length + cells.size();
    }

    /** Returns this node and all that it is made of, but for those that are {@code known}, each after its inputs. */
    List<Node> unknownParts(Predicate<Node> known) {
        List<Node> found = new ArrayList<>();
        Set<Node> seen = new HashSet<>();
        for (var open = new ArrayDeque<>(List.of(this)); !open.isEmpty(); ) {
            Node node = open.pop();
            if (!known.test(node) && seen.add(node)) {
                found.add(node);
                node.cells.forEach(cell -> open.push(cell.node));
            }
        }
        found.sort(Comparator.comparingLong(node -> node.rank));
        return found;
    }
}
