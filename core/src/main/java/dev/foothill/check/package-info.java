/** Self-checks, which hold what a search believes against what the problem says. Not exported. */
@NullMarked
package dev.foothill.check;

import org.jspecify.annotations.NullMarked;
