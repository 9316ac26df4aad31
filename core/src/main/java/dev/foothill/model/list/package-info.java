/** Operators on lists, and ruin and recreate for them. Not exported. */
@NullMarked
package dev.foothill.model.list;

import org.jspecify.annotations.NullMarked;
