/** How near the best known values each solver comes on folders of public instances. */
@NullMarked
package dev.foothill.benchmarks.quality;

import org.jspecify.annotations.NullMarked;
