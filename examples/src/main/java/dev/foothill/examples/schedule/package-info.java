/** Job shops, flexible job shops and projects, on the model's schedules. */
@NullMarked
package dev.foothill.examples.schedule;

import org.jspecify.annotations.NullMarked;
