/** Threads: the workers of a search, and the signal that tells them of time and cancels. Not exported. */
@NullMarked
package dev.foothill.parallel;

import org.jspecify.annotations.NullMarked;
