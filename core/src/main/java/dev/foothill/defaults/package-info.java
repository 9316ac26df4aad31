/** The strategy of a search that names none. Not exported. */
@NullMarked
package dev.foothill.defaults;

import org.jspecify.annotations.NullMarked;
