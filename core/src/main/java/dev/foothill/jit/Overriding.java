package dev.foothill.jit;

/** Tells of each class whether it overrides one default method of an interface. */
public final class Overriding extends ClassValue<Boolean> {
    private final Class<?> owner;
    private final String method;
    private final Class<?>[] parameters;

    /** Asks about the method of {@code owner} that has this name and these parameters. */
    public Overriding(Class<?> owner, String method, Class<?>... parameters) {
        this.owner = owner;
        this.method = method;
        this.parameters = parameters;
    }

    @Override
    protected Boolean computeValue(Class<?> type) {
        try {
            return type.getMethod(method, parameters).getDeclaringClass() != owner;
        } catch (NoSuchMethodException e) {
            throw new LinkageError(type + " has no method " + method + ".", e);
        }
    }
}
