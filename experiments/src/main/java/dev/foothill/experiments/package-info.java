/**
 * Measures any problem. An {@link dev.foothill.experiments.Experiment} runs strategies on instances over many seeds, a
 * {@link dev.foothill.experiments.Race} picks the best of them, a
 * {@link dev.foothill.experiments.LandscapeAnalysis} shows what local search is up against, and a
 * {@link dev.foothill.experiments.Report} prints what they find.
 */
@NullMarked
package dev.foothill.experiments;

import org.jspecify.annotations.NullMarked;
