package bridge.check.transcript;

import bridge.check.finding.Location;
import java.text.Normalizer;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** A printed line, with the part of it that is compared, the moment at which it came, and the code that printed it. */
public final class Line {

    public static final Pattern JAVA_TEXT = Pattern.compile(
            "[a-z]Exception\\b|java\\.lang\\.|For input string|^\\s+at \\S+\\(|out of (bounds|range)\\b.*\\d"
                    + "|No (enum constant|value present|line found)|^([a-z]\\w*\\.)+[A-Z]\\w*: ");
    private static final Pattern STACK_FRAME = Pattern.compile("(\\.java:\\d+|\\(Native Method)\\)$");
    private static final int LONGEST_READ = 500;
    public static final String COLOR = "\\e\\[[0-9;]*m";

    public final String text;
    /** Empty for a line that is not compared, and is only shown around the others. */
    final String key;
    /** How many lines the solution had read by then. */
    public final int inputsRead;
    public final Optional<Location> place;

    public Line(String text, int inputsRead, Optional<Location> place) {
        this(text, text, inputsRead, place);
    }

    private Line(String text, String key, int inputsRead, Optional<Location> place) {
        this.text = text;
        this.key = key;
        this.inputsRead = inputsRead;
        this.place = place;
    }

    Line withText(String other) {
        return new Line(other, inputsRead, place);
    }

    public Line withKey(String other) {
        return new Line(text, other, inputsRead, place);
    }

    public Line at(int moment) {
        return new Line(text, key, moment, place);
    }

    public boolean hasJavaText() {
        return JAVA_TEXT.matcher(text).region(0, Math.min(text.length(), LONGEST_READ)).find();
    }

    /** Tells that it is neither Java's text nor a frame of a stack, whose numbers change with every patch. */
    public boolean isInOwnWords() {
        return !hasJavaText() && !STACK_FRAME.matcher(text).find();
    }

    boolean isCompared() {
        return !key.isEmpty();
    }

    public static List<String> keysOf(List<Line> lines) {
        return lines.stream().filter(Line::isCompared).map(line -> line.key).collect(Collectors.toList());
    }

    /** Returns a text without its spaces and colour codes, and with its Hangul composed. */
    public static String bare(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFC).replaceAll("\\s|" + COLOR, "");
    }
}
