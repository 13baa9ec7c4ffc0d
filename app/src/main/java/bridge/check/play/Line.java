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
    final int typed;
    final Optional<Location> place;

    Line(String text, int typed, Optional<Location> place) {
        this(text, text, typed, place);
    }

    private Line(String text, String key, int typed, Optional<Location> place) {
        this.text = text;
        this.key = key;
        this.typed = typed;
        this.place = place;
    }

    Line withText(String other) {
        return new Line(other, typed, place);
    }

    Line withKey(String other) {
        return new Line(text, other, typed, place);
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
}
