package bridge.check.play;

import bridge.check.result.Location;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** A printed line, with the part of it that is compared, the moment at which it came, and the code that printed it. */
final class Line {

    final String text;
    /** Empty for a line that is not compared, and is only shown around the others. */
    final String key;
    /** How many lines the solution had read by then. */
    final int inputsRead;
    final Optional<Location> place;

    Line(String text, int inputsRead, Optional<Location> place) {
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

    Line withKey(String other) {
        return new Line(text, other, inputsRead, place);
    }

    Line at(int moment) {
        return new Line(text, key, moment, place);
    }

    boolean isCompared() {
        return !key.isEmpty();
    }

    static List<String> keysOf(List<Line> lines) {
        return lines.stream().filter(Line::isCompared).map(line -> line.key).collect(Collectors.toList());
    }

    /** Returns a text without its spaces and colour codes. */
    static String bare(String text) {
        return text.replaceAll("\\s|" + ErrorLine.COLOR, "");
    }
}
