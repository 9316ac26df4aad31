package dev.foothill.experiments;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The limits of a search, which stand at the end of its {@linkplain dev.foothill.Search#fingerprint fingerprint}.
 *
 * @param words the limits as a report states them
 */
record Budget(String words) {
    private static final Pattern LIMIT =
            Pattern.compile(", (?:(\\d+) (evaluations|steps|ns)( of stalling)?|target (\\S+))");

    static Budget of(String fingerprint) {
        Matcher matcher = LIMIT.matcher(fingerprint.substring(fingerprint.lastIndexOf(" and violation ") + 1));
        List<MatchResult> found = matcher.results().toList();
        List<String> limits =
                new ArrayList<>(found.stream().map(Budget::inWords).toList());
        if (found.stream().allMatch(limit -> limit.group(4) != null)) {
            limits.add(0, "the strategy's default limit");
        }
        return new Budget(String.join(" or ", limits));
    }

    private static String inWords(MatchResult limit) {
        if (limit.group(4) != null) {
            return "a target cost of " + limit.group(4);
        }
        double amount = Double.parseDouble(limit.group(1));
        String unit = limit.group(2);
        String text = unit.equals("ns")
                ? Table.number(amount / 1e9) + " s"
                : Table.number(amount) + " " + (amount == 1 ? unit.substring(0, unit.length() - 1) : unit);
        return limit.group(3) == null ? text : text + " without improvement";
    }
}
