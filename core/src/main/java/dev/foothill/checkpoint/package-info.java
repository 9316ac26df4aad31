/** Checkpoint files, in the format that docs/long-runs.md describes. Not exported. */
@NullMarked
package dev.foothill.checkpoint;

import org.jspecify.annotations.NullMarked;
