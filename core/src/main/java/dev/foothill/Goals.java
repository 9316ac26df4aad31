package dev.foothill;

import dev.foothill.jit.Overriding;

/** Tells a problem that states a goal from one that has left {@link Landscape#isGoal} as it is. */
final class Goals {
    private static final Overriding OVERRIDDEN = new Overriding(Landscape.class, "isGoal", Object.class);

    private Goals() {}

    static boolean isStated(Landscape<?> problem) {
        return problem instanceof LambdaProblem<?, ?> lambdas ? lambdas.hasGoal() : OVERRIDDEN.get(problem.getClass());
    }
}
