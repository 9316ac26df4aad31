package dev.foothill.run;

/**
 * A strategy that calls {@link Run#migrate} as it goes, and so can take over another island's state without starting again.
 * Its schedule, its memory and the rest of its population carry on.
 */
public interface Migrating {}
