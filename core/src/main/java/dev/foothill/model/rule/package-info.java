/** The built-in operators on variables and on other expressions. Not exported. */
@NullMarked
package dev.foothill.model.rule;

import org.jspecify.annotations.NullMarked;
