/** Functions of real numbers: their ranges, and differential evolution. Not exported. */
@NullMarked
package dev.foothill.real;

import org.jspecify.annotations.NullMarked;
