/** The suite of kinds of problem on which the defaults are judged. It uses only what Foothill 0.1.0 had too. */
@NullMarked
package dev.foothill.benchmarks.kinds;

import org.jspecify.annotations.NullMarked;
