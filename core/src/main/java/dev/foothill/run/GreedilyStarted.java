package dev.foothill.run;

/** An encoding whose problem builds a greedy start for each walk. A population then begins with one such member. */
public interface GreedilyStarted {}
