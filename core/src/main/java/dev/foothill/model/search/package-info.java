/** What joins a model to the strategies: its cursor, greedy start, encoding and default strategy. Not exported. */
@NullMarked
package dev.foothill.model.search;

import org.jspecify.annotations.NullMarked;
