/** Problems with several objectives, and their non-dominated fronts. Start at {@link dev.foothill.pareto.TradeOff}. */
@NullMarked
package dev.foothill.pareto;

import org.jspecify.annotations.NullMarked;
