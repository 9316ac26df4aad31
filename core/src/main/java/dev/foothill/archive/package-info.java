/** The states that a run keeps besides its best one, and the rules of Pareto dominance. Not exported. */
@NullMarked
package dev.foothill.archive;

import org.jspecify.annotations.NullMarked;
