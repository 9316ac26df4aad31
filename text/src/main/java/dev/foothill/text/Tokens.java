package dev.foothill.text;

import java.util.Iterator;

/** The words of some lines, one after another. An error names the line of the word that was taken last. */
public final class Tokens {
    private static final int ASCII = 128;

    private final Iterator<Line> lines;
    private final boolean[] separates = new boolean[ASCII];

    /** The line of the last word. */
    private Line line;

    // Where the search for the next word goes on.
    private Line ahead;
    private int position;

    /**
     * Splits {@code lines} into words. Leave out any comment lines first, or pass over them with {@link #skipLine}.
     *
     * @param file what errors call the file if it has no lines
     * @param separators the ASCII characters that separate words, besides white space
     */
    public Tokens(String file, Iterator<Line> lines, String separators) {
        this.lines = lines;
        line = new Line(file, 1, "");
        ahead = line;
        for (char c = 0; c < ASCII; c++) {
            separates[c] = Character.isWhitespace(c) || separators.indexOf(c) >= 0;
        }
    }

    private boolean isSeparator(char c) {
        return c < ASCII ? separates[c] : Character.isSpaceChar(c);
    }

    private boolean skipSeparators() {
        while (position < ahead.raw.length() && isSeparator(ahead.raw.charAt(position))) {
            position++;
        }
        return position < ahead.raw.length();
    }

    /** Tells whether there is another word. */
    public boolean hasNext() {
        while (!skipSeparators()) {
            if (!lines.hasNext()) {
                return false;
            }
            ahead = lines.next();
            position = 0;
        }
        return true;
    }

    /** Tells whether the line of the last word has another. */
    public boolean hasNextOnLine() {
        return ahead.number() == line.number() && skipSeparators();
    }

    /** Tells whether there is another word, and whether it starts as a number does. */
    public boolean hasNumber() {
        char first = hasNext() ? ahead.raw.charAt(position) : ' ';
        return (first >= '0' && first <= '9') || first == '-' || first == '+' || first == '.';
    }

    /**
     * Takes the next word.
     *
     * @param what names it in an error, as in "the number of jobs"
     */
    public String next(String what) {
        if (!hasNext()) {
            throw error("the file ends before " + what + "; it may be cut short.");
        }
        line = ahead;
        String text = line.raw;
        int start = position;
        while (position < text.length() && !isSeparator(text.charAt(position))) {
            position++;
        }
        return line.requireUtf8(text.substring(start, position));
    }

    /** Takes a whole number from {@code least} to {@code most}. Programs also write one as 3.0 or 3e0, which will do. */
    public int integer(String what, int least, int most) {
        String word = next(what);
        double value = Line.parse(word);
        boolean fits = value >= least && value <= most && value == Math.rint(value);
        return fits ? (int) value : line.integer(word, what, least, most);
    }

    /** Takes a {@linkplain Line#decimal number} from {@code least} to {@code most}. */
    public double decimal(String what, double least, double most) {
        String word = next(what);
        return line.decimal(word, what, least, most);
    }

    /** Returns these words, or refuses a line that ends before {@code what}: {@code onLine("x").decimal(...)}. */
    public Tokens onLine(String what) {
        if (!hasNextOnLine()) {
            throw error("the line ends before " + what + "; add it.");
        }
        return this;
    }

    /** Refuses a line that goes on after its last word, which {@code what} names. */
    public void endLine(String what) {
        if (hasNextOnLine()) {
            throw error(Line.quote(restOfLine()) + " follows " + what
                    + "; end the line there, and write any decimals with a point.");
        }
    }

    /** Takes what is left of the last word's line, without the separators at its ends. */
    public String restOfLine() {
        if (!hasNextOnLine()) {
            return "";
        }
        int end = line.raw.length();
        while (isSeparator(line.raw.charAt(end - 1))) {
            end--;
        }
        String rest = line.raw.substring(position, end);
        skipLine();
        return line.requireUtf8(rest);
    }

    /** Passes over what is left of the last word's line, whatever bytes it holds. */
    public void skipLine() {
        if (hasNextOnLine()) {
            position = line.raw.length();
        }
    }

    /** Returns the line of the last word. */
    public Line line() {
        return line;
    }

    /** Returns the exception for a fault at the last word. */
    public IllegalArgumentException error(String cause) {
        return line.error(cause);
    }
}
