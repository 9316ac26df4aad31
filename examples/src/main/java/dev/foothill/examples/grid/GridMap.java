package dev.foothill.examples.grid;

import dev.foothill.examples.cli.InputFile;
import dev.foothill.text.Line;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.zip.CRC32C;

/**
 * A map in the Moving AI format (Sturtevant, 2012). A step goes to one of the eight cells around; a diagonal one needs
 * both cells beside it free. Ground is {@code .}, {@code G} or {@code S}; {@code @}, {@code O} and {@code T} are walls;
 * and no step leads between ground and water, {@code W}.
 */
public final class GridMap {
    static final int DIRECTIONS = 8;

    private static final int LONGEST_SIDE = 30_000;
    private static final Pattern KEYWORD = Pattern.compile("(?i)\"?(width|height|type|map)\\b");
    private static final int[] DX = {1, 0, -1, 0, 1, -1, -1, 1};
    private static final int[] DY = {0, 1, 0, -1, 1, 1, -1, -1};
    private static final byte WALL = 0;
    private static final byte GROUND = 1;
    private static final byte WATER = 2;

    private final int width;
    private final int height;
    private final byte[] terrain;

    /** For each cell, a bit for each direction in which a step leaves it. */
    private final byte[] exits;

    private GridMap(int width, int height, byte[] terrain) {
        this.width = width;
        this.height = height;
        this.terrain = terrain;
        exits = new byte[terrain.length];
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                exits[y * width + x] = findExits(x, y);
            }
        }
    }

    /** Reads a map, or refuses it with the line at fault. */
    public static GridMap read(InputFile file) {
        int width = 0;
        int height = 0;
        List<Line> lines = file.lines();
        for (int at = 0; at < lines.size(); at++) {
            Line line = lines.get(at);
            if (!line.startsWith(KEYWORD)) {
                continue; // A title or a comment.
            }
            String[] words = cells(line).toLowerCase(Locale.ROOT).split("[\\s:=,;]+", 2);
            String value = words.length > 1 ? words[1] : "";
            switch (words[0]) {
                case "width" -> width = line.integer(value, "the width", 1, LONGEST_SIDE);
                case "height" -> height = line.integer(value, "the height", 1, LONGEST_SIDE);
                case "type" -> {
                    if (!value.equals("octile")) {
                        throw line.error("the type must be octile, the only one that is known.");
                    }
                }
                default -> {
                    if (words[0].equals("map") && value.isEmpty()) {
                        return new GridMap(
                                width, height, terrain(line, lines.subList(at + 1, lines.size()), width, height));
                    }
                }
            }
        }
        throw file.error(
                "there is no line \"map\"; a map starts with the lines type octile, height H, width W and map.");
    }

    private static byte[] terrain(Line header, List<Line> rows, int width, int height) {
        if (width == 0 || height == 0) {
            throw header.error("the lines \"height H\" and \"width W\" must come before the map.");
        }
        for (int y = 0; y < Math.min(height, rows.size()); y++) {
            int length = cells(rows.get(y)).length();
            if (length != width) {
                throw rows.get(y).error("the row has " + length + " cells, but the width is " + width + ".");
            }
        }
        if (rows.size() != height) {
            throw (rows.isEmpty() ? header : rows.get(Math.min(height, rows.size() - 1)))
                    .error("the map has " + rows.size() + " rows, but the height is " + height + ".");
        }
        byte[] terrain = new byte[width * height];
        for (int y = 0; y < height; y++) {
            String row = cells(rows.get(y));
            for (int x = 0; x < width; x++) {
                terrain[y * width + x] = switch (Character.toUpperCase(row.charAt(x))) {
                    case '.', 'G', 'S' -> GROUND;
                    case '@', 'O', 'T' -> WALL;
                    case 'W' -> WATER;
                    default ->
                        throw rows.get(y)
                                .error(
                                        "the character at x = " + x
                                                + " is no terrain; use . G or S for ground, @ O or T for a wall, and W for water.");
                };
            }
        }
        return terrain;
    }

    /** Returns a line without the quotes that a spreadsheet puts round it. */
    private static String cells(Line line) {
        return line.text().replace("\"", "");
    }

    private byte findExits(int x, int y) {
        byte here = at(x, y);
        int found = 0;
        for (int direction = 0; direction < DIRECTIONS && here != WALL; direction++) {
            int toX = x + dx(direction);
            int toY = y + dy(direction);
            if (at(toX, toY) == here && at(toX, y) == here && at(x, toY) == here) {
                found |= 1 << direction;
            }
        }
        return (byte) found;
    }

    private byte at(int x, int y) {
        return x >= 0 && x < width && y >= 0 && y < height ? terrain[y * width + x] : WALL;
    }

    /** Returns the number of columns. */
    public int width() {
        return width;
    }

    /** Returns the number of rows. */
    public int height() {
        return height;
    }

    /** Tells whether {@code cell} is on the map and no wall. */
    public boolean isFree(Cell cell) {
        return at(cell.x(), cell.y()) != WALL;
    }

    int exits(int x, int y) {
        return exits[y * width + x] & 0xFF;
    }

    static int dx(int direction) {
        return DX[direction];
    }

    static int dy(int direction) {
        return DY[direction];
    }

    /** Returns the map as text, with the path from A to B on it. */
    String draw(List<Cell> path) {
        var text = new StringBuilder();
        for (int cell = 0; cell < terrain.length; cell++) {
            text.append("@.W".charAt(terrain[cell])).append((cell + 1) % width == 0 ? "\n" : "");
        }
        for (int i = 0; i < path.size(); i++) {
            char mark = i == 0 ? 'A' : i == path.size() - 1 ? 'B' : '*';
            text.setCharAt(path.get(i).y() * (width + 1) + path.get(i).x(), mark);
        }
        return text.toString();
    }

    /** Returns the size and a checksum, which tell this map from another. */
    @Override
    public String toString() {
        var sum = new CRC32C();
        sum.update(terrain);
        return "the " + width + "x" + height + " map " + Long.toHexString(sum.getValue());
    }
}
