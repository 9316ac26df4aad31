package dev.foothill.convention;

/** A way to draw neighbours that picks one of two others. */
public interface Mixture<T> {
    T first();

    T second();

    /** Returns the chance of the second. */
    double secondShare();
}
