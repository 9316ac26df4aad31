/** Plots in SVG, for fronts and for reports. It is not exported. */
@NullMarked
package dev.foothill.plot;

import org.jspecify.annotations.NullMarked;
