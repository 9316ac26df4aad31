/**
 * What all packages must agree on: how costs rank, how bad input is refused, and how a value reads in a message. Not
 * exported, and not part of the API.
 */
@NullMarked
package dev.foothill.convention;

import org.jspecify.annotations.NullMarked;
