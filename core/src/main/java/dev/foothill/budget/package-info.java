/** Limits on work and time, and the meter that holds a run to them. Not exported. */
@NullMarked
package dev.foothill.budget;

import org.jspecify.annotations.NullMarked;
