/** The travelling salesman problem, from coordinates, a matrix, a function or a TSPLIB file. */
@NullMarked
package dev.foothill.tsp;

import org.jspecify.annotations.NullMarked;
