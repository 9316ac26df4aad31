/** What a model decides: its variables and lists, their states, and the move that is pending on them. Not exported. */
@NullMarked
package dev.foothill.model.space;

import org.jspecify.annotations.NullMarked;
