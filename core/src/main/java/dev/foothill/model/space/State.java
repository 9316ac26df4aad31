package dev.foothill.model.space;

/**
 * All that a model decides. Nobody changes the arrays, so states may share them.
 *
 * @param codes the code of each variable's value
 * @param lists for each family of lists and each owner, the items in their order
 */
@SuppressWarnings("ArrayRecordComponent")
public record State(int[] codes, int[][][] lists) {}
