/** The graph of expressions and rules, and how a move is scored through it. Not exported. */
@NullMarked
package dev.foothill.model.graph;

import org.jspecify.annotations.NullMarked;
