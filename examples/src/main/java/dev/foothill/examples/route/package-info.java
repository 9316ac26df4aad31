/** Vehicle routing with capacities, time windows, prizes, and pickups and deliveries. */
@NullMarked
package dev.foothill.examples.route;

import org.jspecify.annotations.NullMarked;
