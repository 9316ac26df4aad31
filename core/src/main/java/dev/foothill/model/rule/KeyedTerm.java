package dev.foothill.model.rule;

import dev.foothill.model.graph.Operator;
import dev.foothill.model.graph.Scope;
import dev.foothill.model.graph.Term;
import dev.foothill.model.space.Keys;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/** A term on the keys of some objects, which finds the objects whose key a move changes. */
public abstract class KeyedTerm extends Term {
    public final Keys keys;
    final int members;

    /** Each member's key now. */
    final int[] key;

    /** The members that the pending move gives another key, and those keys. */
    final int[] movers;

    final int[] newKeys;
    int moving;

    KeyedTerm(Operator operator, Scope scope, Keys keys) {
        super(operator, scope);
        this.keys = keys;
        members = keys.members();
        key = IntStream.range(0, members).map(member -> keys.key(member, scope)).toArray();
        movers = new int[members];
        newKeys = new int[members];
    }

    final void findMovers() {
        moving = 0;
        for (int i = 0; i < scope.changes; i++) {
            int member = scope.positions[i];
            boolean seen = false;
            while (member >= members) {
                member -= members;
                seen |= next[variables[member]] != codes[variables[member]];
            }
            int newKey = keys.key(member, scope);
            if (!seen && newKey != key[member]) {
                movers[moving] = member;
                newKeys[moving++] = newKey;
            }
        }
    }

    final int anyPartOf(int member, RandomGenerator random) {
        return member + members * random.nextInt(keys.parts());
    }
}
