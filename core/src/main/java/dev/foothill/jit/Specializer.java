package dev.foothill.jit;

import java.io.IOException;
import java.io.InputStream;
import java.lang.invoke.MethodHandles;
import java.util.concurrent.atomic.AtomicBoolean;

/**
 * Gives each class of cursor its own copy of a hot loop.
 *
 * <p>HotSpot inlines a call only where it has seen one or two receiver classes, so a loop that serves all problems
 * slows down as soon as a JVM has run a third. Loading the loop's bytecode again, as a hidden class, gives it a fresh
 * profile. The source exists once. The first class to ask gets the original, so a JVM with one problem loads nothing.
 *
 * <p>The loop must be a top-level class with a constructor that takes nothing, and with no nested classes or lambdas.
 *
 * @param <T> the interface through which the loop is called
 */
public final class Specializer<T> extends ClassValue<T> {
    /** For tools that change classes as they are loaded, such as PIT: a copy is made from the unchanged file. */
    private static final boolean NO_COPIES = Boolean.getBoolean("foothill.noCopies");

    private final MethodHandles.Lookup lookup;
    private final Class<T> type;
    private final T original;
    private final AtomicBoolean originalTaken = new AtomicBoolean();

    /** Makes a source of copies of {@code original}, given a lookup from its package. */
    public Specializer(MethodHandles.Lookup lookup, Class<T> type, T original) {
        this.lookup = lookup;
        this.type = type;
        this.original = original;
    }

    @Override
    protected T computeValue(Class<?> cursorClass) {
        if (NO_COPIES || !originalTaken.getAndSet(true)) {
            return original;
        }
        Class<?> loop = original.getClass();
        try (InputStream bytecode = loop.getResourceAsStream(loop.getSimpleName() + ".class")) {
            if (bytecode == null) {
                return original; // A native image has no class files, and no profile to protect.
            }
            Class<?> copy =
                    lookup.defineHiddenClass(bytecode.readAllBytes(), true).lookupClass();
            var constructor = copy.getDeclaredConstructor();
            constructor.setAccessible(true); // The loop is private to its package.
            return type.cast(constructor.newInstance());
        } catch (IOException | ReflectiveOperationException e) {
            throw new IllegalStateException("Cannot load a copy of " + loop.getName(), e);
        }
    }
}
