package bridge.check.recording;

import bridge.check.finding.Location;
import java.io.Serializable;
import java.util.List;
import java.util.Optional;

/** Text from one stream, with the code that printed each of its lines where that is known. */
public final class Output implements Serializable {

    private static final long serialVersionUID = 1L;

    final String text;

    private final Location[] places;

    public Output(String text, List<Location> places) {
        this.text = text;
        this.places = places.toArray(new Location[0]);
    }

    Optional<Location> placeOf(int line) {
        if (line >= places.length) {
            return Optional.empty();
        }
        return Optional.ofNullable(places[line]);
    }
}
