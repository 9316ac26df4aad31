/** A search under way: its runs, walks, best state and listeners. Not exported. */
@NullMarked
package dev.foothill.run;

import org.jspecify.annotations.NullMarked;
