/** The times of tasks, and the moves that shorten a schedule. Not exported. */
@NullMarked
package dev.foothill.model.schedule;

import org.jspecify.annotations.NullMarked;
