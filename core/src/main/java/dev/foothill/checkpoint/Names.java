package dev.foothill.checkpoint;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The words by which a checkpoint knows the problem and the strategy that it was saved for. */
public final class Names {
    private static final Pattern CHANGED_SINCE_FORMAT_1 =
            Pattern.compile("\\{default: ([^}]*)}| \\{[^}]*}|checksum \\p{XDigit}+|\\d+ rules");

    private Names() {}

    /** Returns an object's text without the addresses that differ from one JVM to the next. */
    public static String stable(Object object) {
        return object.toString().replaceAll("\\$\\$Lambda[^ ,\\]}]*|@\\p{XDigit}+", "");
    }

    public static String ofStrategy(Object strategy, boolean isDefault) {
        return isDefault ? "{default: " + stable(strategy) + "}" : stable(strategy);
    }

    /**
     * Tells whether a name in a file stands for {@code name}. Format 1 left out the settings in braces, had other default
     * strategies, and put a hash after the name of a model; all of these went into the checksum of an experiment.
     */
    static boolean matches(String saved, int version, String name) {
        if (version > 1) {
            return saved.equals(name);
        }
        var pattern = new StringBuilder();
        Matcher changed = CHANGED_SINCE_FORMAT_1.matcher(name);
        int end = 0;
        while (changed.find()) {
            String part = changed.group();
            pattern.append(Pattern.quote(name.substring(end, changed.start())));
            if (changed.group(1) != null) {
                pattern.append("(?:(?:random restart of )?simulated annealing|tabu search|")
                        .append(Pattern.quote(changed.group(1)))
                        .append(")");
            } else if (!part.startsWith(" {")) {
                pattern.append(part.startsWith("checksum") ? "checksum \\p{XDigit}+" : part + "(?: #\\p{XDigit}+)?");
            }
            end = changed.end();
        }
        return saved.equals(name) || saved.matches(pattern + Pattern.quote(name.substring(end)));
    }
}
