package dev.foothill.text;

import java.math.BigDecimal;
import java.util.regex.Pattern;

/**
 * One line of a {@link TextFile}. It reads the numbers on it, and makes the errors that name it.
 *
 * <p>Bytes that are not UTF-8 are refused when the {@link #text()} is taken, and not before. So no name is ever garbled,
 * and a comment that is passed over may hold anything.
 */
public final class Line {
    private static final int LONGEST_QUOTE = 40;

    /** What a decoder puts in place of bytes that are not UTF-8. */
    private static final char REPLACEMENT = '\uFFFD';

    private static final Pattern HASH = Pattern.compile("\"?#");

    /**
     * Cells that start with # and are data: a spreadsheet's error in any language, such as #DIV/0! or #N/A; the ###
     * of a narrow column, if a number follows; and a quoted name such as "#7", if another cell follows.
     */
    private static final Pattern CELL = Pattern.compile("""
            "?\\#([¡¿]?\\p{Lu}[\\p{Lu}/0_.]{1,20}[!?]|\\p{Lu}/\\p{Lu}|NV|NA)"?([\\s,;]|$)
            | "?\\#{3,}+"?[,;\\t]\\s*+"?[-\\d]
            | "\\#[^\\s"\\#][^"]*+"\\ *+[,;\\t]\\s*+"?[^\\s,;"]
            """, Pattern.COMMENTS);

    private final String file;
    private final int number;
    final String raw;

    Line(String file, int number, String raw) {
        this.file = file;
        this.number = number;
        this.raw = raw;
    }

    /** Returns the line's number in its file, from 1. */
    public int number() {
        return number;
    }

    /** Returns the text without the white space at its ends, or refuses bytes that are not UTF-8. */
    public String text() {
        return textWithIndent().strip();
    }

    /** As {@link #text()}, with the white space at its ends: in a table, a leading tab stands for an empty cell. */
    public String textWithIndent() {
        return requireUtf8(raw);
    }

    String requireUtf8(String text) {
        int at = text.indexOf(REPLACEMENT);
        if (at >= 0) {
            throw error(quote(text.substring(Math.max(0, at - LONGEST_QUOTE / 2))
                            .strip()
                            .replace(REPLACEMENT, '?')) + " is not UTF-8 text; save the file in UTF-8.");
        }
        return text;
    }

    /** Tells whether the line starts with a match of {@code pattern}, after any indent. It refuses no bytes. */
    public boolean startsWith(Pattern pattern) {
        return pattern.matcher(raw.strip()).lookingAt();
    }

    /** Tells whether the line is a comment that starts with #. A spreadsheet's error, such as #N/A, is no comment. */
    public boolean isComment() {
        return raw.indexOf('#') >= 0 && startsWith(HASH) && !startsWith(CELL);
    }

    /**
     * Reads {@code word} as a whole number from {@code least} to {@code most}.
     *
     * @param what names it in an error, as in "the number of days"
     */
    public int integer(String word, String what, int least, int most) {
        String shown;
        try {
            int value = Integer.parseInt(word.strip());
            if (value >= least && value <= most) {
                return value;
            }
            shown = Integer.toString(value);
        } catch (NumberFormatException e) {
            shown = quote(word);
        }
        throw error(what + " is " + shown + "; it must be a whole number from " + least + " to " + most + ".");
    }

    /** Reads {@code word} as a number such as 12, 0.5 or 1.2e3, and is otherwise as {@link #integer}. */
    public double decimal(String word, String what, double least, double most) {
        double value = parse(word.strip());
        if (Double.isNaN(value)) {
            throw error(what + " " + quote(word) + " is not a number; write it like 12, 0.5 or 1.2e3.");
        }
        if (value < least || value > most) {
            throw error(what + " is " + quote(word) + "; it must be from " + plain(least) + " to " + plain(most) + ".");
        }
        return value;
    }

    /** Returns NaN for what is no number. The JDK alone would also take Infinity, hexadecimal and a trailing d or f. */
    static double parse(String word) {
        char last = word.isEmpty() ? ' ' : word.charAt(word.length() - 1);
        boolean decimal =
                ((last >= '0' && last <= '9') || last == '.') && word.indexOf('x') < 0 && word.indexOf('X') < 0;
        try {
            return decimal ? Double.parseDouble(word) : Double.NaN;
        } catch (NumberFormatException e) {
            return Double.NaN;
        }
    }

    private static String plain(double bound) {
        if (Double.isInfinite(bound)) {
            return Double.toString(bound);
        }
        BigDecimal exact = BigDecimal.valueOf(bound).stripTrailingZeros();
        return Math.abs(bound) < 1e7 ? exact.toPlainString() : exact.toString().replace("E+", "e");
    }

    /** Returns the exception for a fault on this line. The cause starts in lower case, and ends with the remedy. */
    public IllegalArgumentException error(String cause) {
        return error(file, number, cause);
    }

    /** Returns the exception for a fault on a line that is no longer at hand. */
    public static IllegalArgumentException error(String file, int line, String cause) {
        return new IllegalArgumentException(file + ", line " + line + ": " + cause);
    }

    /** Returns a piece of a file as an error shows it: in quotes, cut short, and without control characters. */
    public static String quote(String text) {
        String shown = text.length() > LONGEST_QUOTE ? text.substring(0, LONGEST_QUOTE) + "..." : text;
        return "\"" + shown.replace('\t', ' ').replaceAll("\\p{Cc}", "?") + "\"";
    }
}
