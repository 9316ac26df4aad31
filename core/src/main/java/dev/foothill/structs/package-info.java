/** Data structures that know nothing of search. Not exported. */
@NullMarked
package dev.foothill.structs;

import org.jspecify.annotations.NullMarked;
