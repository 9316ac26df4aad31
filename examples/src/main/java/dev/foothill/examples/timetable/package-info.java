/** University timetables in the curriculum format of the second International Timetabling Competition (2007). */
@NullMarked
package dev.foothill.examples.timetable;

import org.jspecify.annotations.NullMarked;
