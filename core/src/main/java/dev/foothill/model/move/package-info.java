/** The families of moves on a model, and the choice among them. Not exported. */
@NullMarked
package dev.foothill.model.move;

import org.jspecify.annotations.NullMarked;
