package dev.foothill.model.list;

import dev.foothill.model.graph.Memo;
import dev.foothill.model.graph.Scope;
import dev.foothill.model.graph.Term;
import dev.foothill.model.space.ListSpace;
import org.jspecify.annotations.Nullable;

/** The sum of an amount for each item on a list. */
public final class ItemSum extends Additive {
    private final double[] ofItem;
    private final Memo.@Nullable Function2 ofOwnerAndItem;

    public ItemSum(int family, int owners, double[] ofItem) {
        this(family, owners, ofItem, null);
    }

    public ItemSum(int family, int owners, Memo.Function2 ofOwnerAndItem) {
        this(family, owners, new double[0], ofOwnerAndItem);
    }

    private ItemSum(int family, int owners, double[] ofItem, Memo.@Nullable Function2 ofOwnerAndItem) {
        super(family, owners);
        this.ofItem = ofItem;
        this.ofOwnerAndItem = ofOwnerAndItem;
    }

    private double amount(int owner, int item) {
        return ofOwnerAndItem == null ? ofItem[item] : ofOwnerAndItem.of(owner, item);
    }

    @Override
    double amountAt(int owner, int[] items, int length, int at) {
        return at == length ? 0 : amount(owner, items[at]);
    }

    @Override
    Expense expense() {
        return Expense.ORDER_FREE;
    }

    @Override
    Object kindOf(int owner) {
        return ofOwnerAndItem == null ? -1 : owner;
    }

    /** Returns the size of an item, by which the bulky ones can be placed first. */
    double bulk(int item) {
        return ofOwnerAndItem == null ? Math.abs(ofItem[item]) : 0;
    }

    @Override
    public Term open(Scope scope) {
        // A move is drafted before it is found illegal, and the user may have no amount for such an owner.
        ListSpace space = scope.space().families[family];
        Memo.Function2 ifAllowed = (owner, item) -> space.allows(owner, item) ? amount(owner, item) : 0;
        return new Load(ofOwnerAndItem == null ? this : new ItemSum(family, owners, ifAllowed), scope);
    }

    static final class Load extends Total {
        final ItemSum sum;

        Load(ItemSum sum, Scope scope) {
            super(sum, scope);
            this.sum = sum;
        }

        @Override
        double with(int owner, int at, int item) {
            return totals[owner] + sum.amount(owner, item);
        }
    }
}
