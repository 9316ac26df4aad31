/** Fits the search's code to users' classes at run time. Not exported, and not part of the API. */
@NullMarked
package dev.foothill.jit;

import org.jspecify.annotations.NullMarked;
