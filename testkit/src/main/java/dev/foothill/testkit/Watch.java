package dev.foothill.testkit;

import java.util.ArrayList;
import java.util.List;

/** Remembers the hash code and the text of values, to tell later whether any has changed. */
final class Watch {
    private record Look(Object value, int hash, String text) {
        static Look at(Object value) {
            return new Look(value, Fault.hash(value), Fault.text(value));
        }
    }

    private final List<Look> looks = new ArrayList<>();

    <T> T add(T value) {
        looks.add(Look.at(value));
        return value;
    }

    void requireUnchanged(String culprit, String remedy) {
        for (Look before : looks) {
            Look now = Look.at(before.value);
            if (now.hash != before.hash || !now.text.equals(before.text)) {
                throw new Fault("{} changed {} into {}; {}.", culprit, Fault.name(before.text), before.value, remedy);
            }
        }
    }
}
