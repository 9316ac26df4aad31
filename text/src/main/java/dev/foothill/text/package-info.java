/** Reads instance files by line or by word, with errors that name the file, the line and the cause. */
@NullMarked
package dev.foothill.text;

import org.jspecify.annotations.NullMarked;
