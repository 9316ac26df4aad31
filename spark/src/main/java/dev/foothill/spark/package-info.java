/** Restarts, experiments and races on Apache Spark, with the answers that threads give. Start at {@link dev.foothill.spark.Cluster}. */
@NullMarked
package dev.foothill.spark;

import org.jspecify.annotations.NullMarked;
