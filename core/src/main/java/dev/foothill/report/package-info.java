/** A picture of any search, as one page. Start at {@link dev.foothill.report.SearchReport}. */
@NullMarked
package dev.foothill.report;

import org.jspecify.annotations.NullMarked;
