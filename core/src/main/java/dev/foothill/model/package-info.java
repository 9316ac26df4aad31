/**
 * Problems stated as choices, lists and named rules, with no hand-written deltas or moves. Start at
 * {@link dev.foothill.model.Model}.
 */
@NullMarked
package dev.foothill.model;

import org.jspecify.annotations.NullMarked;
